import type { Data } from 'enfilade/event-log';
import { Fold } from 'enfilade/reducer';
import { SetupProblems } from '../plugin/questions.ts';
import { Inquiry } from '../resolve/inquiry.ts';
import { plain } from './plain.ts';
import { problemsIn, SetupError } from './problems.ts';
import type { Rulebook } from './rulebook.ts';

/** The setup as a log's header holds it: checked, with every default filled in. */
export function parseSetup(rulebook: Rulebook, given: unknown): Data {
  const schema = rulebook.setup;
  const parsed = schema.safeParse(given);
  if (!parsed.success) throw new SetupError(problemsIn(schema, given));
  const setup = plain(parsed.data as Data);
  const problems = new Inquiry(rulebook, {}).view.ask(SetupProblems, setup).flat();
  if (problems.length) throw new SetupError(problems);
  return setup;
}

/** The fold of these modules' slices. */
export function foldOf(rulebooks: readonly Rulebook[]): Fold {
  const rules = rulebooks.flatMap(({ modules }) => modules.map(({ rule }) => rule));
  const slices = rules.flatMap(({ defines }) => defines.filter((token) => token.kind === 'state'));
  return new Fold([...new Map(slices.map((slice) => [slice.id, slice])).values()]);
}
