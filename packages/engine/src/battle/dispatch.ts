import type { Dispatch } from 'enfilade/event-log';
import * as z from 'zod/mini';
import { LIMITS } from '../limits.ts';
import { plain } from '../load/plain.ts';
import { problemsIn } from '../load/problems.ts';
import type { Rulebook } from '../load/rulebook.ts';
import { invalid, type Failure } from '../resolve/failure.ts';
import { parseOrder } from '../resolve/parse-order.ts';
import { askProblems } from './terms.ts';
import { defined } from './lines.ts';
import type { SendOptions } from './outcome.ts';

const text = z.optional(z.string().check(z.maxLength(LIMITS.note)));
const listsOf = (value: z.ZodMiniType): z.ZodMiniType =>
  z.optional(z.record(z.string(), z.array(value)));

const EXTRAS = z.object({
  rolls: listsOf(z.number()),
  choices: listsOf(z.union([z.string(), z.number()])),
  table: z.optional(z.union([z.literal('all'), z.array(z.string())])),
  ask: z.optional(z.array(z.string())),
  note: text,
  key: text,
});

/** An order and all that came with it, checked, and as a log would hold them. */
export function dispatchOf(
  rulebook: Rulebook,
  name: string,
  input: unknown,
  { side, player, note, key, rolls, choices, table, ask }: SendOptions,
): Dispatch | Failure {
  const bare = (note ?? key ?? rolls ?? choices ?? table ?? ask) === undefined;
  if (!bare) {
    const problems = problemsIn(EXTRAS, { note, key, rolls, choices, table, ask });
    if (!problems.length) problems.push(...askProblems(rulebook, ask));
    if (problems.length) return invalid(problems);
  }
  const parsed = parseOrder(rulebook, name, input);
  if (parsed.status !== 'parsed') return parsed;
  const sent = defined({ order: parsed.order, data: parsed.data, side, player });
  // A side is asked only for the dice that the log itself leaves to the table.
  const asked = side === undefined ? table : undefined;
  return bare ? sent : { ...sent, ...plain({ note, rolls, choices, table: asked, ask }) };
}
