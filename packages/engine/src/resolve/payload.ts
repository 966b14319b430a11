import { messageOf, type Data } from 'enfilade/event-log';
import { plain } from '../load/plain.ts';
import { problemsIn, showProblem } from '../load/problems.ts';
import type { Rulebook } from '../load/rulebook.ts';
import type { Emission } from '../plugin/output.ts';

/** A payload as the log will hold it, or else its emitter's mistake in words. */
export function checkPayload({ events }: Rulebook, { type, data }: Emission): Data | string {
  const schema = events.get(type)?.schema;
  if (!schema) {
    return `emitted "${type}", which no loaded module defines. List it in "defines", or its module in "requires".`;
  }
  try {
    const parsed = schema.safeParse(data);
    if (parsed.success) return plain(parsed.data as Data);
    return `emitted an invalid "${type}": ${problemsIn(schema, data).map(showProblem).join(' ')}`;
  } catch (error) {
    return `emitted an invalid "${type}": ${messageOf(error)}.`;
  }
}
