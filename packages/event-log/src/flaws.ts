import { isSealed } from './chain.ts';
import { excessOf } from './limits.ts';
import { nonBlankFrom, type Lines } from './lines.ts';
import { recordOn } from './shapes.ts';

/** Where a log stops being whole. */
export interface Flaw {
  /** `torn`: the last line was cut short. `damaged`: a line was changed, lost or added. */
  readonly kind: 'torn' | 'damaged';
  readonly line: number;
  readonly message: string;
}

const NEARLY_SEALED = /,"hash":"[0-9a-f]{16}"./;

/** Whether this is the last line, and was not written to its end. */
export function isTorn(lines: Lines, index: number): boolean {
  if (nonBlankFrom(lines, index + 1) < lines.count) return false;
  const line = lines.at(index);
  // What has a newline after a whole hash was written to its end, and changed since.
  if (!isSealed(line)) return index === lines.count - 1 || !NEARLY_SEALED.test(line.slice(-40));
  // A cut can fall just after a payload's own field named "hash", and so look like a seal.
  return index === lines.count - 1 && !excessOf(line) && !recordOn(line);
}

const CONFLICT_MARKER = /^([<=>|])\1{6}( |$)/;
const LINE_OPENING = /^\{"(enfilade|kind)":/;

/** What mail, git or an editor did to a line, and how to undo it, if that can be told. */
export function manglingAt(lines: Lines, index: number): string | undefined {
  const line = lines.at(index);
  if (CONFLICT_MARKER.test(line)) {
    return 'This line is a git conflict marker: two copies of the log went on separately, and cannot be merged. Keep one with git checkout --ours or --theirs, and send the orders of the other again.';
  }
  if (/^>[> ]{0,40}\{"/.test(line)) {
    return 'This line was quoted with ">", as in a reply to a mail. Have the log sent again as an attachment.';
  }
  const next = lines.at(nonBlankFrom(lines, index + 1));
  if (line === '{' && /^"(enfilade|kind)":/.test(next)) {
    return 'This line was spread over several by a JSON formatter, and a log must keep its exact text. Undo the formatting, or restore the file from a copy.';
  }
  if (LINE_OPENING.test(line) && !isSealed(line) && next && !LINE_OPENING.test(next)) {
    return 'This line was broken in two or more, as when a mail program wraps long lines. Have the log sent again as an attachment.';
  }
  if (LINE_OPENING.test(line) && line.includes('\ufffd')) {
    return 'This line has bytes that are not UTF-8, as when an editor saves in another encoding. Convert the file to UTF-8, or restore it from a copy.';
  }
  return undefined;
}

function whyUnchained(line: string, expected: number): string {
  const n = /^\{"kind":"\w{1,20}","n":(\d{1,9}),/.exec(line)?.[1];
  if (n !== undefined && Number(n) !== expected) {
    return `This line has command ${n} where command ${expected} belongs: lines were lost, repeated or moved.`;
  }
  if (line.startsWith('{"enfilade":')) return 'A second log starts on this line.';
  return line.startsWith('{')
    ? 'This line does not match its hash: it was changed, or comes from another copy of the log.'
    : 'This line is not part of a log: it was added or overwritten.';
}

/** The flaw at a line that does not follow the `whole` entries before it. */
export function flawAt(lines: Lines, index: number, whole: number): Flaw {
  const line = index + 1;
  const text = lines.at(index);
  const kept =
    ['Only the header is whole', 'Command 1 is whole'][whole] ?? `Commands 1 to ${whole} are whole`;
  if (isTorn(lines, index)) {
    const what = text.startsWith('{')
      ? 'The log is cut off in its last line'
      : 'The last line is not part of the log';
    return { kind: 'torn', line, message: `${what}. ${kept}.` };
  }
  const cause =
    manglingAt(lines, index) ?? `${whyUnchained(text, whole + 1)} Restore the file from a copy.`;
  return {
    kind: 'damaged',
    line,
    message: `${cause} ${kept}, so you can also fork the log at command ${whole}.`,
  };
}
