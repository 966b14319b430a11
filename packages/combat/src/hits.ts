import {
  defineEvent,
  defineStep,
  optional,
  prose,
  provide,
  replace,
  say,
  when,
  type Context,
  type Hook,
  type Script,
  type View,
} from 'enfilade/engine';
import * as z from 'zod/mini';
import { DamageDealt, source } from './events.ts';
import { isPresent, vesselOf } from './fleet.ts';
import { shipName } from './schemas.ts';
import {
  meetVolley,
  MeetVolley,
  totalDamage,
  type IncomingHit,
  type IncomingVolley,
} from './volleys.ts';

/** Run this to land a hit, under any ruleset. */
export const LandHit = defineStep<IncomingHit>(
  'land-hit',
  'The start of every hit. It may yet be redirected, and then goes to take-hit.',
);

/** A ruleset provides this, with its shields, armor and hull. */
export const TakeHit = defineStep<IncomingHit>(
  'take-hit',
  "A hit has found its vessel. It may yet be lessened or stopped, and then meets the ruleset's defences.",
);

const change = { ship: shipName, amount: z.int(), source: optional(source), reason: prose };

const showHit = (hit: Pick<IncomingHit, 'ship' | 'amount' | 'source'>): string =>
  `The hit of ${hit.amount} on ${hit.ship}${hit.source ? ` from ${hit.source.ship}'s ${hit.source.weapon}` : ''}`;

/** Logged by `redirectHit`. */
export const HitRedirected = defineEvent('hit-redirected', {
  about: 'A rule sends a hit to another vessel.',
  schema: z.object({ ...change, to: shipName }),
  tell: (hit) => say.note(`${showHit(hit)} goes to ${hit.to}: ${hit.reason}.`),
});

/** Logged by `lessenHit`. */
export const HitLessened = defineEvent('hit-lessened', {
  about: 'A rule lessens a hit, or stops it.',
  schema: z.object({ ...change, left: z.int().check(z.gte(0)) }),
  tell: (hit) =>
    say.note(`${showHit(hit)} ${hit.left ? `falls to ${hit.left}` : 'is stopped'}: ${hit.reason}.`),
});

/** What a rule does to a hit and why, or `undefined` to let the hit be. */
type Ruling<Change> = (Change & { readonly reason: string }) | undefined;

/** Gives a change with its reason, or `undefined` to let the hit be. It may roll, and be a generator. */
export type HitRule<Change, Incoming = IncomingHit> = (
  hit: Incoming,
  context: Context,
) => Ruling<Change> | Script<Ruling<Change>>;

function* rulingOf<Change>(answer: ReturnType<HitRule<Change>>): Script<Ruling<Change>> {
  return answer && Symbol.iterator in answer ? yield* answer : answer;
}

const canHarm = (view: View, { ship, amount }: IncomingHit): boolean =>
  amount !== 0 && isPresent(vesselOf(view, ship));

const changed = (hit: IncomingHit, event: number): number[] => [...(hit.changedBy ?? []), event];

/** Sends hits `to` another vessel, where each lands by itself. It comes before any `lessenHit`. */
export function redirectHit(rule: HitRule<{ readonly to: string }>): Hook {
  return replace(LandHit, function* (hit, context, original): Script {
    const redirect = canHarm(context, hit) && (yield* rulingOf(rule(hit, context)));
    if (!redirect || redirect.to === hit.ship || !isPresent(vesselOf(context, redirect.to))) {
      return yield* original(hit);
    }
    // The shield, the volley and the salvo that it was part of belong to the first vessel.
    const { ship, amount, source, cause, internal } = hit;
    const event = yield HitRedirected({
      ship,
      amount,
      source,
      to: redirect.to,
      reason: redirect.reason,
    });
    const changedBy = changed(hit, event);
    yield* original({ ship: redirect.to, amount, source, cause, internal, changedBy }, event);
  });
}

function* lessen(hit: IncomingHit, by: number, reason: string): Script<IncomingHit> {
  const { ship, amount, source } = hit;
  const left = Math.max(0, amount - Math.floor(by));
  const event = yield HitLessened({ ship, amount, source, left, reason });
  return { ...hit, amount: left, changedBy: changed(hit, event) };
}

/** Takes points off hits, `by` a number that is rounded down. A hit with none left is stopped. */
export function lessenHit(rule: HitRule<{ readonly by: number }>): Hook {
  return replace(TakeHit, function* (hit, context, original): Script {
    const relief = canHarm(context, hit) && (yield* rulingOf(rule(hit, context)));
    if (!relief || relief.by < 1) return yield* original(hit);
    const left = yield* lessen(hit, relief.by, relief.reason);
    if (left.amount) yield* original(left, left.changedBy?.at(-1));
  });
}

/** Acts on each volley before any of it lands. What it is lessened `by` comes off its first hits. */
export function lessenVolley(rule: HitRule<{ readonly by: number }, IncomingVolley>): Hook {
  return replace(MeetVolley, function* (volley, context, original): Script<IncomingVolley> {
    const relief = volley.total && (yield* rulingOf(rule(volley, context)));
    if (!relief) return yield* original(volley);
    let spare = Math.floor(relief.by);
    const hits: IncomingHit[] = [];
    for (const hit of volley.hits) {
      const by = Math.min(spare, hit.amount);
      hits.push(by > 0 ? yield* lessen(hit, by, relief.reason) : hit);
      spare -= by;
    }
    return yield* original({ ...volley, hits, total: totalDamage(hits) });
  });
}

function* landAlone(view: View, hit: IncomingHit): Script {
  for (const left of yield* meetVolley(view, [hit])) {
    if (left.amount) yield TakeHit(left, left.changedBy?.at(-1));
  }
}

export const hits: readonly Hook[] = [
  provide(MeetVolley, (volley) => volley),
  provide(LandHit, (hit, view) => {
    if (vesselOf(view, hit.ship).withdrawn) return undefined;
    return hit.met || !hit.amount ? TakeHit(hit) : landAlone(view, hit);
  }),
  when(DamageDealt, ({ ship, amount, reason }) =>
    LandHit({ ship, amount, cause: reason, internal: true }),
  ),
];
