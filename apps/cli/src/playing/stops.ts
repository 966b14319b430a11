import type { Asked } from 'enfilade/engine';
import {
  askedInWords,
  showMistake,
  tellUnplayed,
  type PlayedOrder,
  type ScenarioOrder,
  type Stop,
} from 'enfilade/scenario';
import { Complaint, complaintOf, EXIT_NO } from '../complaint.ts';
import { placeOfThrow } from '../files/homebrew.ts';
import type { Plugin } from '../files/plugins.ts';

/** Why play stops at an order that failed. */
export function stoppedBy(stop: PlayedOrder & Stop, plugins: readonly Plugin[]): Complaint {
  const at = stop.order.number;
  if (stop.status === 'miswritten') return complaintOf(stop.mistakes, { order: at });
  const { rule, message } = stop;
  const fields = { order: at, rule, message };
  const { warnings } = tellUnplayed([stop], stop.order.locate().file);
  if (stop.status === 'refused') return new Complaint(warnings, fields, EXIT_NO);
  const file = plugins.find((plugin) => plugin.rule.id === rule)?.file;
  const where = file && { ...placeOfThrow(stop.cause, file), message: `Mend the plugin ${rule}.` };
  return new Complaint([...warnings, ...(where ? [showMistake(where)] : [])], fields);
}

/** Input has ended at a prompt. `order` is absent for one that an earlier call sent. */
export function inputEnded(order: ScenarioOrder | undefined, asks: Asked): Complaint {
  const which = order ? `order ${order.number} (${order.order})` : 'the order';
  const message = `Input ended while ${which} was waiting for ${askedInWords(asks)}.`;
  if (!order) return new Complaint(message);
  return complaintOf([{ ...order.locate(), message }], { order: order.number });
}

/** Play ends between two orders, for a cause that is not theirs. */
export function stoppedBefore(order: ScenarioOrder, cause: string): Complaint {
  const at = order.number;
  const message = `Play stops before order ${at} (${order.order}): ${cause}`;
  return complaintOf([{ ...order.locate(), message }], { order: at });
}
