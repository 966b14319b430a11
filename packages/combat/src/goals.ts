import {
  defineFields,
  optional,
  type AnyFields,
  type Form,
  type Schema,
  type Shape,
  type View,
} from 'enfilade/engine';
import type { Vessel } from './forms.ts';
import { shipName } from './schemas.ts';

/** How a kind of goal is judged. `side` is the one that has it. */
export interface GoalRule<Subject> {
  /** When it holds, in a sentence. */
  readonly about: string;
  /** Gives `undefined` where a side's view does not show enough to say. */
  holds(subject: Subject, view: View, side: string): boolean | undefined;
  /** How near it is until it holds, from 0 to 0.9. Left out, 0. */
  progress?(subject: Subject, view: View, side: string): number;
  /** The words that follow its subject once it holds: `is captured`. */
  readonly met: string;
  /** That it can hold only when time is up. */
  readonly atEnd?: boolean;
  /** That it holds of a ship that has yet to arrive. */
  readonly beforeArrival?: boolean;
}

/** A kind of goal, as a module `defines` it. It does nothing unless `victory` is loaded. */
export interface GoalKind extends AnyFields {
  readonly name: string;
  readonly shape: Shape;
  /** Its subject is a vessel, unless it `takes` some other value. */
  readonly rule: GoalRule<unknown> & { readonly takes?: Schema };
}

/** One goal of a side. Each kind is a field of it, which `defineGoal` adds. */
export const GoalForm: Form<'goal'> = { kind: 'form', id: 'goal', shape: {} };

/** Defines a goal, such as `capture: SHIP`. It names a ship, unless it `takes` a word or a number. */
export function defineGoal<Value extends string | number>(
  name: string,
  rule: GoalRule<Value> & { readonly takes: Schema<Value> },
): GoalKind;
export function defineGoal(name: string, rule: GoalRule<Vessel>): GoalKind;
export function defineGoal(name: string, rule: GoalKind['rule']): GoalKind {
  const shape = { [name]: optional(rule.takes ?? shipName, rule.about) };
  return { ...defineFields(GoalForm, shape), name, shape, rule };
}
