import type { LoggedEvent, SentOrder } from 'enfilade/event-log';
import { keeperOf, soleSide } from '../units/concealment.ts';
import type { CurrentCommand } from './current.ts';
import { speakerOf } from './permission.ts';

/** Blames a module that answers a sealed or a secret order with an event that all must see at once. */
export function forbidOvertEvents({ transaction, rulebook, blame }: CurrentCommand): void {
  const { events, sealedTo, authors } = transaction;
  for (const [at, event] of events.entries()) {
    if (event.secretTo !== undefined) continue;
    const overt = rulebook.readings.find(
      ({ event: type, topic, read }) =>
        topic.overt && type === event.type && read(event.data).length,
    );
    const culprit = authors[at];
    if (!overt || !culprit) continue;
    blame.on(
      culprit,
      `caused a ${overt.topic.id} ("${event.type}") in reply to a ${sealedTo === undefined ? 'secret' : 'sealed'} order. Every side must see that at once, and it would give the order away. React to the event that resolves the order instead.`,
    );
  }
}

/** Makes some events a side's secret, unless they are another's already. */
function hide(
  events: readonly LoggedEvent[],
  side: string,
  which: (event: LoggedEvent) => unknown,
): void {
  for (const event of events) {
    if (event.secretTo === undefined && which(event)) Object.assign(event, { secretTo: side });
  }
}

/**
 * Settles who may see a command, once its order is carried out or has stopped for an answer. An
 * order is as secret as the events that follow straight from it, and as the units that it names.
 */
export function settleSecrecy(current: CurrentCommand, sent: Partial<SentOrder>): void {
  const { transaction, rulebook, queries } = current;
  const { view } = queries;
  const { events, sealedTo, secretTo, order, halt } = transaction;
  // A sealed command is checked at its very end, since the seal covers all of it.
  if (!halt && sealedTo === undefined && secretTo !== undefined) forbidOvertEvents(current);
  if (secretTo !== undefined) return hide(events, secretTo, () => true);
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
  hide(events, keeper, ({ type }) => rulebook.events.get(type)?.secretWithOrder);
}
