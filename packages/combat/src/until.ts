import {
  answer,
  combine,
  defineForm,
  defineQuery,
  type Data,
  type Fields,
  type Frozen,
  type Hook,
  type View,
} from 'enfilade/engine';
import { isShip } from './expendables.ts';
import { isFighting, Vessels } from './fleet.ts';
import type { Vessel } from './forms.ts';
import { playerOf } from './players.ts';
import type { SideSeat } from './ready-sides.ts';
import { listed } from './words.ts';

/** The field `until` of `ready` (crews 8). It is empty until a module adds to it: see `wakeOn`. */
export const UntilForm = defineForm('until', {});

/** Whose `until` is judged, and for when. */
export interface Watch {
  /** The sender's ships that are fighting. */
  readonly ships: readonly Vessel[];
  /** It asks what held as this impulse began. Heed it if an order can change your answer. */
  readonly asBegun: boolean;
}

export const UntilHolds = defineQuery<Watch & { readonly until: Data }, readonly string[]>(
  'until-holds',
  'What holds of an "until", as one sentence for each thing that counts apart.',
).combinedBy(combine.list);

export const UntilAwaits = defineQuery<Data, string>(
  'until-awaits',
  'What each module\'s part of an "until" waits for, in words.',
);

/** The data of a `ready` order, less whom it is for. */
export type ReadyData = { readonly impulses?: number; readonly until?: Data };

/** Ask this for the `ready` to send by default. It is a plain one unless the ruleset keeps `watches`. */
export const UsualReady = defineQuery<SideSeat, ReadyData>(
  'usual-ready',
  'The data of a "ready" that runs to the next thing that matters to a side or a player.',
).combinedBy((parts): ReadyData => {
  const impulses = parts.findLast((part) => part.impulses)?.impulses;
  const until = Object.fromEntries(parts.flatMap((part) => Object.entries(part.until ?? {})));
  return impulses ? { impulses, until } : {};
});

/** Crews 8: "the sender's ships". */
export const shipsOfSeat = (view: View, { side, player }: SideSeat): Vessel[] =>
  view
    .read(Vessels)
    .filter((ship) => ship.side === side && (player === undefined || playerOf(ship) === player))
    .filter((ship) => isFighting(ship) && isShip(view, ship));

/** What a module's fields of `until` mean. Each gets them as given, so any may be absent. */
export interface Waking<Until> {
  /**
   * A sentence for each thing that holds, with no full stop. The `ready` lapses at one that was not
   * there an impulse before, so word it the same while it holds. Use only what the side can see.
   */
  readonly holds: (until: Until, watch: Watch, view: View) => readonly string[];
  /** What they wait for, to follow "until": `a ship may turn`. */
  readonly awaits?: (until: Until) => string | undefined;
  /** Their part in `UsualReady`. */
  readonly usual?: (ships: readonly Vessel[], view: View) => (Until & Data) | undefined;
}

/** Gives a meaning to fields that you add to `UntilForm`. Spread it in `rules`. */
export function wakeOn<Parsed>(
  fields: Fields<'until', Parsed, unknown>,
  { holds, awaits, usual }: Waking<Frozen<Parsed>>,
): Hook[] {
  return [
    answer(UntilHolds, ({ until, ...watch }, view) => holds(fields.of(until), watch, view)),
    answer(UntilAwaits, (until) => awaits?.(fields.of(until))),
    answer(UsualReady, (seat, view) => {
      const until = usual?.(shipsOfSeat(view, seat), view);
      return until && { until };
    }),
  ];
}

/** How long a `ready` stands, as in `until a ship may turn or the turn ends`. Nothing for a plain one. */
export function readyInWords(view: View, { impulses = 1, until }: ReadyData): string | undefined {
  if (impulses === 1) return undefined;
  const isWholeTurn = impulses >= (view.get(UsualReady, { side: '' }).impulses ?? 1);
  const end = isWholeTurn ? 'the turn ends' : `${impulses} impulses pass`;
  return `until ${listed([...(until ? view.get(UntilAwaits, until) : []), end], 'or')}`;
}
