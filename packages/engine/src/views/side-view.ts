import { Log, LogError, type Option, type ReadonlyLog } from 'enfilade/event-log';
import { Live } from '../battle/live.ts';
import { checkAnswer } from '../battle/objections.ts';
import { refusal } from '../battle/refusal.ts';
import { doneAt, outcomeNow } from '../battle/outcome-at.ts';
import type { AnswerOptions, OrderArguments, Outcome, SideOptions } from '../battle/outcome.ts';
import { logFrom, type LogSource } from '../battle/replay.ts';
import type { AnyRule } from '../plugin/rule.ts';
import type { OrderInput, OrderName } from '../plugin/vocabulary.ts';
import { seenBy } from '../units/edits.ts';
import { ViewFilter } from './view-filter.ts';
import type { Sender } from '../resolve/permission.ts';
import { ViewTerms } from './view-terms.ts';

function filtered(full: ReadonlyLog, side: string, filter: ViewFilter): Log {
  if (full.header.view !== undefined) {
    throw new LogError(
      `This is already the view of side ${full.header.view}. Export from the referee's full log.`,
    );
  }
  const { secrets, ...header } = full.header;
  const setup = seenBy(side, header.setup, secrets);
  const { shown } = new ViewTerms(side, header);
  const log = Log.start({ ...header, ...shown, setup, view: side }, full.format);
  for (let n = 1; n <= full.length; n++) {
    for (const entry of filter.pass(full.entry(n))) log.append(entry);
  }
  return log;
}

/** A log as one side, or with `SPECTATOR` anyone, may see it: no seed, no other side's secrets, and a chain of its own. */
export function exportLog(source: LogSource, side: string): Log {
  const full = logFrom(source);
  return filtered(full, side, new ViewFilter(side, full.header));
}

/** What a view needs of the referee's battle. */
type WholeBattle<Rules> = Live<Rules> & {
  answer(value: Option, options: AnswerOptions & { side: string }): Outcome;
};

/** Sends an order to the referee's battle. */
type Send = (order: string, data: unknown, options: SideOptions & { side: string }) => Outcome;

/** A battle as one side may see it and play it. All that it shows comes from its own log. */
export class SideView<Rules = AnyRule> extends Live<Rules> {
  readonly side: string;
  readonly #battle: WholeBattle<Rules>;
  readonly #filter: ViewFilter;
  readonly #send: Send;
  #seen: number;

  /** Use `battle.side(…)` or `battle.player(…)`. */
  constructor(
    battle: WholeBattle<Rules>,
    rules: readonly AnyRule[],
    sender: Sender & { readonly side: string },
    send: Send,
  ) {
    const { side } = sender;
    const filter = new ViewFilter(side, battle.log.header);
    super(filtered(battle.log, side, filter), rules, battle.fold, sender);
    this.side = side;
    this.#battle = battle;
    this.#filter = filter;
    this.#send = send;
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
  sendRaw(order: string, data?: unknown, options: SideOptions = {}): Outcome {
    const { choices, ask, note, key } = options;
    const sender = this.#senderOf(options);
    return this.#retell(this.#send(order, data, { ...sender, choices, ask, note, key }), sender);
  }

  /** Answers the question that waits for this side, with a total or an option. */
  answer(value: Option, options: AnswerOptions = {}): Outcome {
    this.catchUp();
    const sender = this.#senderOf(options);
    const checked = checkAnswer(this, value, sender);
    if ('status' in checked) return checked;
    const outcome = this.#battle.answer(checked.value, { ...sender, key: options.key });
    if ('events' in outcome || outcome.status === 'fault') return this.#retell(outcome, sender);
    // The command is the referee's, and why it failed is the referee's to know.
    return refusal(this, 'The command that waits cannot go on. Tell the referee.');
  }

  /** How many entries this view had when the referee's log had that many. */
  positionOf(position: number): number {
    this.catchUp();
    return this.#filter.positionOf(position);
  }

  /** @internal */
  override catchUp(): void {
    const { log } = this.#battle;
    if (this.#seen === log.length) return;
    this.together(() => {
      while (this.#seen < log.length) {
        for (const entry of this.#filter.pass(log.entry(++this.#seen))) this.record(entry);
      }
    });
  }

  /** A player's own view speaks for nobody else. */
  #senderOf({ player }: AnswerOptions): Sender & { side: string } {
    return { side: this.side, player: this.playedBy ?? player };
  }

  /** The referee's outcome, as this side may hear it. */
  #retell(outcome: Outcome, { player }: Sender): Outcome {
    this.catchUp();
    if (outcome.status === 'fault') {
      // What it threw might quote a sealed order.
      const { rule } = outcome;
      return { status: 'fault', rule, message: `${rule} made a mistake. Tell the referee.` };
    }
    if (!('events' in outcome)) return outcome;
    if (outcome.status !== 'done')
      return outcomeNow(this, (value) => this.answer(value, { player }), player);
    return doneAt(this, this.positionOf(outcome.command.n));
  }
}
