import { messageOf, type Data, type LoggedEvent } from 'enfilade/event-log';
import type { Fold, ReducerError } from 'enfilade/reducer';
import type { Wiring } from '../load/hook-index.ts';
import type { Module } from '../load/module.ts';
import { plain } from '../load/plain.ts';
import { problemsIn, showProblem } from '../load/problems.ts';
import { SecretOf } from '../plugin/built-in.ts';
import type { Emission } from '../plugin/output.ts';
import { secrecyOf, type Hidden } from '../units/concealment.ts';
import { hasMarks, withoutMarks } from '../units/marks.ts';
import { HiddenUnits } from '../units/queries.ts';
import type { CurrentCommand } from './current.ts';

/** A payload without marks. It is copied only if a field of its own has any. */
function unchecked(data: Data): Data {
  for (const key in data) {
    const field = data[key];
    if (typeof field === 'string' && hasMarks(field)) return withoutMarks(data);
  }
  return data;
}

/** Makes an emission a fact of the current command: checked, numbered, and folded into its state. */
export class EventRecorder {
  readonly #hidden: Wiring;
  readonly #secret: Wiring;

  /** `trusting` skips the checks and copies that only a log needs, and changes state in place. */
  constructor(
    private readonly fold: Fold,
    private readonly current: CurrentCommand,
    private readonly trusting: boolean,
  ) {
    this.#hidden = current.rulebook.index.on(HiddenUnits.id);
    this.#secret = current.rulebook.index.on(SecretOf.id);
  }

  record(
    module: Module,
    emission: Emission,
    wiring: Wiring,
    causes: readonly number[],
  ): LoggedEvent {
    const { transaction, queries } = this.current;
    const { events, start } = transaction;
    const n = start.lastEvent + events.length + 1;
    const type = wiring.id;
    const checked = this.trusting ? undefined : this.#checked(module, type, emission.data);
    const written = checked?.written ?? emission.data;
    const data = checked?.data ?? unchecked(written);
    if (wiring.guard.length) this.checkGuards(module, 'event', wiring, data);
    const { secretTo } = emission;
    const by = module.id;
    const event: LoggedEvent =
      secretTo === undefined
        ? { n, type, by, causes, data }
        : { n, type, by, causes, data, secretTo };
    if (secretTo === undefined) queries.untraced(() => this.#conceal(event, written));
    events.push(event);
    if (!this.trusting) transaction.authors.push(transaction.sponsor ?? module);
    transaction.claim(n);

    try {
      if (this.trusting && !start.borrowed) {
        this.fold.applyInPlace(start.slices, event, start.shared, queries.derived);
      } else {
        queries.derived = undefined;
        this.fold.apply(start.slices, event, !this.trusting);
      }
    } catch (error) {
      const { slice, message, cause } = error as ReducerError;
      const owner = this.current.rulebook.ownerOf({ kind: 'state', id: slice }) ?? module;
      this.current.blame.suspect(owner, `failed, as ${message}`, cause);
    }
    return event;
  }

  /** Blames a module that emits an event, or runs a step, as another module's `guard` forbids. */
  checkGuards(actor: Module, kind: 'event' | 'step', { id, guard }: Wiring, data: unknown): void {
    const { blame, transaction, queries } = this.current;
    for (const { module, run, alone, targets } of guard) {
      if (module === actor || targets[0]?.kind !== kind) continue;
      const [rule, provider] = transaction.standIn ?? [];
      if (alone && rule === actor && provider === module) continue;
      let why: unknown;
      try {
        why = run(data as never, queries.view as never);
      } catch (error) {
        blame.threw(module, `guarding "${id}"`, error);
      }
      if (!why) continue;
      const deed = (): string =>
        kind === 'step' ? `ran "${id}" wrongly` : `emitted "${id}" out of place`;
      const reason = alone ? 'it is for that module alone to emit.' : why;
      blame.on(actor, `${deed()}, says ${module.id}: ${reason}`);
    }
  }

  #conceal(event: LoggedEvent, written: Data): void {
    const { transaction, rulebook, queries } = this.current;
    const { view } = queries;
    const asked = { type: event.type, data: event.data };
    const hidden = queries.firstAnswer(this.#hidden, asked) as Hidden | undefined;
    const keeper = queries.firstAnswer(this.#secret, asked) as string | undefined;
    if (hidden?.size) {
      // The module that called a step may have supplied the words.
      const sponsor = transaction.sponsor?.id ?? event.by;
      Object.assign(event, secrecyOf(rulebook, view, event, { written, sponsor, hidden, keeper }));
    } else if (keeper !== undefined) Object.assign(event, { secretTo: keeper });
  }

  /** A payload as its schema makes it, and as the log will hold it. */
  #checked(module: Module, type: string, data: Data): { written: Data; data: Data } {
    const { blame, rulebook } = this.current;
    const schema =
      rulebook.events.get(type)?.schema ??
      blame.on(
        module,
        `emitted "${type}", which no loaded module defines. List it in "defines", or its module in "requires".`,
      );
    try {
      const parsed = schema.safeParse(data);
      if (parsed.success) return { written: parsed.data as Data, data: plain(parsed.data as Data) };
    } catch (error) {
      return blame.on(module, `emitted an invalid "${type}": ${messageOf(error)}.`);
    }
    const problems = (): string => problemsIn(schema, data).map(showProblem).join(' ');
    return blame.on(module, `emitted an invalid "${type}": ${problems()}`);
  }
}
