import { counted } from 'enfilade/combat';
import type { Entry, ReadonlyLog } from 'enfilade/event-log';

/** The kind of each entry after a position. */
export const kindsAfter = (log: ReadonlyLog, position: number): Entry['kind'][] =>
  Array.from({ length: log.length - position }, (_, at) =>
    log.isCommand(position + at + 1) ? 'command' : log.entry(position + at + 1).kind,
  );

/** Such as "3 commands". If no command among them has finished, it counts answers or questions. */
export function entriesInWords(kinds: readonly Entry['kind'][]): string {
  const count = (...wanted: string[]): number =>
    kinds.filter((kind) => wanted.includes(kind)).length;
  const commands = kinds.length - count('question', 'answer', 'resume');
  const step = commands ? undefined : ['answer', 'question'].find((kind) => count(kind));
  return step ? counted(count(step), step) : counted(commands, 'command');
}
