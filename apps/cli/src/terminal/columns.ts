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
    screen.paragraph(said, indent + padEnd(tame(name), width) + GAP).trimEnd(),
  );
}

/** Cells in columns, under a dim head. Unless told otherwise, all but the first stand to the right. */
export function showGrid(
  { colors }: Screen,
  head: readonly string[],
  body: readonly (readonly string[])[],
  isRight = (column: number): boolean => column > 0,
): string[] {
  const grid = [head, ...body].map((cells) => cells.map(tame));
  const widths = head.map((_, at) => widest(grid.map((row) => row[at] ?? '')));
  const [top = '', ...rows] = grid.map((cells) =>
    cells
      .map((cell, at) => GAP + (isRight(at) ? padStart : padEnd)(cell, widths[at] ?? 0))
      .join('')
      .trimEnd(),
  );
  return top ? [colors.dim(top), ...rows] : rows;
}
