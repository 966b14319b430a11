import { listed, LossTaken, shipName, source, type VesselLoss } from 'enfilade/combat';
import { countAs, defineEvent, optional, prose, say, type Frozen } from 'enfilade/engine';
import * as z from 'zod/mini';
import { columnLetter } from './chart.ts';
import { EXCESS, inFull } from './names.ts';

const rowChoice = z.object({
  row: z.int(),
  /** One word for narration: `rolled`, or another if a rule chose the row. */
  how: z.string(),
  roll: optional(z.int()),
});

/** A row of the chart, and how it was come by. */
export type RowChoice = Frozen<z.output<typeof rowChoice>>;

const boxLoss = z.object({
  /** What was really lost: a system, a track, or `phaser`, `torpedo` or `drone`. */
  box: z.string(),
  count: z.int().check(z.gte(1)),
  /** Which of a system's groupings, from 0. */
  grouping: optional(z.int()),
  weapon: optional(z.string()),
  /** On a weapon that counts toward a three: whether it was of the best type. */
  best: optional(z.boolean()),
  /** The boxes left in the system, or the track's new value. */
  left: optional(z.int()),
});

/** Boxes lost from one grouping, one track or one weapon. */
export type BoxLoss = Frozen<z.output<typeof boxLoss>>;

const loss = z.object({
  /** The cell that took them, from 0. */
  column: z.int(),
  ...boxLoss.shape,
});

/** Boxes that one cell took from one grouping, one track or one weapon. */
export type Loss = Frozen<z.output<typeof loss>>;

const strike = z.object({
  ...rowChoice.shape,
  /** The row's cells from the left, as far as the damage went. */
  path: z.array(z.string()),
  losses: z.array(loss),
  /** Whether a point reached the row's last cell and found nothing left to take. */
  fatal: z.boolean(),
});

/** What one row did to a vessel. */
export type Strike = Frozen<z.output<typeof strike>>;

/** Whether the damage got as far as the `excess-damage` cell. */
export function reachedExcess({ path }: Pick<Strike, 'path'>): boolean {
  return inFull(path.at(-1) ?? '') === EXCESS;
}

const showLeft = ({ grouping, left }: BoxLoss): string =>
  left === undefined ? '' : grouping === undefined ? `, now ${left}` : `, ${left} left`;

function showOne(loss: Loss): string {
  const { column, box, count } = loss;
  return `${count > 1 ? `${count} ` : ''}${box} (column ${columnLetter(column)}${showLeft(loss)})`;
}

function showLosses({ losses, fatal }: Strike): string {
  const [first] = losses;
  if (!first) return 'finds nothing left';
  if (losses.length === 1 && !fatal) return `takes ${showOne(first)}`;
  const totals = new Map<string, number>();
  for (const { box, count } of losses) totals.set(box, (totals.get(box) ?? 0) + count);
  const boxes = listed([...totals].map(([box, count]) => (count > 1 ? `${count} ${box}` : box)));
  return `takes ${boxes}${fatal ? ', then finds nothing left' : ''}`;
}

/** Logged for each row that damage goes to. */
export const RowStruck = defineEvent('row-struck', {
  about: 'Damage goes along one row of the chart: the roll, the cells passed and the boxes lost.',
  schema: z.object({ ...strike.shape, ship: shipName, source: optional(source) }),
  tell: (struck) => {
    const { ship, how, roll, row } = struck;
    const chosen = roll === undefined ? how : `${how} ${roll}`;
    return say.loss(`${ship}, ${chosen}: row ${row} ${showLosses(struck)}.`);
  },
});

/** Logged by `destroyBox`. */
export const BoxesDestroyed = defineEvent('boxes-destroyed', {
  about: 'A rule destroys boxes by name, with no roll on the chart.',
  schema: z.object({ ship: shipName, losses: z.array(boxLoss), reason: prose }),
  tell: ({ ship, losses, reason }) => {
    const boxes = losses.map((each) => each.weapon ?? `${each.count} ${each.box}${showLeft(each)}`);
    return say.loss(`To ${reason}, ${ship} loses ${listed(boxes)}.`);
  },
});

/** Each box is a loss. A weapon's is told by its own `weapon-destroyed`. */
const asLosses = ({ ship, losses }: { ship: string; losses: readonly BoxLoss[] }): VesselLoss[] =>
  losses
    .filter(({ weapon }) => weapon === undefined)
    .map(({ box, count }) => ({ ship, kind: 'box', amount: count, name: box }));

/** Counts the boxes of systems that a row has struck as losses. */
export const boxesLost = countAs(RowStruck, LossTaken, asLosses);
/** Counts the boxes of systems that a rule has destroyed by name as losses. */
export const namedBoxesLost = countAs(BoxesDestroyed, LossTaken, asLosses);

/** Logged when damage takes a vessel's last control box. */
export const ControlLost = defineEvent('control-lost', {
  about: 'A vessel has lost its last control box.',
  schema: z.object({ ship: shipName }),
  tell: ({ ship }) => say.loss(`${ship} has no control box left, and is uncontrolled.`),
});

/** Logged when a repair gives a control box to a vessel that had none left. */
export const ControlRegained = defineEvent('control-regained', {
  about: 'An uncontrolled vessel has a control box again.',
  schema: z.object({ ship: shipName }),
  tell: ({ ship }) => `${ship} is under control again.`,
});
