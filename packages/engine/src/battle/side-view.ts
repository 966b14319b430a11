import { Log, LogError, type Command, type Entry, type ReadonlyLog } from 'enfilade/event-log';
import type { AnyRule } from '../plugin/rule.ts';
import type { OrderInput, OrderName } from '../plugin/vocabulary.ts';
import type { Failure } from '../resolve/failure.ts';
import { parseOrder, type ParsedOrder } from '../resolve/parse-order.ts';
import { ViewFilter, headerFor } from './view-filter.ts';
import { Live } from './live.ts';
import type { OrderArguments, Outcome } from './outcome.ts';
import { logFrom, type LogSource } from './replay.ts';

function filtered(full: ReadonlyLog, side: string, filter: ViewFilter): Log {
  if (full.header.view !== undefined) {
    throw new LogError(
      `This is already the view of side ${full.header.view}. Export from the referee's full log.`,
    );
  }
  const log = Log.start(headerFor(side, full.header), full.format);
  for (let n = 1; n <= full.length; n++) {
    for (const entry of filter.pass(full.entry(n))) log.append(entry);
  }
  return log;
}

/** A log as one side may see it: no seed, no other side's sealed orders, and a chain of its own. */
export function exportLog(source: LogSource, side: string): Log {
  return filtered(logFrom(source), side, new ViewFilter(side));
}

/** A battle as one side may see it and play it. All that it shows comes from its own log. */
export class SideView<Rules = AnyRule> extends Live<Rules> {
  readonly side: string;
  readonly #full: ReadonlyLog;
  readonly #filter: ViewFilter;
  readonly #forward: (order: string, data: unknown) => Outcome;
  #seen: number;
  #due: Entry[] = [];

  /** Use `battle.side(…)`. */
  constructor(
    battle: Live<Rules>,
    rules: readonly AnyRule[],
    side: string,
    forward: (order: string, data: unknown) => Outcome,
  ) {
    const filter = new ViewFilter(side);
    super(filtered(battle.log, side, filter), rules);
    this.side = side;
    this.#full = battle.log;
    this.#filter = filter;
    this.#forward = forward;
    this.#seen = battle.log.length;
    battle.entries$.subscribe(() => this.#catchUp());
  }

  /** Sends an order for this side's own units. A side never chooses its rolls unless asked. */
  send<Name extends OrderName<Rules>>(
    order: Name,
    ...[data]: OrderArguments<OrderInput<Rules, Name>>
  ): Outcome {
    return this.sendRaw(order, data);
  }

  /** `send`, for an order that the compiler has not seen. */
  sendRaw(order: string, data?: unknown): Outcome {
    const parsed = this.admit(order, data);
    return parsed.status === 'parsed' ? this.#retell(this.#forward(order, parsed.data)) : parsed;
  }

  protected admit(order: string, data: unknown): ParsedOrder | Failure {
    this.#catchUp();
    return parseOrder(this.rulebook, order, data, this.side);
  }

  /** A subscriber may send an order from within this, so it keeps its place in fields. */
  #catchUp(): void {
    while (this.#due.length || this.#seen < this.#full.length) {
      const entry = this.#due.shift();
      if (entry) this.record(entry);
      else this.#due = this.#filter.pass(this.#full.entry(++this.#seen));
    }
  }

  #retell(outcome: Outcome): Outcome {
    switch (outcome.status) {
      case 'done': {
        this.#catchUp();
        const command = this.entry(this.#filter.numberOf(outcome.command.n) ?? 0) as Command;
        return { status: 'done', command, events: command.events };
      }
      case 'needs-roll': {
        // A side that saw other dice could drop the order, and try again.
        const sofar = this.terms.dice.table === 'all' ? outcome.events : [];
        const events = sofar.filter(({ secretTo = this.side }) => secretTo === this.side);
        return { ...outcome, events, answer: (total) => this.#retell(outcome.answer(total)) };
      }
      case 'fault': {
        // What it threw might quote a sealed order.
        const { rule } = outcome;
        return { status: 'fault', rule, message: `${rule} made a mistake. Tell the referee.` };
      }
      default:
        return outcome;
    }
  }
}
