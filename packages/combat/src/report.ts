import { combine, defineQuery, type Data, type View } from 'enfilade/engine';
import type { MapArc } from './board.ts';
import { Vessels } from './fleet.ts';
import type { Vessel, Weapon } from './forms.ts';
import { BattleOutcome, type Ending } from './outcome.ts';
import type { VesselLoss } from './topics.ts';

/** Where the battle's clock stands. */
export interface Time {
  /** The Round or the turn, from 1. */
  readonly turn: number;
  /** What the ruleset calls a turn, if not `Turn`. */
  readonly called?: string | undefined;
  /** The impulse or the count within it. Absent before the first count of a Round. */
  readonly moment?: number | undefined;
  /** What narration groups by: `Round 2`. */
  readonly heading: string;
  /** The whole of it in words: `Round 2, count 7`. */
  readonly label: string;
}

/** Asks for the time. The ruleset keeps the clock, so its answer stands. */
export const Clock = defineQuery<void, Time>(
  'clock',
  "Where the battle's clock stands.",
).combinedBy(combine.first);

/** Answer this to say what a vessel may still do. */
export const Readiness = defineQuery<Vessel, string>(
  'readiness',
  'What a vessel may still do now, in words. No answer means nothing.',
);

/** Answer this so that the page opens on that order's form, as it does on a turn's allocation. */
export const OrderDue = defineQuery<Vessel, string>(
  'order-due',
  'The kind of order that a vessel should be given now, before any other.',
).combinedBy(combine.first);

/** Answer this to add to a vessel's entry in the report. */
export const VesselReport = defineQuery<Vessel, Data>(
  'vessel-report',
  "Fields for a vessel's entry in the report.",
).combinedBy(combine.merge);

/** Answer this to add to a weapon's entry in the report. */
export const WeaponReport = defineQuery<Weapon, Data>(
  'weapon-report',
  "Fields for a weapon's entry in the report.",
).combinedBy(combine.merge);

/** Joins lists. An item that repeats an earlier one replaces it, in the earlier one's place. */
function lastOfEach<Item>(
  lists: readonly (readonly Item[])[],
  repeats: (item: Item, earlier: Item) => boolean,
): Item[] {
  const kept: Item[] = [];
  for (const item of combine.list(lists)) {
    const at = kept.findIndex((earlier) => repeats(item, earlier));
    kept[at < 0 ? kept.length : at] = item;
  }
  return kept;
}

/** A fact about a vessel in words, for a column of the table of ships. */
export interface Fact {
  readonly label: string;
  readonly text: string;
  /** It only sums up rows of the sheet, so a sheet leaves it out. */
  readonly summary?: boolean | undefined;
}

/** Answer this to add columns to the table of ships. */
export const Facts = defineQuery<Vessel, readonly Fact[]>(
  'facts',
  "Columns for the table of ships. Of two with one label, the later module's stands.",
).combinedBy((answers) => lastOfEach(answers, (one, other) => one.label === other.label));

/** Answer this to name what ails a vessel. */
export const Conditions = defineQuery<Vessel, string>(
  'conditions',
  'A word for what ails a vessel, such as "immobile".',
);

/** Answer this to have terrain and the like listed under the table of ships. */
export const Surroundings = defineQuery<void, readonly string[]>(
  'surroundings',
  'What is in play besides the vessels, a line for each thing.',
).combinedBy(combine.list);

/** A part of a vessel's strength: what keeps harm out, what it dies without, or what it works with. */
export type StrengthKind = 'defence' | 'hull' | 'system';

/** A row of boxes on a vessel's sheet. Each row is one of its measures too. */
export interface Boxes {
  readonly label: string;
  readonly left: number;
  readonly of: number;
  /** `system`, unless given. */
  readonly strength?: StrengthKind | undefined;
  /** What it keeps besides `left`, out of use but not lost, as a dropped shield does. */
  readonly idle?: number | undefined;
  /** A track's current value. */
  readonly reads?: number | undefined;
  /** The numbers in a track's boxes that are left, the next to be lost first. */
  readonly values?: readonly number[] | undefined;
  /** Anything more, in words. */
  readonly note?: string | undefined;
  /** The part of the vessel that it covers. It is drawn there, as a shield. */
  readonly arc?: MapArc | undefined;
  /** The losses that cross it off. Left out, those whose name, or else whose kind, is the label. */
  readonly lostAs?: readonly Pick<VesselLoss, 'kind' | 'name'>[] | undefined;
}

/** Answer this to add rows to a vessel's sheet. */
export const Sheet = defineQuery<Vessel, readonly Boxes[]>(
  'sheet',
  "Rows of boxes for a vessel's sheet. Of two with one label and strength, the later stands.",
).combinedBy((answers) =>
  lastOfEach(answers, (one, other) => one.label === other.label && one.strength === other.strength),
);

/** The outcome of a battle so far, by ship. Each module adds its own fields. */
export interface Report {
  /** Absent while the battle goes on. */
  readonly outcome?: Ending;
  readonly ships: Readonly<Record<string, Data & { readonly destroyed: boolean }>>;
}

/** The report of a battle as it stands. */
export function reportOf({ read, get }: View): Report {
  const weaponEntry = (weapon: Weapon): [string, Data] => [
    weapon.id,
    { destroyed: weapon.destroyed, ...get(WeaponReport, weapon) },
  ];
  const ships = read(Vessels).map((vessel) => [
    vessel.id,
    {
      side: vessel.side,
      destroyed: vessel.destroyed,
      ...(vessel.withdrawn && { withdrawn: true }),
      ...(vessel.surrendered && { surrendered: true }),
      ...(vessel.hidden && { hidden: true }),
      ...get(VesselReport, vessel),
      weapons: Object.fromEntries(vessel.weapons.map(weaponEntry)),
    },
  ]);
  const outcome = get(BattleOutcome, undefined);
  return { ...(outcome && { outcome }), ships: Object.fromEntries(ships) };
}
