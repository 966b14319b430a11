import { rating, shipName, survivingVessel } from 'enfilade/combat';
import {
  defineOrder,
  handle,
  labelled,
  mention,
  veto,
  type Hook,
  type Output,
  type View,
} from 'enfilade/engine';
import * as z from 'zod/mini';
import { CountTaken, Deferred } from './events.ts';
import type { SpanVessel } from './fields.ts';
import { activityOf, Round, spanVessel } from './state.ts';
import { MayAct } from './tokens.ts';

/** The order `defer` (span 8). */
export const Defer = defineOrder('defer', {
  about: "Lowers a vessel's Initiative Rating for good, so that it acts later.",
  schema: z.strictObject({ ship: shipName, to: labelled(rating, 'New Rating') }),
  units: ({ ship }) => [ship],
  tell: ({ ship }) => `${ship} defers.`,
});

/** Span 7: the count at which a vessel has attacked in this Round, or else its Rating. */
export function countOf(view: View, { id, initiative }: SpanVessel): number {
  return activityOf(view, id).count ?? initiative;
}

/** Span 7: a vessel's first attack in a Round fixes its count. */
export function takeCount(view: View, ship: string, count: number): Output {
  return activityOf(view, ship).count === undefined ? CountTaken({ ship, count }) : undefined;
}

/** Span 7 and 8. */
export const initiative: readonly Hook[] = [
  veto(MayAct, ({ vessel: { id }, count }, view) => {
    const now = view.read(Round).count;
    if (now === undefined || count <= now) return undefined;
    const wayOut =
      activityOf(view, id).count === undefined
        ? `It can defer to ${now} or lower, or wait for the next Round`
        : 'It has attacked, so it cannot defer, and must wait for the next Round';
    return `${mention(id)} would act at count ${count}, but the Round is down to ${now}. ${wayOut} (span 7).`;
  }),

  handle(Defer, ({ ship, to }, context) => {
    survivingVessel(context, ship);
    const from = spanVessel(context, ship).initiative;
    if (activityOf(context, ship).count !== undefined) {
      context.refuse(
        `${mention(ship)} has attacked in this Round, and can defer only in the next (span 8).`,
      );
    }
    if (to >= from)
      context.refuse(`${mention(ship)} can defer only to below its Rating of ${from} (span 8).`);
    return Deferred({ ship, from, to });
  }),
];
