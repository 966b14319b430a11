import { follows, hashOf, NO_HASH } from './chain.ts';
import type { Header } from './entries.ts';
import { flawAt, manglingAt, type Flaw } from './flaws.ts';
import { excessOf } from './limits.ts';
import { nonBlankFrom, linesOf, type Lines } from './lines.ts';
import { LogError } from './log-error.ts';
import { Log } from './log.ts';
import { fromLaterRelease, isFormat, isHeader, recordOn } from './shapes.ts';

/** All that precedes a log's first flaw, and the flaw. */
export interface Salvage {
  readonly log: Log;
  readonly flaw?: Flaw;
}

function headerAt(lines: Lines, index: number): [Header, format: number] {
  const refuse = (message: string): never => {
    throw new LogError(message, index + 1);
  };
  const line = lines.at(index);
  const excess = excessOf(line);
  if (excess) refuse(`This line is ${excess}. Check that this is the file you meant.`);

  const record = recordOn(line);
  const later = fromLaterRelease(record);
  if (later) refuse(later);
  const { enfilade: format, ...header } = record ?? {};
  if (isFormat(format) && follows(line, NO_HASH) && isHeader(header)) return [header, format];
  return refuse(
    manglingAt(lines, index) ??
      (format !== undefined || line.startsWith('{"enfilade"')
        ? 'The header of this log was changed or cut short. Restore the file from a copy.'
        : 'This is not an Enfilade log, which is UTF-8 text that starts with {"enfilade":. Check that this is the file you meant, and that it is saved as UTF-8.'),
  );
}

/** Reads a log as far as its hash chain holds. Throws a `LogError` at a bad header or a limit. */
export function salvageLog(source: string | Uint8Array): Salvage {
  const lines = linesOf(source);
  const first = nonBlankFrom(lines, 0);
  if (first === lines.count) throw new LogError('The file is empty. Restore it from a copy.');
  const [header, format] = headerAt(lines, first);

  const whole = [first];
  let hash = hashOf(lines.at(first));
  let flaw: Flaw | undefined;
  for (let index = first + 1; index < lines.count && !flaw; index++) {
    const line = lines.at(index);
    if (follows(line, hash)) {
      whole.push(index);
      hash = hashOf(line);
    } else if (line !== '') {
      flaw = flawAt(lines, index, whole.length - 1);
    }
  }

  const log = new Log(header, format, {
    count: whole.length,
    at: (n) => lines.at(whole[n] ?? first),
    lineNumber: (n) => (whole[n] ?? first) + 1,
  });
  return flaw ? { log, flaw } : { log };
}

/** Reads a log that must be whole. Throws a `LogError` at the first flaw. */
export function readLog(source: string | Uint8Array): Log {
  const { log, flaw } = salvageLog(source);
  if (flaw) throw new LogError(flaw.message, flaw.line);
  return log;
}

/** The first line at which `later` departs from `earlier` (0: the header), if it does. */
export function departure(
  earlier: Pick<Log, 'length' | 'line'>,
  later: Pick<Log, 'length' | 'line'>,
): number | undefined {
  for (let n = 0; n <= earlier.length; n++) {
    if (n > later.length || later.line(n) !== earlier.line(n)) return n;
  }
  return undefined;
}
