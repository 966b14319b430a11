import { defineStep, type Causes, type Script, type View } from 'enfilade/engine';
import type { Source } from './events.ts';
import { isPresent, vesselOf } from './fleet.ts';

/** A hit that is about to land. A ruleset may add fields, so pass it on as `{ ...hit }`. */
export interface IncomingHit {
  readonly ship: string;
  readonly amount: number;
  /** Absent when no single weapon is behind it. */
  readonly source?: Source | undefined;
  /** Hits on one vessel in one command that share this name are a volley. Absent, it is its own. */
  readonly volley?: string | undefined;
  /** What it is, where it is not plain fire: `debris`, `feedback`, `enveloping`. */
  readonly cause?: string | undefined;
  /** Whether it goes past shields and armor. */
  readonly internal?: boolean | undefined;
  /** The numbers of the events that have redirected or lessened it. */
  readonly changedBy?: readonly number[] | undefined;
  /** Whether `MeetVolley` has run for it. If not, it runs as the hit lands, for a volley of one. */
  readonly met?: boolean | undefined;
}

/** Hits that are about to land on one vessel together. */
export interface IncomingVolley {
  readonly ship: string;
  /** In the order in which they will land. */
  readonly hits: readonly IncomingHit[];
  readonly total: number;
  /** Under `impulse`: the shield that it strikes, or `all` if it envelops. Absent if it meets none. */
  readonly shield?: number | 'all' | undefined;
}

/** Use `lessenVolley`, or replace this and give back each hit in its place, at 0 if it is stopped. */
export const MeetVolley = defineStep<IncomingVolley, IncomingVolley>(
  'meet-volley',
  'A whole volley is about to land, and none of its hits has. It gives what is left to land.',
);

/** The damage of some hits together. */
export const totalDamage = (hits: readonly Pick<IncomingHit, 'amount'>[]): number =>
  hits.reduce((total, { amount }) => total + amount, 0);

/** Shows the rules some hits on one vessel as one volley. Run `LandHit` for each that it gives. */
export function* meetVolley(
  view: View,
  hits: readonly IncomingHit[],
  causes?: Causes,
): Script<IncomingHit[]> {
  const ship = hits[0]?.ship ?? '';
  const total = totalDamage(hits);
  const canHarm = total && isPresent(vesselOf(view, ship));
  const left = canHarm ? (yield* MeetVolley({ ship, hits, total }, causes)).hits : hits;
  return left.map((hit) => ({ ...hit, met: true }));
}
