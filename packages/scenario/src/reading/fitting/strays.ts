import type { Path } from 'enfilade/engine';
import { quoted } from '../mistakes.ts';
import type { Reading } from '../reading.ts';
import { isBlank, type Entry } from '../text/nodes.ts';
import type { MappingGuide } from './guide.ts';
import { Lexicon } from './spelling.ts';

/** What is known of fields that a schema lacks. */
export interface Strays {
  /** Where a field does belong, such as to a rule that is not loaded. */
  homeOf(path: Path, typed: string): string | undefined;
  /** The fields at a path that the reader takes for itself. */
  shorthandAt(path: Path): readonly string[];
}

/** The way out of a slip of YAML that has made a key of something else. */
export function slipOf({ key: { text }, value }: Entry): string | undefined {
  if (!isBlank(value)) return undefined;
  if (/^[^:]+:\S/.test(text)) return 'Put a space after the colon.';
  if (!/^[\d.]+$/.test(text)) return undefined;
  return 'The comma before it ends a value. Write a fraction as 1.5, and several numbers as [1, 5].';
}

/** Complains of a field that has no place here. Gives the one that was likely meant. */
export function adviceOn(
  reading: Reading,
  entry: Entry,
  { names, rest }: Pick<MappingGuide, 'names'> & Partial<MappingGuide>,
  path: Path,
  strays: Strays,
): string | undefined {
  const { text } = entry.key;
  const shorthand = strays.shorthandAt(path);
  const known = shorthand.length ? new Lexicon([...names.words, ...shorthand]) : names;
  const message = (): string => {
    const guess = known.guess(text);
    const home = strays.homeOf(path, text);
    const both = home && guess ? `${home} Or did you mean "${guess}"?` : home;
    const what = rest ? quoted(text) : `field ${quoted(text)}`;
    return `There is no ${what} here. ${slipOf(entry) ?? both ?? known.suggest(text)}`;
  };
  reading.complain(entry.key, message, 'stray');
  return names.guess(text.split(':')[0] ?? '');
}
