import { LIMITS } from '../limits.ts';
import type { Context } from './context.ts';

/** A pace taken from fewer parts than this, or a smaller share of the limit, could be that of one busy moment. */
const SAMPLE = { parts: 96, share: 1 / 40 };

/**
 * Says that `done` of an order's `all` like parts, such as impulses, are over. If the rest would
 * make more events than a command may hold, it is refused now, and not at the limit.
 */
export function pace(context: Context, done: number, all: number): void {
  const [made, most] = [context.eventsToPace(), LIMITS.eventsInCommand];
  if (done < SAMPLE.parts || made < most * SAMPLE.share) return;
  const fit = Math.floor((most * done) / made);
  if (all <= fit) return;
  context.refuse(
    `This is too much for one order: the first ${done} of its ${all} made ${made} events, and a command may hold ${most}. Give it in parts of ${Math.ceil(fit / 2)} or fewer.`,
  );
}
