import { LogError } from 'enfilade/event-log';
import type { Slices } from 'enfilade/reducer';
import type { BoundHook, Wiring } from '../load/hook-index.ts';
import type { Rulebook } from '../load/rulebook.ts';
import { combine } from '../plugin/combine.ts';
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
import type { Query } from '../plugin/queries.ts';
import type { Link } from '../plugin/link.ts';
import type { StateRef } from '../plugin/state.ts';
import { unmarked } from '../units/marks.ts';
import { sketch, THROWING, type Blame } from './blame.ts';
import { Derived, type Source, type Speaker } from './derived.ts';
import type { Consultation, Tracer } from './failure.ts';
import { watched } from './watched.ts';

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

export const NOBODY: Speaker = { sender: undefined, player: undefined, ordered: undefined };

/** Puts checks, queries and points to the modules, about one state. */
export class RuleQueries {
  trace: Tracer | undefined;
  /** The cache of `derive`. Whoever changes the slices must drop it, or tell it. */
  derived: Derived | undefined;
  #speaker = NOBODY;
  readonly view: { -readonly [Field in keyof View]: View[Field] } = {
    read: <Value>(state: StateRef<Value>) => {
      const { derived } = this;
      const source = state.link?.foundBy(derived, state) as Source | undefined;
      return (source ? derived?.read(source) : this.#read(state)) as Frozen<Value>;
    },
    ask: (query, input) => this.#answers(query, input),
    get: (query, input) => this.#get(query, input),
    objection: (check, subject) => {
      const { veto, id } = this.#wiringOf(check);
      return this.objection(veto, id, subject);
    },
    reckon: (point, subject, base) => this.#reckon(point, subject, base),
    derive: (work, subject) => this.#derive(work, subject),
    sender: undefined,
    player: undefined,
    ordered: undefined,
    viewer: undefined,
  };
  #watched: View | undefined;
  /** The view that hooks are given. */
  #shown: View = this.view;

  constructor(
    private readonly rulebook: Rulebook,
    public slices: Slices,
    private readonly keepsDerived: boolean,
    private readonly blame: Blame = THROWING,
  ) {}

  /** Says whose order is being judged, and in whose view. */
  speakFor(speaker: Speaker, viewer: string | undefined): void {
    if (viewer !== this.view.viewer) this.#watched = undefined;
    this.#speaker = speaker;
    this.view.viewer = viewer;
    this.view.sender = speaker.sender;
    this.view.player = speaker.player;
    this.view.ordered = speaker.ordered;
  }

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

  /** The first answer to a query, from either end. It is never traced. */
  firstAnswer({ id, answer: hooks }: Wiring, input: unknown, backward = false): unknown {
    let answer: unknown;
    for (let at = 0; answer === undefined && at < hooks.length; at++) {
      answer = this.#consult(hooks[backward ? hooks.length - 1 - at : at] as BoundHook, id, input);
    }
    return answer;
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
      return (run as Asking)(subject, this.#shown);
    } catch (error) {
      return this.blame.threw(module, `answering "${id}"`, error);
    }
  }

  #wiringOf(token: TokenRef & { readonly link?: Link | undefined }): Wiring {
    const { rulebook } = this;
    const known = token.link?.foundBy(rulebook, token) as Wiring | undefined;
    if (known) return known;
    const wiring = rulebook.index.on(rulebook.taken.idOf(token));
    token.link?.note(rulebook, token, wiring);
    return wiring;
  }

  #read(state: StateRef<unknown>): unknown {
    const { derived, slices } = this;
    const id = this.rulebook.taken.idOf(state);
    const slice = slices[id] as object;
    if (typeof slice !== 'object' && !Object.hasOwn(slices, id)) {
      const misuse = `No loaded module keeps the state "${id}". Load the one that does.`;
      throw new LogError(misuse);
    }
    if (!derived) return slice;
    const source = derived.sourceOf(id, slice);
    state.link?.note(derived, state, source);
    return derived.read(source);
  }

  #derive<Subject, Result>(
    work: (view: View, subject: Subject) => Result,
    subject: Subject,
  ): Result {
    // A trace lists every hook that a result rests on, each time.
    if (!this.keepsDerived || this.trace) return work(this.view, subject);
    const derived = (this.derived ??= new Derived());
    const kept = derived.find(work, subject, this.#speaker);
    if (kept) return kept.result as Result;
    const outer = this.#shown;
    this.#shown = this.#watched ??= watched(this.view, () => {
      this.derived?.noteSpeaker(this.#speaker);
      return this.#speaker;
    });
    try {
      return derived.keep(work, this.#shown, subject).result as Result;
    } finally {
      this.#shown = outer;
    }
  }

  /** Where one answer is all that counts, no module is asked beyond it. A trace lists them all. */
  #get<Input, Answer, Result>(query: Query<Input, Answer, Result>, input: Input): Result {
    const how: unknown = query.combine;
    const backward = how === combine.last;
    if (this.trace || !(backward || how === combine.first)) {
      return query.combine(this.#answers(query, input));
    }
    return this.firstAnswer(this.#wiringOf(query), input, backward) as Result;
  }

  #answers<Answer>(query: TokenRef, input: unknown): Answer[] {
    const { id, answer: hooks } = this.#wiringOf(query);
    let answers: Answer[] | undefined;
    for (const hook of hooks) {
      const answer = this.#consult(hook, id, input);
      // Most queries have one answer, and a list that grows from nothing takes room for 17.
      if (answer !== undefined && !answers?.push(answer as Answer)) answers = [answer as Answer];
      this.trace?.(consultation(hook, id, answer === undefined ? 'passes' : sketch(answer)));
    }
    return answers ?? [];
  }

  #reckon(point: Point<unknown>, subject: unknown, base: number): Reckoning {
    const { id, modify } = this.#wiringOf(point);
    const modifiers: Modifier[] = [];
    for (const hook of modify) {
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
    if (isAdjustment(answer)) {
      return { ...answer, reason: this.#given(answer.reason), rule: module.id };
    }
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
  speaker = NOBODY,
): View {
  const queries = new RuleQueries(rulebook, slices, derived !== undefined);
  queries.derived = derived;
  queries.speakFor(speaker, viewer);
  return queries.view;
}
