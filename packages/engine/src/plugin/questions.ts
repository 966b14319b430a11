import type { Data } from 'enfilade/event-log';
import type { Problem } from '../load/problems.ts';

/** A yes-or-no question that any module may `veto`. */
export interface Check<Subject> {
  readonly kind: 'check';
  readonly id: string;
  readonly about: string;
  readonly '~subject'?: Subject;
}

/** Defines a check. Asking it changes nothing, so previews can ask too. */
export function defineCheck<Subject>(id: string, about = ''): Check<Subject> {
  return { kind: 'check', id, about };
}

/** A question about the state that any module may `answer`. */
export interface Query<Input, Answer> {
  readonly kind: 'query';
  readonly id: string;
  readonly about: string;
  readonly '~types'?: { readonly input: Input; readonly answer: Answer };
}

/** Defines a query. A replay can ask it too, since answers only read state. */
export function defineQuery<Input, Answer>(id: string, about = ''): Query<Input, Answer> {
  return { kind: 'query', id, about };
}

/** The engine asks this to learn whether a side may give an order. */
export const SideOf = defineQuery<string, string>('side-of', 'The side that a unit belongs to.');

/** Asked before a battle starts, for mistakes that only a module's options bring to light. */
export const SetupProblems = defineQuery<Data, readonly Problem[]>(
  'setup-problems',
  'What is wrong with the setup, beyond what its schema finds. There is no state to read yet.',
);
