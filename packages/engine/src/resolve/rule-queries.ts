import { LogError } from 'enfilade/event-log';
import type { Slices } from 'enfilade/reducer';
import type { BoundHook } from '../load/hook-index.ts';
import type { Rulebook } from '../load/rulebook.ts';
import type { Objection, View } from '../plugin/context.ts';
import type { Frozen } from '../plugin/frozen.ts';
import type { TokenRef } from '../plugin/hooks.ts';
import {
  signed,
  type Adjustment,
  type Modifier,
  type Point,
  type Reckoning,
} from '../plugin/points.ts';
import type { StateRef } from '../plugin/state.ts';
import { unmarked } from '../units/marks.ts';
import { sketch, THROWING, type Blame } from './blame.ts';
import { Derived } from './derived.ts';
import type { Consultation, Tracer } from './failure.ts';

type Asking = (subject: unknown, view: View) => unknown;

const isAdjustment = (value: unknown): value is Adjustment => {
  const { amount, reason } = (value ?? {}) as Partial<Adjustment>;
  return Number.isFinite(amount) && typeof reason === 'string' && reason !== '';
};

function consultation({ module, kind }: BoundHook, on: string, answer: string): Consultation {
  return { rule: module.id, hook: kind, on, answer };
}

const inWords = (modifiers: readonly Modifier[]): string =>
  modifiers.map(({ amount, reason }) => `${signed(amount)} ${unmarked(reason)}`).join(', ') ||
  'no change';

/** Puts checks, queries and points to the modules, about one state. */
export class RuleQueries {
  trace: Tracer | undefined;
  /** The cache of `derive`. Whoever changes the slices or the sender must drop it, or tell it. */
  derived: Derived | undefined;
  readonly view: { -readonly [Field in keyof View]: View[Field] } = {
    read: <Value>(state: StateRef<Value>) => {
      const id = this.rulebook.taken.idOf(state);
      const slice = this.slices[id];
      this.derived?.noteRead(id);
      if (typeof slice === 'object' || Object.hasOwn(this.slices, id))
        return slice as Frozen<Value>;
      const misuse = `No loaded module keeps the state "${id}". Load the one that does.`;
      throw new LogError(misuse);
    },
    ask: (query, input) => this.#answers(query, input),
    get: (query, input) => query.combine(this.#answers(query, input)),
    objection: (check, subject) => {
      const id = this.rulebook.taken.idOf(check);
      return this.objection(this.rulebook.hooksOn(id).veto, id, subject);
    },
    reckon: (point, subject, base) => this.#reckon(point, subject, base),
    // A trace lists every hook that a result rests on, each time.
    derive: (work, subject) =>
      this.keepsDerived && !this.trace
        ? (this.derived ??= new Derived()).of(work, this.view, subject)
        : work(this.view, subject),
    sender: undefined,
    player: undefined,
    ordered: undefined,
    viewer: undefined,
  };

  constructor(
    private readonly rulebook: Rulebook,
    public slices: Slices,
    private readonly keepsDerived: boolean,
    private readonly blame: Blame = THROWING,
  ) {}

  objection(vetoes: readonly BoundHook[], id: string, subject: unknown): Objection | undefined {
    for (const hook of vetoes) {
      const reason = this.#consult(hook, id, subject);
      this.trace?.(consultation(hook, id, unmarked(`${reason ?? 'allows'}`)));
      if (reason === undefined) continue;
      if (typeof reason === 'string' && reason)
        return { rule: hook.module.id, reason: this.#given(reason) };
      this.blame.on(
        hook.module,
        `answered "${id}" with ${sketch(reason)}. A veto gives its reason as text, or undefined to allow.`,
      );
    }
    return undefined;
  }

  /** Asks what a trace leaves out, since the engine asks it of every order or event. */
  untraced<Result>(ask: (view: View) => Result): Result {
    const { trace } = this;
    this.trace = undefined;
    const result = ask(this.view);
    this.trace = trace;
    return result;
  }

  /** A reason keeps its marks only within a command, which takes them off as it ends. */
  #given(reason: string): string {
    return this.blame === THROWING ? unmarked(reason) : reason;
  }

  #consult({ module, run }: BoundHook, id: string, subject: unknown): unknown {
    try {
      return (run as Asking)(subject, this.view);
    } catch (error) {
      return this.blame.threw(module, `answering "${id}"`, error);
    }
  }

  #answers<Answer>(query: TokenRef, input: unknown): Answer[] {
    const id = this.rulebook.taken.idOf(query);
    let answers: Answer[] | undefined;
    for (const hook of this.rulebook.hooksOn(id).answer) {
      const answer = this.#consult(hook, id, input);
      // Most queries have one answer, and a list that grows from nothing takes room for 17.
      if (answer !== undefined && !answers?.push(answer as Answer)) answers = [answer as Answer];
      this.trace?.(consultation(hook, id, answer === undefined ? 'passes' : sketch(answer)));
    }
    return answers ?? [];
  }

  #reckon(point: Point<unknown>, subject: unknown, base: number): Reckoning {
    const id = this.rulebook.taken.idOf(point);
    const modifiers: Modifier[] = [];
    for (const hook of this.rulebook.hooksOn(id).modify) {
      const answer = this.#consult(hook, id, subject);
      const before = modifiers.length;
      if (Array.isArray(answer)) modifiers.push(...answer.map((each) => this.#sign(hook, each)));
      else if (answer !== undefined) modifiers.push(this.#sign(hook, answer));
      this.trace?.(consultation(hook, id, inWords(modifiers.slice(before))));
    }
    return {
      point: id,
      basis: point.basis,
      base,
      modifiers,
      total: point.combine(base, modifiers),
    };
  }

  #sign({ module, targets }: BoundHook, answer: unknown): Modifier {
    if (isAdjustment(answer))
      return { ...answer, reason: this.#given(answer.reason), rule: module.id };
    return this.blame.on(
      module,
      `modified "${targets[0]?.id}" with ${sketch(answer)}. Give { amount, reason }, or undefined for no change.`,
    );
  }
}

/** A state that rules can be asked about, outside any command. A `derived` must be told of any change. */
export function viewOf(
  rulebook: Rulebook,
  slices: Slices,
  viewer?: string,
  derived?: Derived,
): View {
  const queries = new RuleQueries(rulebook, slices, derived !== undefined);
  queries.derived = derived;
  queries.view.viewer = viewer;
  return queries.view;
}
