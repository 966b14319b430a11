import { keyword } from 'enfilade/combat';
import { parseDice, type Frozen } from 'enfilade/engine';
import * as z from 'zod';

/** Impulse 5: the impulses that must pass before a weapon fires again. */
export const RELOAD_IMPULSES = 8;

const MOST_BANDS = 50;
const range = z.int().min(0).max(200);
const damage = z.int().min(0).max(1000);
const byBand = <Item extends z.ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> =>
  z.array(item).min(1).max(MOST_BANDS).readonly();

const box = {
  box: z
    .enum(['phaser', 'torpedo', 'drone'])
    .describe('The cell of the damage chart that takes it.'),
  worth: z.number().describe('Among the types that a cell takes, higher is better.'),
};

const bands = byBand(range)
  .refine(
    (limits) => limits.every((limit, at) => limit > (limits[at - 1] ?? -1)),
    'These must rise. Give the longest range of each band.',
  )
  .describe('The longest range of each band.');

const mode = z.strictObject({
  name: keyword.optional().describe('What an order gives as its "mode".'),
  range: z.tuple([range, range]).readonly().describe('The least and greatest true range.'),
  damage: byBand(damage).describe('By band of true range.'),
  hitBonus: z.int().min(-20).max(20).optional().describe('Added to the hit number.'),
  feedback: z.strictObject({ within: range, damage }).optional(),
  enveloping: z.boolean().optional(),
  pulses: z.int().min(2).max(RELOAD_IMPULSES).optional().describe('One an impulse.'),
  splash: byBand(z.tuple([damage, damage]).readonly())
    .optional()
    .describe("By band, a pulse's damage to the stronger and the weaker neighbouring shield."),
});

const beam = z.strictObject({
  kind: z.literal('beam'),
  ...box,
  bands,
  damage: z.array(byBand(damage)).length(6).readonly().describe('For each die, by band.'),
});

const hitOrMiss = z.strictObject({
  kind: z.literal('hit-or-miss'),
  ...box,
  bands,
  dice: z.string().refine(parseDice, 'Write dice as "1d6" or "2d6".'),
  hit: byBand(z.int()).describe('The hit number, by band.'),
  modes: z.array(mode).min(1).max(10).readonly().describe('The first is the default.'),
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

function checkTable(table: WeaponTable, complain: Complain): void {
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
  .superRefine((table, context) =>
    checkTable(table, (path, message) => context.addIssue({ code: 'custom', path, message })),
  );
