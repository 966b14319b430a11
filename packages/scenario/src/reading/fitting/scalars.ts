import { hyphenated } from 'enfilade/combat';
import { quoted } from '../mistakes.ts';
import { isBlank, isNothing, type Scalar } from '../text/nodes.ts';
import type { Guide, TextGuide } from './guide.ts';

const BOOLEANS = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
/** `1.000` is a thousand in much of the world. */
const DOTTED_THOUSANDS = /^[+-]?[1-9]\d{0,2}\.\d{3}$/;

/** Digits and signs as a word processor or a wide keyboard gives them, made plain. */
const plainFigures = (text: string): string =>
  text
    .trim()
    .replace(/[\u2212\u2013]/g, '-')
    .replace(/[\uff0b-\uff19]/g, (wide) => wide.normalize('NFKC'));

/** The number that some text plainly is. A leading 0 changes nothing. */
export function numberIn(text: string, kind: Guide['number']): number | undefined {
  const figures = plainFigures(text);
  if (!DECIMAL.test(figures) || (kind === 'whole' && DOTTED_THOUSANDS.test(figures))) {
    return undefined;
  }
  const number = Number(figures);
  return (kind === 'whole' ? Number.isSafeInteger : Number.isFinite)(number) ? number : undefined;
}

/** Why text that looks like a number is not taken for one. */
export function ambiguityOf(text: string): string | undefined {
  const figures = plainFigures(text);
  const parted = /^[+-]?\d[\d.,'’_\s]*\d$/.test(figures) && !DECIMAL.test(figures);
  if (!parted && !DOTTED_THOUSANDS.test(figures)) return undefined;
  return `${quoted(text)} can be read in more than one way. Write a fraction as 1.5, a large number as 1500, and several numbers as [1, 5].`;
}

/** The text as typed, or the one other spelling of it that a pattern asks for. */
function matching({ pattern, refers }: TextGuide, text: string): string | undefined {
  if (!pattern || refers || pattern.test(text)) return text;
  return [hyphenated(text), hyphenated(text).toUpperCase()].find((each) => pattern.test(each));
}

function inferred(node: Scalar): unknown {
  const { text, plain } = node;
  if (isNothing(node)) return null;
  if (!plain || /^0\d/.test(text)) return text;
  return /^(true|false)$/i.test(text) ? /^t/i.test(text) : (numberIn(text, 'any') ?? text);
}

/** What a scalar means where a guide leads, or `undefined` if it can mean nothing there. */
export function meaningOf(node: Scalar, guide: Guide): unknown {
  const { text, plain } = node;
  if (guide.anything) return inferred(node);
  if (guide.nothing && isNothing(node)) return null;
  if (isBlank(node)) return undefined;

  const word = guide.words.find(text);
  if (word !== undefined && (word === text || !guide.number || !/^[-\u2212]/.test(text)))
    return word;
  const number = guide.number && numberIn(text, guide.number);
  const boolean = guide.boolean ? BOOLEANS.get(text.trim().toLowerCase()) : undefined;
  const asText = guide.texts.map((each) => matching(each, text)).find((each) => each !== undefined);
  // Where text would do too, quotes or a leading 0 ask for it.
  if (asText !== undefined && (!plain || /^0\d/.test(text))) return asText;
  // Text that fails its pattern is left for the schema, which has better words for it.
  return number ?? boolean ?? asText ?? (guide.texts.length ? text : undefined);
}
