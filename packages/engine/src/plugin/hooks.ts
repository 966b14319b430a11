import type { LoggedEvent } from 'enfilade/event-log';
import type { Observable } from 'rxjs';
import type { Context, View } from './context.ts';
import type { AnyEventType, EventType, PayloadOf } from './events.ts';
import type { Frozen } from './frozen.ts';
import type { OrderType } from './orders.ts';
import type { Call, Causes, Output, Script } from './output.ts';
import type { Phase } from './phases.ts';
import type { Adjustment, Point } from './points.ts';
import type { Check, Query } from './queries.ts';
import type { Step } from './steps.ts';
import type { Happening, Topic } from './topics.ts';

/** A token, by kind and id. */
export interface TokenRef {
  readonly kind: string;
  readonly id: string;
}

/** One thing that a module does. */
export interface Hook {
  readonly kind:
    | 'handle'
    | 'veto'
    | 'guard'
    | 'modify'
    | 'answer'
    | 'provide'
    | 'replace'
    | 'react'
    | 'when'
    | 'during';
  readonly targets: readonly TokenRef[];
  readonly run: (...args: never[]) => unknown;
  readonly alone?: boolean;
  readonly fallback?: boolean;
  /** An order or a field that it knows by name. If a plugin takes that name, the hook is left out. */
  readonly about?: { readonly owner: TokenRef; readonly field?: string | undefined };
}

/** What a step's body gives: its result, or a script or another call that leads to it. */
export type StepBody<Result> = Result | Script<Result> | Call<Result>;

/** Carries out an order. */
export function handle<Parsed>(
  order: OrderType<string, Parsed, unknown>,
  run: (order: Frozen<Parsed>, context: Context) => Output,
): Hook {
  return { kind: 'handle', targets: [order], run };
}

/** Forbids something by giving the reason, or allows it by giving `undefined`. */
export function veto<Subject>(
  check: Check<Subject>,
  run: (subject: Subject, view: View) => string | undefined,
): Hook;
export function veto<Parsed>(
  order: OrderType<string, Parsed, unknown>,
  run: (order: Frozen<Parsed>, view: View) => string | undefined,
): Hook;
export function veto(target: TokenRef, run: Hook['run']): Hook {
  return { kind: 'veto', targets: [target], run };
}

/**
 * Keeps other modules from emitting an event out of place, or running a step with bad input. If
 * `run` gives a reason, the command fails as their fault. With no `run`, the events may be emitted
 * only by this module, or by one that replaces a step of it.
 */
export function guard(events: readonly AnyEventType[]): Hook;
export function guard<Payload>(
  event: EventType<Payload>,
  run: (data: Frozen<Payload>, view: View) => string | undefined,
): Hook;
export function guard<Input>(
  step: Step<Input, unknown>,
  run: (input: Input, view: View) => string | undefined,
): Hook;
export function guard(targets: TokenRef | readonly TokenRef[], run?: Hook['run']): Hook {
  return { kind: 'guard', targets: [targets].flat(), run: run ?? (() => true), alone: !run };
}

/** Adjusts a value, with a reason, or leaves it by giving `undefined`. */
export function modify<Subject>(
  point: Point<Subject>,
  run: (subject: Subject, view: View) => Adjustment | readonly Adjustment[] | undefined,
): Hook {
  return { kind: 'modify', targets: [point], run };
}

/** Answers a query, or passes by giving `undefined`. */
export function answer<Input, const Answer>(
  query: Query<Input, Answer>,
  run: (input: Input, view: View) => NoInfer<Answer> | undefined,
): Hook {
  return { kind: 'answer', targets: [query], run };
}

/** Gives a step its usual procedure. Its owner's `fallback` runs only if no other module does so. */
export function provide<Input, Result>(
  step: Step<Input, Result>,
  run: (input: Input, context: Context) => StepBody<NoInfer<Result>>,
  { fallback = false }: { readonly fallback?: boolean } = {},
): Hook {
  return { kind: 'provide', targets: [step], run, fallback };
}

/**
 * Takes over a step. `original` runs the next module's replacement, in load order, or else the usual
 * procedure. Say `alone` if yours would silently undo another's, and the two then conflict at load.
 */
export function replace<Input, Result>(
  step: Step<Input, Result>,
  run: (
    input: Input,
    context: Context,
    original: (input: Input, causes?: Causes) => Call<Result>,
  ) => StepBody<NoInfer<Result>>,
  { alone = false }: { readonly alone?: boolean } = {},
): Hook {
  return { kind: 'replace', targets: [step], run, alone };
}

/**
 * Reacts to each event of a type, or to a topic, with what follows from it. It runs when its reply
 * is due, so it reads the state that earlier modules' replies have left.
 */
export function when<Payload>(
  happening: Happening<Payload>,
  run: (data: Frozen<Payload>, context: Context, event: LoggedEvent) => Output,
): Hook {
  return { kind: 'when', targets: [happening], run };
}

/** Acts in a phase, after the modules that are loaded earlier have. */
export function during<Input>(
  phase: Phase<Input>,
  run: (input: Input, context: Context) => Output,
): Hook {
  return { kind: 'during', targets: [phase], run };
}

type AnyHappening = AnyEventType | Topic<unknown>;

/**
 * Subscribes to a stream of events, or to a list of streams, and emits what follows. It is for a
 * rule that looks at several events together. The streams live for one command, and must be synchronous.
 */
export function react<Payload>(
  happening: Happening<Payload>,
  run: (event$: Observable<Frozen<Payload>>, context: Context) => Observable<Output>,
): Hook;
export function react<const Types extends readonly AnyHappening[]>(
  happenings: Types,
  run: (
    streams: { readonly [At in keyof Types]: Observable<PayloadOf<Types[At]>> },
    context: Context,
  ) => Observable<Output>,
): Hook;
export function react(events: AnyHappening | readonly AnyHappening[], run: Hook['run']): Hook {
  if (Array.isArray(events)) return { kind: 'react', targets: events, run };
  return {
    kind: 'react',
    targets: [events as AnyHappening],
    run: ([event$]: [never], context: never) => run(event$, context),
  };
}
