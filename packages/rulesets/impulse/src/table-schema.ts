import { keyword } from 'enfilade/combat';
import { described, listOf, optional, parseDice, whole, type Frozen } from 'enfilade/engine';
import * as z from 'zod/mini';
import { arming } from './arming-schema.ts';

/** Impulse 5: the impulses that must pass before a weapon fires again. */
export const RELOAD_IMPULSES = 8;

const MOST_BANDS = 50;
const range = whole(0, 200);
const damage = whole(0, 1000);
const byBand = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniReadonly<z.ZodMiniArray<Item>> =>
  z.readonly(listOf(item, 1, MOST_BANDS));

const box = {
  box: described(
    z.enum(['phaser', 'torpedo', 'drone']),
    'The cell of the damage chart that takes it.',
  ),
  worth: described(z.number(), 'Among the types that a cell takes, higher is better.'),
  seekerEcm: optional(whole(0, 100), 'The natural ECM that it takes against size class 7.'),
  arming: optional(arming, 'What it costs to fire, where a rule counts that.'),
};

const bands = described(
  byBand(range).check(
    z.refine(
      (limits) => limits.every((limit, at) => limit > (limits[at - 1] ?? -1)),
      'These must rise. Give the longest range of each band.',
    ),
  ),
  'The longest range of each band.',
);

const mode = z.strictObject({
  name: optional(keyword, 'What an order gives as its "mode".'),
  range: described(z.readonly(z.tuple([range, range])), 'The least and greatest true range.'),
  damage: described(byBand(damage), 'By band of true range.'),
  hitBonus: optional(whole(-20, 20), 'Added to the hit number.'),
  feedback: optional(z.strictObject({ within: range, damage })),
  enveloping: optional(z.boolean()),
  pulses: optional(whole(2, RELOAD_IMPULSES), 'One an impulse.'),
  splash: optional(
    byBand(z.readonly(z.tuple([damage, damage]))),
    "By band, a pulse's damage to the stronger and the weaker neighbouring shield.",
  ),
});

const beam = z.strictObject({
  kind: z.literal('beam'),
  ...box,
  bands,
  damage: described(
    z.readonly(z.array(byBand(damage)).check(z.length(6))),
    'For each die, by band.',
  ),
});

const hitOrMiss = z.strictObject({
  kind: z.literal('hit-or-miss'),
  ...box,
  bands,
  dice: z.string().check(z.refine(parseDice, 'Write dice as "1d6" or "2d6".')),
  hit: described(byBand(z.int()), 'The hit number, by band.'),
  modes: described(z.readonly(listOf(mode, 1, 10)), 'The first is the default.'),
  scannerShifts: optional(z.boolean(), 'The scanner value is added to the roll, not to the range.'),
  everyImpulse: optional(z.boolean(), 'It fires once an impulse, not once a turn.'),
});

const seeking = z.strictObject({ kind: z.literal('seeking'), ...box });

/** One way of firing a hit-or-miss weapon. */
export type Mode = Frozen<z.output<typeof mode>>;
/** The table of a weapon that rolls for its damage. */
export type BeamTable = Frozen<z.output<typeof beam>>;
/** The table of a weapon that rolls to hit. */
export type HitOrMissTable = Frozen<z.output<typeof hitOrMiss>>;
/** All that the rules know of a type of weapon. */
export type WeaponTable = BeamTable | HitOrMissTable | Frozen<z.output<typeof seeking>>;

type Complain = (path: (string | number)[], message: string) => void;

function checkMode({ bands, modes }: HitOrMissTable, mode: Mode, complain: Complain): void {
  const { name, range, enveloping, pulses, splash } = mode;
  const reached = bands.findIndex((limit) => range[1] <= limit) + 1;
  if (range[0] > range[1] || !reached) {
    complain(['range'], `Give [least, greatest], within the last band's ${bands.at(-1)}.`);
  }
  for (const field of ['damage', 'splash'] as const) {
    if ((mode[field]?.length ?? reached) >= reached) continue;
    complain([field], `Give a figure for each of the ${reached} bands that this mode reaches.`);
  }
  if (enveloping && pulses) complain(['pulses'], 'A mode envelops or pulses. Leave one out.');
  if (splash && !pulses) complain(['splash'], 'Only a pulse splashes. Give "pulses" too.');
  const first = modes.findIndex((each) => each.name === name);
  if (modes[first] !== mode || (name === undefined && first > 0)) {
    complain(['name'], 'Give each mode a name of its own. Only the first may do without.');
  }
}

function checkLoads(table: WeaponTable, complain: Complain): void {
  const { loads = {}, payments, delay } = table.arming ?? {};
  if (delay !== undefined && (table.kind !== 'seeking' || delay > (payments?.at(-1) ?? -1))) {
    complain(
      ['arming', 'delay'],
      'Only a "seeking" weapon with "payments" has a delay, of at most the last payment.',
    );
  }
  const others = table.kind === 'hit-or-miss' ? table.modes.slice(1) : [];
  for (const load of Object.keys(loads)) {
    const path = ['arming', 'loads', load];
    if (!payments) complain(path, 'Only a weapon with "payments" is loaded. Give them too.');
    else if (!others.some(({ name }) => name === load)) {
      complain(path, 'A load is named after one of the "modes" besides the first. Add that mode.');
    }
  }
}

function checkTable(table: WeaponTable, complain: Complain): void {
  checkLoads(table, complain);
  if (table.kind === 'seeking') return;
  const { length } = table.bands;
  const checkRow = (row: readonly number[], ...path: (string | number)[]): void => {
    if (row.length !== length) complain(path, `Give a figure for each of the ${length} bands.`);
  };
  if (table.kind === 'beam') return table.damage.forEach((row, at) => checkRow(row, 'damage', at));
  checkRow(table.hit, 'hit');
  table.modes.forEach((each, at) =>
    checkMode(table, each, (path, message) => complain(['modes', at, ...path], message)),
  );
}

/** A weapon's table, as users write it. */
export const weaponTable = z
  .discriminatedUnion('kind', [beam, hitOrMiss, seeking], {
    error: 'Give a table whose "kind" is beam, hit-or-miss or seeking.',
  })
  .check(
    z.superRefine((table, context) =>
      checkTable(table, (path, message) => context.addIssue({ code: 'custom', path, message })),
    ),
  );
