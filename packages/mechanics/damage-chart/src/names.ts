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
export const SYSTEMS: readonly string[] = [
  ...[...CONTROLS, 'security', 'forward-hull', 'center-hull', 'aft-hull', ...ENGINES],
  ...['apr', 'battery', 'lab', 'transporter', 'tractor', 'shuttle', 'probe'],
  ...['cargo', 'repair', EXCESS],
];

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
