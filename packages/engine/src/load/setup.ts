import type { Data } from 'enfilade/event-log';
import { SetupProblems } from '../plugin/built-in.ts';
import { viewOf } from '../resolve/rule-queries.ts';
import { plain } from './plain.ts';
import { problemsIn, SetupError } from './problems.ts';
import type { Rulebook } from './rulebook.ts';

/** The setup as a log's header holds it: checked, with every default filled in. */
export function parseSetup(rulebook: Rulebook, given: unknown): Data {
  const schema = rulebook.setup;
  const parsed = schema.safeParse(given);
  if (!parsed.success) throw new SetupError(problemsIn(schema, given));
  const setup = plain(parsed.data as Data);
  const problems = viewOf(rulebook, {}).get(SetupProblems, setup);
  if (problems.length) throw new SetupError(problems);
  return setup;
}
