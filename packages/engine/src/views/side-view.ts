import { Log, LogError, type Command, type Option, type ReadonlyLog } from 'enfilade/event-log';
import type { Fold } from 'enfilade/reducer';
import { Live } from '../battle/live.ts';
import type { AnswerOptions, OrderArguments, Outcome, SideOptions } from '../battle/outcome.ts';
import { logFrom, type LogSource } from '../battle/replay.ts';
import type { AnyRule } from '../plugin/rule.ts';
import type { OrderInput, OrderName } from '../plugin/vocabulary.ts';
import { refusal } from '../questions/replies.ts';
import { headerFor } from './header.ts';
import { SECRET_ORDER, ViewFilter } from './view-filter.ts';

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

/** A log as one side may see it: no seed, no other side's secrets, and a chain of its own. */
export function exportLog(source: LogSource, side: string): Log {
  const full = logFrom(source);
  return filtered(full, side, new ViewFilter(side, full.header));
}

/** The way from a side to the referee's battle. */
interface Channel {
  send(order: string, data: unknown, options: SideOptions): Outcome;
  answer(value: Option, options: AnswerOptions): Outcome;
}

/** A battle as one side may see it and play it. All that it shows comes from its own log. */
export class SideView<Rules = AnyRule> extends Live<Rules> {
  readonly side: string;
  readonly #battle: Live<Rules>;
  readonly #filter: ViewFilter;
  readonly #channel: Channel;
  #seen: number;

  /** Use `battle.side(…)`. */
  constructor(
    battle: Live<Rules>,
    rules: readonly AnyRule[],
    fold: Fold,
    side: string,
    channel: Channel,
  ) {
    const filter = new ViewFilter(side, battle.log.header);
    super(filtered(battle.log, side, filter), rules, fold, side);
    this.side = side;
    this.#battle = battle;
    this.#filter = filter;
    this.#channel = channel;
    this.#seen = battle.log.length;
    battle.entries$.subscribe(() => this.catchUp());
  }

  /** Sends an order for this side's own units. A side never chooses its rolls unless asked. */
  send<Name extends OrderName<Rules>>(
    order: Name,
    ...[data, options]: OrderArguments<OrderInput<Rules, Name>, [options?: SideOptions]>
  ): Outcome {
    return this.sendRaw(order, data, options);
  }

  /** `send`, for an order that the compiler has not seen. */
  sendRaw(order: string, data?: unknown, { choices, ask, note, key }: SideOptions = {}): Outcome {
    return this.#retell(this.#channel.send(order, data, { choices, ask, note, key }));
  }

  /** Answers the question that waits for this side, with a total or an option. */
  answer(value: Option, { key }: AnswerOptions = {}): Outcome {
    this.catchUp();
    const admitted = this.admitAnswer(value, this.side);
    if ('status' in admitted) return admitted;
    const outcome = this.#channel.answer(admitted.value, { key });
    if ('events' in outcome || outcome.status === 'fault') return this.#retell(outcome);
    // The command is the referee's, and why it failed is the referee's to know.
    return refusal(this.rulebook, 'The command that waits cannot go on. Tell the referee.');
  }

  /** How many entries this view had when the referee's log had that many. */
  positionOf(position: number): number {
    this.catchUp();
    return this.#filter.positionOf(position);
  }

  protected override catchUp(): void {
    const { log } = this.#battle;
    if (this.#seen === log.length) return;
    this.together(() => {
      while (this.#seen < log.length) {
        for (const entry of this.#filter.pass(log.entry(++this.#seen))) this.record(entry);
      }
    });
  }

  #retell(outcome: Outcome): Outcome {
    this.catchUp();
    if (outcome.status === 'fault') {
      // What it threw might quote a sealed order.
      const { rule } = outcome;
      return { status: 'fault', rule, message: `${rule} made a mistake. Tell the referee.` };
    }
    if (!('events' in outcome)) return outcome;
    if (outcome.status !== 'done' && this.open) return this.pending((value) => this.answer(value));

    // A subscriber may have given the last answer already.
    const n =
      outcome.status === 'done' ? this.#filter.numberOf(outcome.command.n) : this.inForce().at(-1);
    const command: Command = n
      ? (this.entry(n) as Command)
      : {
          kind: 'command',
          n: this.log.length,
          order: SECRET_ORDER,
          data: {},
          events: [],
          rolls: [],
        };
    return { status: 'done', command, events: command.events };
  }
}
