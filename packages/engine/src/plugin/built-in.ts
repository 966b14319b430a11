import type { Data } from 'enfilade/event-log';
import type { Problem } from '../load/problems.ts';
import { combine } from './combine.ts';
import { defineQuery } from './queries.ts';

/** The engine asks this to learn whether a side may give an order. */
export const SideOf = defineQuery<string, string>(
  'side-of',
  'The side that a unit belongs to.',
).combinedBy(combine.first);

/** Asked before a battle starts, for mistakes that only a module's options bring to light. */
export const SetupProblems = defineQuery<Data, readonly Problem[]>(
  'setup-problems',
  'What is wrong with the setup, beyond what its schema finds. There is no state to read yet.',
).combinedBy(combine.list);

/** What every battle has, whatever its modules. */
export const ENGINE_TOKENS = [SideOf, SetupProblems];
