import { LogError, salvageLog, type Log } from 'enfilade/event-log';

/** A battle's log as its store gave it, less any torn last line. */
export function storedLog(source: string | Uint8Array | undefined): Log {
  if (source === undefined) throw new LogError('Its log is missing. Restore it from a copy.');
  const { log, flaw } = salvageLog(source);
  if (flaw && flaw.kind !== 'torn') throw new LogError(flaw.message, flaw.line);
  return log;
}
