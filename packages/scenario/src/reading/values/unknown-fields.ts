import { Speller } from 'enfilade/engine';
import { quoted } from '../mistakes.ts';
import type { ReadState } from '../read-state.ts';
import { isBlank, type Entry } from '../text/nodes.ts';

/** What is known of a field that a schema lacks. */
export interface FieldHints {
  /** Where it does belong, such as to a rule that is not loaded. */
  readonly home?: () => string | undefined;
  /** The fields here that the reader takes for itself. */
  readonly shorthand?: readonly string[];
  /** It is the key of a record, which users do not think of as a field. */
  readonly isKey?: boolean;
}

/** Advice for a YAML typo that has made a key of something else, as in `hull:5`. */
export function yamlTypoIn({ key: { text }, value }: Entry): string | undefined {
  if (!isBlank(value)) return undefined;
  if (/^[^:]+:\S/.test(text)) return 'Put a space after the colon.';
  if (!/^[\d.]+$/.test(text)) return undefined;
  return 'The comma before it ends a value. Write a fraction as 1.5, and several numbers as [1, 5].';
}

/** Reports an unknown field. Returns the one that was likely meant. */
export function rejectField(
  readState: ReadState,
  entry: Entry,
  names: Speller,
  hints: FieldHints,
): string | undefined {
  const { text } = entry.key;
  const message = (): string => {
    const known = new Speller([...names.words, ...(hints.shorthand ?? [])]);
    const [guess, home] = [known.guess(text), hints.home?.()];
    const both = home && guess ? `${home} Or did you mean "${guess}"?` : home;
    const way = yamlTypoIn(entry) ?? both ?? known.suggest(text);
    return `There is no ${hints.isKey ? '' : 'field '}${quoted(text)} here. ${way}`;
  };
  readState.complain(entry.key, message, 'unknown');
  return names.guess(text.split(':')[0] ?? '');
}
