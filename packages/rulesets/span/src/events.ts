import { counted, listed, shipName } from 'enfilade/combat';
import {
  defineEvent,
  numbers,
  optional,
  reckoning,
  say,
  showWorking,
  type Frozen,
  type Reckoning,
} from 'enfilade/engine';
import * as z from 'zod/mini';
import { distance, showPosition } from './plane.ts';

const ship = shipName;
const helm = z.object({ ship, heading: optional(z.number()), move: optional(z.number()) });

/** A place, in a payload. */
export const place = numbers(2, z.number());

/** Span 7: a vessel's first attack of the Round. */
export const CountTaken = defineEvent('count-taken', {
  about: "A vessel attacks at a count, which brings the Round's count down to it.",
  schema: z.object({ ship, count: z.int() }),
  tell: ({ ship, count }) => say.quiet(`${ship} acts at count ${count}.`),
});

/** Span 14: a vessel passes. */
export const CountPassed = defineEvent('count-passed', {
  about: 'A vessel lets its count go by, and can no longer attack at it.',
  schema: z.object({ ship, count: z.int() }),
  tell: ({ ship, count }) => `${ship} lets count ${count} go by.`,
});

/** Crews 7: a `ready` is taken back. */
export const CountGivenUp = defineEvent('count-given-up', {
  about: 'A vessel has been ready at this count, so nobody waits for it there again.',
  schema: z.object({ ship, count: z.int() }),
  tell: ({ ship, count }) => say.quiet(`${ship} no longer holds count ${count}.`),
});

/** Span 8: a Rating is lowered. */
export const Deferred = defineEvent('deferred', {
  about: 'A vessel lowers its Initiative Rating for good.',
  schema: z.object({ ship, from: z.int(), to: z.int() }),
  tell: ({ ship, from, to }) => `${ship}'s Rating falls from ${from} to ${to}.`,
});

/** Span 3: the defender's Test. */
export const PilotingTested = defineEvent('piloting-tested', {
  about: "A target's pilot tries to evade one attack.",
  schema: z.object({ ship, tn: reckoning, roll: z.int(), success: z.boolean(), degrees: z.int() }),
  tell: ({ ship, tn, roll, degrees }) =>
    say.note(
      `${ship}'s pilot, TN ${showWorking(tn)}, rolls ${roll}: ${degrees ? `evades by ${counted(degrees, 'degree')}` : 'no evasion'}.`,
    ),
});

/** A Gunnery Test and what it comes to. */
export const judgement = z.object({
  ship,
  weapon: z.string(),
  target: ship,
  tn: reckoning,
  roll: z.int(),
  degrees: z.int(),
  /** Absent on a miss. `each` is the weapon's damage for a degree. */
  hit: optional(z.object({ each: z.int(), damage: reckoning })),
});
/** A Gunnery roll, judged against its TN. */
export type Judgement = Frozen<z.output<typeof judgement>>;

/** `a hit, 5 × 3 degrees = 15 damage`, or `a miss`. */
export function showResult({ tn, roll, hit, degrees }: Judgement): string {
  if (!hit) return roll > tn.total ? 'a miss' : `a miss, as a ${roll} always is`;
  const verdict = roll > tn.total ? `a hit, as a ${roll} always is` : 'a hit';
  const { each, damage } = hit;
  const product = each * Math.max(1, degrees);
  const capped = damage.base < product ? `, capped at ${damage.base}` : '';
  const changed = damage.modifiers.length ? `, making ${showWorking(damage)}` : '';
  const counts = degrees ? counted(degrees, 'degree') : '1 (the least)';
  return `${verdict}, ${each} × ${counts} = ${product}${capped}${changed} damage`;
}

/** Span 2: the attacker's Test. */
export const GunneryTested = defineEvent('gunnery-tested', {
  about: 'One attack is rolled, which spends its weapon for the Round.',
  schema: z.object({
    ...judgement.shape,
    /** Present when the weapon fires other than once: which shot this is, and of how many. */
    shot: optional(z.object({ nth: z.int(), of: reckoning })),
  }),
  tell: (test) => {
    const { ship, weapon, shot, tn, roll, hit } = test;
    const which = shot ? `, shot ${shot.nth} of ${shot.of.total}` : '';
    const text = `${ship}'s ${weapon}${which}, TN ${showWorking(tn)}, rolls ${roll}: ${showResult(test)}.`;
    return hit ? say.hit(text) : say.miss(text);
  },
});

/** `AV 20 (armor 15, +5 shields) stops 20 of 25`. */
export function showStopped(av: Reckoning, stopped: number, damage: number): string {
  return `AV ${showWorking(av)} stops ${stopped === damage ? `all ${damage}` : `${stopped} of ${damage}`}`;
}

/** Span 4: AV comes off a hit. */
export const HitLanded = defineEvent('hit-landed', {
  about: "One hit meets its target's armor value.",
  schema: z.object({ ship, damage: z.int(), av: reckoning, stopped: z.int() }),
  tell: ({ ship, damage, av, stopped }) =>
    av.total === 0 && !av.modifiers.length
      ? say.quiet(`${ship} has no AV to stop any of ${damage}.`)
      : `${ship}'s ${showStopped(av, stopped, damage)}.`,
});

/** Emit this to make a ship immobile. */
export const Immobilized = defineEvent('immobilized', {
  about: 'A ship can no longer move.',
  schema: z.object({ ship }),
  tell: ({ ship }) => say.loss(`${ship} is immobile.`),
});

/** `heading 90 and Move 3`. */
export function showHelm({ heading, move }: z.output<typeof helm>): string {
  const turn = heading === undefined ? [] : [`heading ${heading}`];
  return listed([...turn, ...(move === undefined ? [] : [`Move ${move}`])]) || 'the same course';
}

/** Span 9: a helm order is given. */
export const HelmOrdered = defineEvent('helm-ordered', {
  about: 'A new heading or Move, which waits for the end of the Round.',
  schema: helm,
  tell: (order) => say.quiet(`${order.ship} will take ${showHelm(order)} when the Round ends.`),
});

/** Span 9: a helm order takes effect. */
export const HelmAnswered = defineEvent('helm-answered', {
  about: 'A helm order takes effect, just before the move.',
  schema: helm,
  tell: (order) => `${order.ship} takes ${showHelm(order)}.`,
});

/** Span 10: the Round's movement. */
export const VesselsMoved = defineEvent('vessels-moved', {
  about: 'All ships under way move at once. It is logged at the end of every Round.',
  schema: z.object({
    moves: z.array(z.object({ ship, from: place, to: place, adrift: optional(z.boolean()) })),
  }),
  tell: ({ moves }) => {
    const going = moves.filter(({ from, to }) => distance(from, to) > 0);
    if (!going.length) return say.quiet('No ship moves.');
    return going.map(
      ({ ship, to, adrift }) => `${ship} ${adrift ? 'drifts' : 'moves'} to ${showPosition(to)}.`,
    );
  },
});
