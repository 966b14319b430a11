import { LogError, messageOf } from 'enfilade/event-log';
import type { Slices } from 'enfilade/reducer';
import type { BoundHook, Module, Rulebook } from '../load/rulebook.ts';
import type { Objection, View } from '../plugin/context.ts';
import type { Frozen } from '../plugin/frozen.ts';
import {
  signed,
  type Adjustment,
  type Modifier,
  type Point,
  type Reckoning,
} from '../plugin/points.ts';
import type { Check, Query } from '../plugin/questions.ts';
import type { StateRef } from '../plugin/state.ts';
import { RuleError, type Consultation, type Fault } from './failure.ts';

/** Hears of each rule that is consulted. */
export type Tracer = (consultation: Consultation) => void;

type Asking = (subject: unknown, view: View) => unknown;

const isAdjustment = (value: unknown): value is Adjustment => {
  const { amount, reason } = (value ?? {}) as Partial<Adjustment>;
  return Number.isFinite(amount) && typeof reason === 'string' && reason !== '';
};

/** A value in a message about a module's mistake. */
export function sketch(value: unknown): string {
  if (typeof (value as Partial<Promise<unknown>> | undefined)?.then === 'function') {
    return 'a promise';
  }
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object') return typeof value === 'string' ? `"${value}"` : String(value);
  try {
    return JSON.stringify(value).slice(0, 120);
  } catch {
    return 'an object';
  }
}

/** Puts questions to the modules about one state. */
export class Inquiry {
  readonly view: View & { sender?: string | undefined } = {
    read: <Value>({ id }: StateRef<Value>) => {
      if (Object.hasOwn(this.slices, id)) return this.slices[id] as Frozen<Value>;
      throw new LogError(`No loaded module keeps the state "${id}". Load the one that does.`);
    },
    ask: (query, input) => this.#ask(query, input),
    objection: (check: Check<unknown>, subject) => this.objection('veto', check.id, subject),
    reckon: (point, subject, base) => this.#reckon(point, subject, base),
  };
  protected trace: Tracer | undefined;

  constructor(
    readonly rulebook: Rulebook,
    protected slices: Slices,
  ) {}

  protected objection(kind: 'veto' | 'vet', id: string, subject: unknown): Objection | undefined {
    for (const hook of this.rulebook.hooks(kind, id)) {
      const reason = this.#consult(hook, id, subject);
      this.trace?.({ rule: hook.module.id, hook: 'veto', on: id, answer: `${reason ?? 'allows'}` });
      if (reason === undefined) continue;
      if (typeof reason === 'string' && reason) return { rule: hook.module.id, reason };
      this.blame(
        hook.module,
        `answered "${id}" with ${sketch(reason)}. A veto gives its reason as text, or undefined to allow.`,
      );
    }
    return undefined;
  }

  /** Stops on a module's mistake. The message goes on from the module's name. */
  protected blame(module: Module, mistake: string, cause?: unknown): never {
    const fault: Fault = { status: 'fault', rule: module.id, message: `${module.id} ${mistake}` };
    return this.fault(cause === undefined ? fault : { ...fault, cause });
  }

  /** Stops on what may be this module's mistake, or that of whoever gave it its input. */
  protected suspect(module: Module, mistake: string, cause?: unknown): never {
    return this.blame(module, mistake, cause);
  }

  protected fault(fault: Fault): never {
    throw new RuleError(fault);
  }

  protected threw(module: Module, doing: string, error: unknown): never {
    if ((error as Partial<Error> | undefined)?.name === 'RuleError') throw error;
    return this.suspect(module, `threw while ${doing}: ${messageOf(error)}`, error);
  }

  #consult({ module, run }: BoundHook, id: string, subject: unknown): unknown {
    try {
      return (run as Asking)(subject, this.view);
    } catch (error) {
      return this.threw(module, `answering "${id}"`, error);
    }
  }

  #ask<Answer>({ id }: Query<unknown, Answer>, input: unknown): Answer[] {
    const answers: Answer[] = [];
    for (const hook of this.rulebook.hooks('answer', id)) {
      const answer = this.#consult(hook, id, input);
      if (answer !== undefined) answers.push(answer as Answer);
      this.trace?.({
        rule: hook.module.id,
        hook: 'answer',
        on: id,
        answer: answer === undefined ? 'passes' : sketch(answer),
      });
    }
    return answers;
  }

  #reckon(point: Point<unknown>, subject: unknown, base: number): Reckoning {
    const { id, basis } = point;
    const modifiers: Modifier[] = [];
    for (const hook of this.rulebook.hooks('modify', id)) {
      const answer = this.#consult(hook, id, subject);
      const before = modifiers.length;
      if (Array.isArray(answer)) modifiers.push(...answer.map((each) => this.#sign(hook, each)));
      else if (answer !== undefined) modifiers.push(this.#sign(hook, answer));
      this.trace?.({
        rule: hook.module.id,
        hook: 'modify',
        on: id,
        answer:
          modifiers
            .slice(before)
            .map(({ amount, reason }) => `${signed(amount)} ${reason}`)
            .join(', ') || 'no change',
      });
    }
    return { point: id, basis, base, modifiers, total: point.combine(base, modifiers) };
  }

  #sign({ module, targets }: BoundHook, answer: unknown): Modifier {
    if (isAdjustment(answer)) return { ...answer, rule: module.id };
    return this.blame(
      module,
      `modified "${targets[0]?.id}" with ${sketch(answer)}. Give { amount, reason }, or undefined for no change.`,
    );
  }
}
