import type { SentOrder } from 'enfilade/event-log';
import type { Rulebook } from '../load/rulebook.ts';
import type { View } from '../plugin/context.ts';
import { keeperOf, soleSide } from '../units/concealment.ts';
import type { CurrentCommand } from './current.ts';
import { speakerOf } from './permission.ts';

/** Blames a module that answers a sealed or a secret order with an event that all must see at once. */
export function forbidOvertEvents(current: CurrentCommand, rulebook: Rulebook): void {
  const { events, sealedTo, authors } = current.transaction;
  for (const [at, event] of events.entries()) {
    if (event.secretTo !== undefined) continue;
    const overt = rulebook.readings.find(
      ({ event: type, topic, read }) =>
        topic.overt && type === event.type && read(event.data).length,
    );
    const culprit = authors[at];
    if (!overt || !culprit) continue;
    current.blame.on(
      culprit,
      `caused a ${overt.topic.id} ("${event.type}") in reply to a ${sealedTo === undefined ? 'secret' : 'sealed'} order. Every side must see that at once, and it would give the order away. React to the event that resolves the order instead.`,
    );
  }
}

/**
 * Settles who may see a command, once its order is carried out or has stopped for an answer. An
 * order is as secret as the events that follow straight from it, and as the units that it names.
 */
export function settleSecrecy(
  current: CurrentCommand,
  rulebook: Rulebook,
  view: View,
  sent: Partial<SentOrder>,
): void {
  const { transaction } = current;
  const { events, sealedTo, secretTo, order, halt } = transaction;
  // A sealed command is checked at its very end, since the seal covers all of it.
  if (!halt && sealedTo === undefined && secretTo !== undefined)
    forbidOvertEvents(current, rulebook);
  if (secretTo !== undefined) {
    events.forEach(
      (event, at) => (events[at] = { ...event, secretTo: event.secretTo ?? secretTo }),
    );
    return;
  }
  const own = events.filter(
    ({ type, secretTo, causes }) =>
      secretTo !== undefined && !causes.length && !rulebook.events.get(type)?.incidental,
  );
  if (rulebook.orders.get(order)?.type.clock) return;
  const side = own.length ? speakerOf(rulebook, view, sent) : undefined;
  transaction.secretTo = soleSide([
    own.find(({ secretTo }) => (side ?? secretTo) === secretTo)?.secretTo,
    keeperOf(rulebook, view, order, sent.data),
  ]);
  const keeper = transaction.secretTo;
  if (keeper === undefined) return;
  events.forEach((event, at) => {
    if (rulebook.events.get(event.type)?.secretWithOrder)
      events[at] = { ...event, secretTo: event.secretTo ?? keeper };
  });
}
