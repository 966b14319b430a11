import type {
  Command,
  Consultation,
  Failure,
  LoggedEvent,
  Outcome,
  Pending,
  RollRequest,
  SendOptions,
} from 'enfilade/engine';
import type { Mistake, ScenarioOrder } from '../reading/scenario.ts';

/** What takes orders: a battle, or one side's view of it. */
export interface OrderTaker {
  sendRaw(order: string, data: unknown, options: SendOptions): Outcome;
}

/** How to play a list of orders. */
export interface PlayOptions {
  /** The purposes to ask the table for. */
  readonly table?: SendOptions['table'];
  /** The number of the order whose consultations to keep. */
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

/** An order is waiting for the table. Resume play with the total, or with nothing to end it. */
export interface RollAwaited {
  readonly status: 'needs-roll';
  readonly order: ScenarioOrder;
  readonly roll: RollRequest;
  /** What has happened in it so far. */
  readonly events: readonly LoggedEvent[];
}

function resultOf(order: ScenarioOrder, outcome: Exclude<Outcome, Pending>): PlayedOrder {
  switch (outcome.status) {
    case 'done':
      return { order, status: 'done', command: outcome.command };
    case 'moot':
      return { order, status: 'skipped', message: outcome.message };
    case 'invalid': {
      const mistakes = outcome.problems.map(({ path, message }) => ({
        ...order.locate(path),
        message,
      }));
      return { order, status: 'miswritten', mistakes };
    }
    default:
      return { order, ...outcome };
  }
}

/** Plays a file's orders one by one. A moot one is skipped with its rolls; any other failure ends it. */
export function* playOrders(
  battle: OrderTaker,
  orders: readonly ScenarioOrder[],
  { table, trace: traced }: PlayOptions = {},
): Generator<PlayedOrder | RollAwaited, void, number | undefined> {
  for (const order of orders) {
    const consulted: Consultation[] = [];
    const trace =
      order.number === traced ? (each: Consultation) => consulted.push(each) : undefined;
    const { side, rolls } = order;
    let outcome = battle.sendRaw(order.order, order.data, { side, rolls, table, trace });
    while (outcome.status === 'needs-roll') {
      const total = yield {
        status: 'needs-roll',
        order,
        roll: outcome.roll,
        events: outcome.events,
      };
      if (total === undefined) return;
      // An answer runs the order again from its start.
      consulted.length = 0;
      outcome = outcome.answer(total);
    }
    if (outcome.status === 'needs-choice' || outcome.status === 'waiting') return;
    const played = resultOf(order, outcome);
    yield trace ? { ...played, trace: consulted } : played;
    if (played.status !== 'done' && played.status !== 'skipped') return;
  }
}
