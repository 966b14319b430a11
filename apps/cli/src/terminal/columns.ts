import { tame } from 'enfilade/event-log';
import type { Screen } from './screen.ts';
import { widthOf } from './width.ts';

export const GAP = '  ';

const fill = (text: string, width: number): string =>
  ' '.repeat(Math.max(0, width - widthOf(text)));

/** Pads to a width on the screen, which is not a length: some scripts take two cells a letter. */
export const padEnd = (text: string, width: number): string => text + fill(text, width);
export const padStart = (text: string, width: number): string => fill(text, width) + text;

export const widest = (texts: readonly string[]): number =>
  texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);

/** Names in one column, and what is said of each in a second that wraps. */
export function showPairs(
  screen: Screen,
  pairs: readonly (readonly [name: string, said: string])[],
  indent = GAP,
): string[] {
  const width = widest(pairs.map(([name]) => tame(name)));
  return pairs.map(([name, said]) =>
    screen.hanging(indent + padEnd(tame(name), width) + GAP, tame(said)).trimEnd(),
  );
}
