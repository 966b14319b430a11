import { messageOf, type Data, type LoggedEvent } from 'enfilade/event-log';
import type { Fold, ReducerError } from 'enfilade/reducer';
import type { Module } from '../load/module.ts';
import { plain } from '../load/plain.ts';
import { problemsIn, showProblem } from '../load/problems.ts';
import type { Rulebook } from '../load/rulebook.ts';
import type { Emission } from '../plugin/output.ts';
import { canHide, secrecyOf, type Secrecy } from '../units/concealment.ts';
import type { CurrentCommand } from './current.ts';
import type { RuleQueries } from './rule-queries.ts';

/** Makes an emission a fact of the current command: checked, numbered, and folded into its state. */
export class EventRecorder {
  readonly #hides: boolean;

  /** `trusting` skips the checks and copies that only a log needs, and changes state in place. */
  constructor(
    private readonly rulebook: Rulebook,
    private readonly fold: Fold,
    private readonly current: CurrentCommand,
    private readonly queries: RuleQueries,
    private readonly trusting: boolean,
  ) {
    this.#hides = canHide(rulebook);
  }

  record(module: Module, emission: Emission, causes: readonly number[]): LoggedEvent {
    const { transaction } = this.current;
    const { events, start } = transaction;
    const n = start.lastEvent + events.length + 1;
    const { type } = emission;
    const data = this.trusting ? emission.data : this.#checked(module, emission);
    const { secretTo } = emission;
    const open: LoggedEvent = { n, type, by: module.id, causes, data };
    const secrecy = secretTo === undefined ? this.#secrecyOf(type, data) : { secretTo };
    const event = secrecy ? { ...open, ...secrecy } : open;
    events.push(event);
    if (!this.trusting) transaction.authors.push(transaction.sponsor ?? module);
    transaction.claim(n);
    this.queries.derived = undefined;

    try {
      if (!this.trusting || start.borrowed) this.fold.apply(start.slices, event, !this.trusting);
      else this.fold.applyInPlace(start.slices, event, start.shared);
    } catch (error) {
      const { slice, message, cause } = error as ReducerError;
      const owner = this.rulebook.ownerOf({ kind: 'state', id: slice }) ?? module;
      this.current.blame.suspect(owner, `failed, as ${message}`, cause);
    }
    return event;
  }

  #secrecyOf(type: string, data: Data): Secrecy | undefined {
    if (!this.#hides) return undefined;
    const schema = this.rulebook.events.get(type)?.schema;
    return this.queries.untraced((view) => secrecyOf(view, type, data, schema));
  }

  /** A payload as the log will hold it. */
  #checked(module: Module, { type, data }: Emission): Data {
    const { blame } = this.current;
    const schema =
      this.rulebook.events.get(type)?.schema ??
      blame.on(
        module,
        `emitted "${type}", which no loaded module defines. List it in "defines", or its module in "requires".`,
      );
    let mistake: string;
    try {
      const parsed = schema.safeParse(data);
      if (parsed.success) return plain(parsed.data as Data);
      mistake = problemsIn(schema, data).map(showProblem).join(' ');
    } catch (error) {
      mistake = `${messageOf(error)}.`;
    }
    return blame.on(module, `emitted an invalid "${type}": ${mistake}`);
  }
}
