import type { YAMLException } from 'js-yaml';
import { READING_LIMITS } from '../limits.ts';

export const NOT_UTF8 = 'This file is not UTF-8 text. Save it again with the encoding UTF-8.';
export const TOO_DEEP = `This is nested more than ${READING_LIMITS.nesting} deep, which is the limit. Look for brackets that are never closed, or aliases within aliases.`;

/** By the parser's reason. None of these quotes the file, which the user may have no right to see. */
const WORDS: readonly (readonly [RegExp, string])[] = [
  [/maxDepth/, TOO_DEEP],
  [/null byte/, NOT_UTF8],
  [/^tab /, 'This line is indented with a tab, which YAML does not allow. Use spaces.'],
  [
    /non-printable|valid JSON character/,
    'There is a control character or a line break here, where none can stand. Remove it.',
  ],
  [
    /escape sequence|hexadecimal|code point/,
    'In double quotes a backslash begins an escape. Use single quotes, or "/" in a path.',
  ],
  [/quoted scalar/, 'A quote that was opened before this point is never closed. Close it.'],
  [
    /within a flow collection/,
    'A bracket that was opened before this point is never closed. Close it.',
  ],
  [
    /deficient indentation/,
    'A bracket or a quote from an earlier line is still open here. Close it, or indent this line further.',
  ],
  [/missed comma/, 'A comma or a closing bracket is missing before this point. Add it.'],
  [/found ','/, 'There is nothing before this comma. Remove it, or give the value.'],
  [
    /multiline key|expected ':'|whitespace character is expected/,
    'A field here or on the line above lacks its colon, or the space after it. Write "name: value".',
  ],
];

/** By the text up to the end of the line that failed, for causes that the parser cannot name. */
const FOREIGN: readonly (readonly [RegExp, string])[] = [
  [/^ *```/m, 'A line of backticks has come along from a page or a chat. Remove those lines.'],
  [
    /^(?:[^#\r\n]*[ \t])?\/[/*]/m,
    'A comment here or above begins with "/". Begin it with "#", or remove it.',
  ],
];

/** The cause of a syntax error, and how to fix it. */
export function wordSyntax({ reason, mark }: YAMLException, text: string): string {
  const end = text.indexOf('\n', mark?.position);
  const sofar = end < 0 ? text : text.slice(0, end);
  const vague = /indentation of|separator|multiline key|missed comma/.test(reason);
  return (
    FOREIGN.find(([pattern]) => vague && pattern.test(sofar))?.[1] ??
    WORDS.find(([pattern]) => pattern.test(reason))?.[1] ??
    'This does not fit with what comes before it. Line it up with its neighbours, and put quotes round text that holds ": " or begins with a symbol.'
  );
}
