import {
  showMistake,
  type PlayedOrder,
  type RollAwaited,
  type ScenarioOrder,
  type Stop,
} from 'enfilade/scenario';
import { Complaint, complaintOf, EXIT_NO } from '../complaint.ts';
import { placeOfThrow } from '../files/homebrew.ts';
import type { Plugin } from '../files/plugins.ts';

/** Why the orders were not all played, and whether those before it are to be kept. */
export interface Stopped {
  readonly complaint: Complaint;
  readonly keep: boolean;
  /** The number of the order. */
  readonly at: number;
}

export function stoppedBy(stop: PlayedOrder & Stop, plugins: readonly Plugin[]): Stopped {
  const { number: at, order: name } = stop.order;
  if (stop.status === 'miswritten') {
    return { at, keep: false, complaint: complaintOf(stop.mistakes, { order: at }) };
  }
  const { rule, message } = stop;
  const fields = { order: at, rule, message };
  const located = (what: string): string =>
    showMistake({ ...stop.order.locate(), message: `Order ${at} (${name}) ${what}: ${message}` });
  if (stop.status === 'refused') {
    const complaint = new Complaint(located(`is refused by ${rule}`), fields, EXIT_NO);
    return { at, keep: true, complaint };
  }
  const file = plugins.find((plugin) => plugin.rule.id === rule)?.file;
  const where = file && { ...placeOfThrow(stop.cause, file), message: `Mend the plugin ${rule}.` };
  const lines = [located('met a fault'), ...(where ? [showMistake(where)] : [])];
  return { at, keep: false, complaint: new Complaint(lines, fields) };
}

/** `asked`: input ended. Otherwise the battle has table dice, and nobody was there to ask. */
export function stoppedFor({ order, roll }: RollAwaited, asked: boolean): Stopped {
  const at = order.number;
  const wanted = `${roll.dice} for ${roll.label}`;
  const message = asked
    ? `Input ended while order ${at} (${order.order}) was waiting for ${wanted}.`
    : `Order ${at} (${order.order}) needs ${wanted}, and this battle's "${roll.purpose}" dice are thrown at the table. Add the total to its "rolls", or give --ask.`;
  const complaint = complaintOf([{ ...order.locate(), message }], { order: at });
  return { at, keep: asked, complaint };
}

/** Play ends between two orders, for a cause that is not theirs. */
export function stoppedBefore(order: ScenarioOrder, cause: string): Stopped {
  const at = order.number;
  const message = `Play stops before order ${at} (${order.order}): ${cause}`;
  return {
    at,
    keep: true,
    complaint: complaintOf([{ ...order.locate(), message }], { order: at }),
  };
}
