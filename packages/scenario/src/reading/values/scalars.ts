import { kindsIn, memoised, type Kind } from '#internal/engine';
import { attempt } from '#internal/event-log';
import { hyphenated } from 'enfilade/combat';
import { flagIn, type SchemaDescription } from 'enfilade/engine';
import { quoted } from '../mistakes.ts';
import { isBlank, isNothing, type Scalar } from '../text/nodes.ts';
import { inWords, optionsOf, takes, wordsOf } from './wanted.ts';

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
export function numberIn(text: string, { whole = false } = {}): number | undefined {
  const figures = plainFigures(text);
  if (!DECIMAL.test(figures) || (whole && DOTTED_THOUSANDS.test(figures))) return undefined;
  const number = Number(figures);
  return (whole ? Number.isSafeInteger : Number.isFinite)(number) ? number : undefined;
}

/** Whether a number will do, and if so whether it must be whole. */
function numberWanted(wanted: SchemaDescription): { whole: boolean } | undefined {
  if (optionsOf(wanted).some((option) => typeof option === 'number')) return { whole: false };
  const numbers = kindsIn(wanted, 'number');
  return numbers.find(({ whole }) => !whole) ?? numbers[0];
}

/** The pattern only helps to pick a spelling, so one that will not compile is left to the schema. */
const patternOf = memoised(({ pattern, refers }: Kind<'text'>) =>
  pattern === undefined || refers ? undefined : attempt(() => new RegExp(pattern, 'u')),
);

/** The text as typed, or the one other spelling of it that a pattern asks for. */
function matching(kind: Kind<'text'>, text: string): string | undefined {
  const pattern = patternOf(kind);
  if (!pattern || pattern.test(text)) return text;
  return [hyphenated(text), hyphenated(text).toUpperCase()].find((each) => pattern.test(each));
}

/** What a scalar means where this is wanted, or `undefined` if it can mean nothing there. */
export function meaningOf(node: Scalar, wanted: SchemaDescription): unknown {
  const { text } = node;
  // Where text would do, quotes or a leading 0 ask for it.
  const asksForText = !node.plain || /^0\d/.test(text);
  const anything = takes(wanted, 'anything');
  const options = optionsOf(wanted);
  if (isNothing(node) && (anything || takes(wanted, 'nothing') || options.includes(null))) {
    return null;
  }
  if (isBlank(node)) return undefined;
  if (anything && asksForText) return text;
  if (anything) return /^(true|false)$/i.test(text) ? flagIn(text) : (numberIn(text) ?? text);

  const numeric = numberWanted(wanted);
  const word = wordsOf(wanted).find(text);
  if (word !== undefined && (word === text || !numeric || !/^[-\u2212]/.test(text))) return word;
  const texts = kindsIn(wanted, 'text');
  const asText = texts.map((each) => matching(each, text)).find((each) => each !== undefined);
  if (asText !== undefined && asksForText) return asText;
  const flagged = takes(wanted, 'flag') || options.some((option) => typeof option === 'boolean');
  const other = (numeric && numberIn(text, numeric)) ?? (flagged ? flagIn(text) : undefined);
  // Text that fails its pattern is left for the schema, which has a better message for it.
  return other ?? asText ?? (texts.length ? text : undefined);
}

/** Why a scalar will not do, by itself or as the one `item` of a list. */
export function whyNot(node: Scalar, wanted: SchemaDescription, item = wanted): string {
  if (isNothing(node)) return `This is empty. Give ${inWords(wanted)}, or remove it.`;
  const { text } = node;
  const numeric = [wanted, item, kindsIn(wanted, 'list')[0]?.first[0] ?? item].some(numberWanted);
  const figures = plainFigures(text);
  const parted = /^[+-]?\d[\d.,'’_\s]*\d$/.test(figures) && !DECIMAL.test(figures);
  if (numeric && (parted || DOTTED_THOUSANDS.test(figures))) {
    return `${quoted(text)} can be read in more than one way. Write a fraction as 1.5, a large number as 1500, and several numbers as [1, 5].`;
  }
  const words = [wanted, item].map(wordsOf).find(({ words }) => words.length);
  if (words && (!numeric || words.guess(text))) {
    return `This cannot be ${quoted(text)}. ${words.suggest(text)}`;
  }
  return `This is ${quoted(text)}, and must be ${inWords(wanted)}.`;
}
