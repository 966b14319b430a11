import { hyphenated } from 'enfilade/combat';

/** The cell that ends every row. */
export const EXCESS = 'excess-damage';

/** In the order in which the default defender breaks a tie. */
export const WARP_ENGINES: readonly string[] = ['left-warp', 'right-warp', 'center-warp'];

/** The systems that move a vessel. */
export const ENGINES: readonly string[] = [...WARP_ENGINES, 'impulse'];

/** The systems from which a vessel is commanded. */
export const CONTROLS: readonly string[] = [
  'bridge',
  'flag-bridge',
  'emergency-bridge',
  'auxiliary-control',
];

/** What a vessel may list under `systems`, with the standard chart. */
// prettier-ignore
export const SYSTEMS: readonly string[] = [
  ...CONTROLS, 'security', 'forward-hull', 'center-hull', 'aft-hull', ...ENGINES,
  'apr', 'battery', 'lab', 'transporter', 'tractor', 'shuttle', 'probe',
  'cargo', 'repair', EXCESS,
];

/** What sheets print for want of room. */
const SHORT_NAMES = {
  'f-hull': 'forward-hull',
  'a-hull': 'aft-hull',
  'c-hull': 'center-hull',
  'l-warp': 'left-warp',
  'r-warp': 'right-warp',
  'c-warp': 'center-warp',
  'aux-con': 'auxiliary-control',
  emer: 'emergency-bridge',
  flag: 'flag-bridge',
  trac: 'tractor',
  tran: 'transporter',
  btty: 'battery',
  shtl: 'shuttle',
  excess: EXCESS,
};

const IN_FULL = new Map(
  Object.entries(SHORT_NAMES).flatMap(([short, full]) =>
    [short, short.replace('-', ''), short.replace('-', '.-')].map((each) => [each, full] as const),
  ),
);

/** A hyphenated name in full, if it is a short one: `f-hull`, `fhull` and `f.-hull` alike. */
export function inFull(name: string): string {
  return IN_FULL.get(name) ?? name;
}

/** Boxes by their systems' own names, however those were typed. */
export function spelledOut<Boxes>(systems: Readonly<Record<string, Boxes>>): Record<string, Boxes> {
  const entries = Object.entries(systems);
  return Object.fromEntries(entries.map(([name, boxes]) => [inFull(hyphenated(name)), boxes]));
}

/** Each track's name on the chart, and the vessel's field that gives it. */
export const TRACKS = [
  ['sensor', 'sensor'],
  ['scanner', 'scanner'],
  ['damage-control', 'damageControl'],
] as const;

/** The cells that take weapons. */
export const WEAPON_CELLS: readonly string[] = ['phaser', 'torpedo', 'drone', 'any-weapon'];

/** The cells that name no system. */
export const OTHER_CELLS: readonly string[] = [
  ...TRACKS.map(([track]) => track),
  ...WEAPON_CELLS,
  'any-warp',
];
