import type { Data } from 'enfilade/event-log';
import { OptionProblems, SetupProblems } from '../plugin/built-in.ts';
import type { View } from '../plugin/context.ts';
import { viewOf } from '../resolve/rule-queries.ts';
import { plain } from './plain.ts';
import { problemsIn, SetupError, type Problem } from './problems.ts';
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

/** Throws if the options of the modules that join a battle do not fit it as it stands. */
export function insistOnOptions(
  rulebook: Rulebook,
  state: View,
  joining?: readonly string[],
): void {
  const problems = rulebook.hooks('answer', OptionProblems.id).flatMap(({ module, run }) => {
    if (joining && !joining.includes(module.id)) return [];
    const ask = run as (input: void, view: View) => readonly Problem[] | undefined;
    return (ask(undefined, state) ?? []).map(({ path, message }) => ({
      path: ['rules', module.index, module.id, ...path],
      message,
    }));
  });
  if (problems.length) throw new SetupError(problems);
}
