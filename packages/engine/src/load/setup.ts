import type { Data } from 'enfilade/event-log';
import { Fold } from 'enfilade/reducer';
import type { AnyRule } from '../plugin/rule.ts';
import { plain } from './plain.ts';
import { problemsIn, SetupError } from './problems.ts';
import type { Rulebook } from './rulebook.ts';

/** The setup as a log's header holds it: checked, with every default filled in. */
export function parseSetup({ setup: schema }: Rulebook, setup: unknown): Data {
  const parsed = schema.safeParse(setup);
  if (!parsed.success) throw new SetupError(problemsIn(schema, setup));
  return plain(parsed.data as Data);
}

/** The fold of these modules' slices. */
export function foldOf(rules: readonly AnyRule[]): Fold {
  const slices = rules.flatMap(({ defines }) => defines.filter((token) => token.kind === 'state'));
  return new Fold([...new Map(slices.map((slice) => [slice.id, slice])).values()]);
}
