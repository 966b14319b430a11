import { countAs, defineTopic, grouped, type Reckoning, type Token } from 'enfilade/engine';
import { HullDamaged, VesselDestroyed, WeaponDestroyed, type Source } from './events.ts';

/** One shot as it was rolled. `ship` is its firer. */
export interface FiredShot extends Source {
  readonly target: string;
  /** The figure that decided it, such as a TN or a hit number. */
  readonly reckoning: Reckoning;
  /** The total rolled. Absent if it needed no roll, or rolled a pool. */
  readonly roll?: number | undefined;
  /** Each die, if it rolled a pool with `dice.pool`. */
  readonly pool?: readonly number[] | undefined;
  readonly hit: boolean;
}

/** React to this for a shot, a hit or a miss, under any ruleset. */
export const ShotFired = defineTopic<FiredShot>(
  'shot',
  'A weapon has been rolled against a target. Its damage has yet to land.',
);

/** A shot's new result, which stands in place of the old. The shot is among the event's causes. */
export const ShotRejudged = defineTopic<Pick<FiredShot, 'hit'>>(
  'shot-rejudged',
  'A shot has been judged again.',
);

/** What a vessel can lose. `other` is for whatever else a module keeps count of. */
export const LOSS_KINDS = ['hull', 'shield', 'armor', 'box', 'weapon', 'vessel', 'other'] as const;

/** What a vessel has lost, of one kind. */
export interface VesselLoss {
  readonly ship: string;
  readonly kind: (typeof LOSS_KINDS)[number];
  /** Points or boxes, and never 0. A weapon or a vessel is 1. */
  readonly amount: number;
  /** Which one: a shield's number, a system's name or a weapon's id. */
  readonly name?: string | undefined;
}

/** React to this for whatever a vessel loses, under any ruleset. */
export const LossTaken = defineTopic<VesselLoss>(
  'loss',
  'A vessel has lost hull, shields, armor, boxes or a weapon, or is itself lost.',
  { overt: true },
);

export const losses = [
  countAs(HullDamaged, LossTaken, ({ ship, amount }): VesselLoss | undefined =>
    amount ? { ship, kind: 'hull', amount } : undefined,
  ),
  countAs(
    WeaponDestroyed,
    LossTaken,
    ({ ship, weapon: name }) => ({ ship, kind: 'weapon', amount: 1, name }) as const,
  ),
  countAs(VesselDestroyed, LossTaken, ({ ship }) => ({ ship, kind: 'vessel', amount: 1 }) as const),
];

/** Gives a test of whether these modules' tokens count an event as any of the topics. */
export function countsAs(
  tokens: readonly Token[],
  ...topics: readonly { id: string }[]
): (event: { readonly type: string; readonly data: unknown }) => boolean {
  const readings = tokens
    .filter((token) => token.kind === 'reading')
    .filter(({ topic }) => topics.some(({ id }) => id === topic.id));
  const byEvent = grouped(readings, ({ event }) => event);
  return ({ type, data }) => !!byEvent.get(type)?.some(({ read }) => read(data).length);
}
