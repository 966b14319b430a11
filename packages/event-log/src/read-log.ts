import { follows, hashOf, isSealed, NO_HASH } from './chain.ts';
import { FORMAT, type Header } from './entries.ts';
import { linesOf, type Lines } from './lines.ts';
import { LogError } from './log-error.ts';
import { Log } from './log.ts';
import { isHeader, recordOn } from './shapes.ts';

/** Where a log stops being whole. */
export interface Flaw {
  /** `torn`: the last line was cut short. `damaged`: a line was changed, lost or added. */
  readonly kind: 'torn' | 'damaged';
  readonly line: number;
  readonly message: string;
}

/** All that precedes a log's first flaw, and the flaw. */
export interface Salvage {
  readonly log: Log;
  readonly flaw?: Flaw;
}

function headerOn(line: string, lineNumber: number): Header {
  const { enfilade: format, ...header } = recordOn(line) ?? {};
  if (typeof format === 'number' && format > FORMAT) {
    throw new LogError(
      `This log is in format ${format}, and this release reads up to format ${FORMAT}. Upgrade Enfilade to open it.`,
      lineNumber,
    );
  }
  if (format === FORMAT && follows(line, NO_HASH) && isHeader(header)) return header;
  throw new LogError(
    format !== undefined || line.startsWith('{"enfilade"')
      ? 'The header of this log was changed or cut short. Restore the file from a copy.'
      : 'This is not an Enfilade log, which is UTF-8 text that starts with {"enfilade":. Check that this is the file you meant, and that it is saved as UTF-8.',
    lineNumber,
  );
}

function nextFilled(lines: Lines, from: number): number {
  let index = from;
  while (index < lines.count && lines.at(index) === '') index++;
  return index;
}

function flawAt(lines: Lines, index: number, whole: number): Flaw {
  const line = index + 1;
  const kept = whole === 0 ? 'Only the header is whole' : `Commands 1 to ${whole} are whole`;
  if (!isSealed(lines.at(index)) && nextFilled(lines, index + 1) === lines.count) {
    return { kind: 'torn', line, message: `The log is cut off in its last line. ${kept}.` };
  }
  return {
    kind: 'damaged',
    line,
    message: `This line does not match its hash: it was changed, or a line before it was lost. ${kept}. Restore the file from a copy, or fork it at command ${whole}.`,
  };
}

/** Reads a log as far as its hash chain holds. Throws a `LogError` if the header is unusable. */
export function salvageLog(source: string | Uint8Array): Salvage {
  const lines = linesOf(source);
  const first = nextFilled(lines, 0);
  if (first === lines.count) throw new LogError('The file is empty. Restore it from a copy.');
  const header = headerOn(lines.at(first), first + 1);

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

  const log = new Log(header, {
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
