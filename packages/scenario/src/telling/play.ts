import type { Command, Consultation, Failure, Option, SendOptions } from 'enfilade/engine';
import type { NeedsChoice, NeedsOther, NeedsRoll, Outcome, Pending } from 'enfilade/engine';
import type { Mistake, ScenarioOrder } from '../reading/scenario.ts';

/** What takes orders: a battle, or one side's view of it. */
export interface OrderTaker {
  sendRaw(order: string, data: unknown, options: SendOptions): Outcome;
}

/** How to play a list of orders. */
export interface PlayOptions {
  /** The purposes to ask the table for. */
  readonly table?: SendOptions['table'];
  /** The choices to put to the players, besides the battle's own list. */
  readonly ask?: SendOptions['ask'];
  /** The number of the order for which to keep each rule's answer. */
  readonly trace?: number | undefined;
}

/** Why play stopped at an order: the rules refused it, a module failed, or it is miswritten. */
export type Stop =
  | Extract<Failure, { status: 'refused' | 'fault' }>
  | { readonly status: 'miswritten'; readonly mistakes: readonly Mistake[] };

/** What came of one order of a file. */
export type PlayedOrder = {
  readonly order: ScenarioOrder;
  /** Each rule that was consulted, if this is the order to trace. */
  readonly trace?: readonly Consultation[];
} & (
  | { readonly status: 'done'; readonly command: Command }
  | { readonly status: 'skipped'; readonly message: string }
  | Stop
);

/** A `Pending` outcome as plain data, with the order of the file that has stopped. */
type Stopped<Need> = Omit<Need, 'answer' | 'message'> & { readonly order: ScenarioOrder };

/** An order is waiting for the table. Resume play with the total, or with nothing to end it. */
export type RollAwaited = Stopped<NeedsRoll>;

/** An order is waiting for a choice. Resume play with an option, or with nothing to end it. */
export type ChoiceAwaited = Stopped<NeedsChoice>;

/** A side's order is waiting for somebody else's answer. Play ends there. */
export type OtherAwaited = Stopped<NeedsOther>;

/** An order that waits for an answer. */
export type Awaited = RollAwaited | ChoiceAwaited | OtherAwaited;

const isPending = (outcome: Outcome): outcome is Pending =>
  outcome.status !== 'done' && 'events' in outcome;

function awaited(order: ScenarioOrder, outcome: Pending): Awaited {
  const { answer, message, ...plain } = { answer: undefined, ...outcome };
  return { ...plain, order };
}

/** Why play stops at an order that failed, with each mistake placed in the order's file. */
export function stopAt(
  order: ScenarioOrder,
  failure: Exclude<Failure, { status: 'moot' }>,
): PlayedOrder & Stop {
  if (failure.status !== 'invalid') return { order, ...failure };
  const mistakes = failure.problems.map(({ path, message }) => ({
    ...order.locate(path),
    message,
  }));
  return { order, status: 'miswritten', mistakes };
}

function resultOf(order: ScenarioOrder, outcome: Exclude<Outcome, Pending>): PlayedOrder {
  if (outcome.status === 'done') return { order, status: 'done', command: outcome.command };
  if (outcome.status === 'moot') return { order, status: 'skipped', message: outcome.message };
  return stopAt(order, outcome);
}

/**
 * Plays a file's orders one by one. A moot one is skipped with its rolls and choices. Any other
 * failure ends play, and so does a question that is not answered.
 */
export function* playOrders(
  battle: OrderTaker,
  orders: readonly ScenarioOrder[],
  { table, ask, trace: traced }: PlayOptions = {},
): Generator<PlayedOrder | Awaited, void, Option | undefined> {
  for (const order of orders) {
    const consulted: Consultation[] = [];
    const trace =
      order.number === traced ? (each: Consultation) => consulted.push(each) : undefined;
    const { side, player, rolls, choices } = order;
    const options = { side, player, rolls, choices, table, ask, trace };
    let outcome = battle.sendRaw(order.order, order.data, options);
    while (isPending(outcome)) {
      const answer = yield awaited(order, outcome);
      if (answer === undefined || outcome.status === 'waiting') return;
      // An answer runs the order again from its start.
      consulted.length = 0;
      outcome =
        outcome.status === 'needs-roll' ? outcome.answer(Number(answer)) : outcome.answer(answer);
    }
    const played = resultOf(order, outcome);
    yield trace ? { ...played, trace: consulted } : played;
    if (played.status !== 'done' && played.status !== 'skipped') return;
  }
}
