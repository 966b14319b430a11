import {
  LogError,
  messageOf,
  readLog,
  type Asked,
  type Command,
  type Entry,
  type LoggedEvent,
  type ReadonlyLog,
  type SentOrder,
  type Terms,
} from 'enfilade/event-log';
import { History, type Fold, type Slices } from 'enfilade/reducer';
import { countWhile } from '../count-while.ts';
import type { Rulebook } from '../load/rulebook.ts';
import { foldOf } from '../load/fold-of.ts';
import type { View } from '../plugin/context.ts';
import type { AnyRule } from '../plugin/rule.ts';
import type { Line } from '../plugin/telling.ts';
import type { FormList, ItemWith } from '../plugin/vocabulary.ts';
import { openCommandAt, progressOf, type Progress } from '../questions/open-command.ts';
import { worded } from '../questions/words.ts';
import { viewOf } from '../resolve/rule-queries.ts';
import { Naming } from '../units/naming.ts';
import { RulePeriods, type Missing } from './periods.ts';
import { setupOf } from './playable.ts';
import { eventInWords, orderInWords } from './words.ts';

/** A log's text, its bytes, or a log already read. */
export type LogSource = string | Uint8Array | ReadonlyLog;

/** The battle after some number of entries. A vessel that is read from it has the fields of `Rules`. */
export interface Snapshot<Rules = unknown> extends View {
  /** A slice of state. */
  readonly read: (<List extends FormList<unknown, string, object>>(
    state: List,
  ) => readonly ItemWith<List, Rules>[]) &
    View['read'];
  readonly '~rules'?: Rules;
  readonly position: number;
  /** The whole state, as plain data. */
  readonly slices: Slices;
}

/** An entry, and the battle just before it. That is only good until the walk goes on. */
export interface Passage {
  readonly entry: Entry;
  readonly before: Snapshot;
}

/** An event, and the command that it belongs to. */
export interface Located {
  readonly event: LoggedEvent;
  readonly command: Command;
}

/** A command that waits for an answer, with all that has happened in it so far. */
export interface Waiting extends SentOrder, Progress {
  readonly asks: Asked;
  /** The question, in words. */
  readonly message: string;
  /** The battle as those events would leave it. Nothing of that is in force yet. */
  readonly state: Snapshot;
}

export const logFrom = (source: LogSource): ReadonlyLog =>
  typeof source === 'string' || !('header' in source) ? readLog(source) : source;

/** A logged battle, at any point. It folds the recorded events and runs no rule. */
export class Replay<Rules = unknown> {
  /** The log's modules that are not at hand. Their state is missing, and their events unworded. */
  readonly missing: readonly Missing[];
  /** @internal */
  readonly periods: RulePeriods;
  /** @internal */
  readonly fold: Fold;
  protected readonly history: History;
  #named: { readonly position: number; readonly naming: Naming } | undefined;

  /** Give `fold` if later amendments will add modules, whose state must be folded from the start. */
  constructor(
    readonly log: ReadonlyLog,
    rules: readonly AnyRule[],
    fold?: Fold,
  ) {
    this.periods = new RulePeriods(log, rules);
    this.missing = this.periods.missing;
    // A module that a fork added folds the events from before it too.
    this.fold = fold ?? foldOf(this.periods.all.map(({ rulebook }) => rulebook));
    const setup = setupOf(log, this.periods);
    this.history = new History(log, this.fold, (n, rolls) => this.entry(n, rolls), setup);
  }

  /** The rules and dice now in force. */
  get terms(): Terms {
    return this.periods.last.terms;
  }

  /** The modules now in force, with the schemas of their orders and of the setup. */
  get rulebook(): Rulebook {
    return this.periods.last.rulebook;
  }

  /** The modules in force after that many entries, with their options migrated to those at hand. */
  rulebookAt(position: number): Rulebook {
    return this.periods.at(position).rulebook;
  }

  /** The battle as it stands. */
  get state(): Snapshot<Rules> {
    return this.at(this.log.length);
  }

  /** The battle after that many entries: 0 is the setup. */
  at(position: number): Snapshot<Rules> {
    this.log.line(position);
    return this.#snapshot(position, this.history.at(position));
  }

  /** The command that waits for an answer after that many entries, if one does. */
  waiting(position = this.log.length): Waiting | undefined {
    const open = openCommandAt(this, position);
    if (!open) return undefined;
    const { order, data, side, player, note } = open.dispatch;
    const progress = progressOf(open);
    const slices = { ...this.history.at(position) };
    for (const event of progress.events) this.fold.apply(slices, event);
    const state = this.#snapshot(position, Object.freeze(slices));
    const question = worded(open.question.asks, this.naming);
    return { order, data, side, ...(player && { player }), note, ...question, ...progress, state };
  }

  /** The numbers of the commands that are in force, not undone, at a position. */
  inForce(position = this.log.length): number[] {
    return this.history.inForce(position);
  }

  /** Entry n, migrated to the modules at hand. */
  entry(n: number, rolls = true): Entry {
    const entry = this.log.entry(n, rolls);
    try {
      return this.periods.at(n).migrate(entry);
    } catch (error) {
      const misuse = `A plugin's migration failed on this line: ${messageOf(error)}. Mend it, or load the version that the log names.`;
      throw new LogError(misuse, this.log.lineNumber(n));
    }
  }

  /** Goes through the entries in order, in constant memory. */
  *walk(from = 1, to = this.log.length): Generator<Passage, void, void> {
    for (const { entry, before } of this.history.walk(from, to)) {
      yield { entry, before: this.#snapshot(entry.n - 1, before) };
    }
  }

  /** The number of the last event logged up to a position. */
  lastEvent(position = this.log.length): number {
    return this.#lastWithEvents(position)?.events.at(-1)?.n ?? 0;
  }

  /** Finds an event by its number. */
  event(n: number): Located {
    const position = countWhile(this.log.length, (at) => this.lastEvent(at) < n);
    const command = this.#lastWithEvents(position);
    const event = command?.events.find((each) => each.n === n);
    if (command && event) return { event, command };
    const last = this.lastEvent();
    const range = last ? `Its events are 1 to ${last}.` : 'It has none yet.';
    throw new LogError(`The log has no event ${n}. ${range}`);
  }

  /** An event in its module's words, or else its fields. */
  tell(event: LoggedEvent<object>): Line[] {
    return eventInWords(this.rulebook, this.naming, event as LoggedEvent);
  }

  /** A command's order in its module's words, or else its fields. */
  tellOrder(command: SentOrder): string {
    return orderInWords(this.rulebook, this.naming, command);
  }

  /** The log as text, ready for a file. */
  save(): string {
    return this.log.text();
  }

  /** Units go by their latest names throughout, so that a story calls each one thing. */
  protected get naming(): Naming {
    return this.namingAt(this.log.length);
  }

  /** @internal */
  namingAt(position: number): Naming {
    if (this.#named?.position !== position) {
      this.#named = { position, naming: new Naming(this.at(position)) };
    }
    return this.#named.naming;
  }

  #snapshot(position: number, slices: Slices): Snapshot<Rules> {
    const view = viewOf(this.periods.at(position).rulebook, slices, this.log.header.view);
    return Object.assign(view, { position, slices }) as Snapshot<Rules>;
  }

  #lastWithEvents(upTo: number): Command | undefined {
    for (let n = upTo; n > 0; n--) {
      const entry = this.entry(n);
      if (entry.kind === 'command' && entry.events.length) return entry;
    }
    return undefined;
  }
}

/** Opens a saved log. `rules` are the modules at hand, of which it takes those that it names. */
export function openReplay<Rules extends AnyRule>(
  source: LogSource,
  { rules }: { rules: readonly Rules[] },
): Replay<Rules> {
  return new Replay(logFrom(source), rules);
}
