import { tellEntry, type ToldLine } from 'enfilade/scenario';
import type { Story } from './story.ts';
import { countUpTo } from './series.ts';

/** Narration is shown three pages at a time, however long the log is. */
export const PAGE = 60;

/** One entry's share of an excerpt. */
export interface Passage {
  readonly n: number;
  readonly heading: string | undefined;
  readonly lines: readonly ToldLine[];
}

export interface Excerpt {
  readonly passages: readonly Passage[];
  /** The lines left out on either side. */
  readonly earlier: number;
  readonly later: number;
}

/** The page on which an entry starts, or on which an event of it is told. */
export function pageOf({ replay, index }: Story, position: number, event?: number): number {
  const told = position && event !== undefined ? tellEntry(replay, replay.entry(position)) : [];
  const within = told.findIndex((line) => line.event === event);
  return Math.floor(((index.lines[position - 1] ?? 0) + Math.max(0, within)) / PAGE);
}

/** A page of narration, with one more on each side. */
export function excerptAround({ replay, index }: Story, page: number): Excerpt {
  const { lines, headings } = index;
  const total = lines.at(-1) ?? 0;
  const from = Math.max(0, Math.min((page - 1) * PAGE, total - 3 * PAGE));
  const to = Math.min(total, from + 3 * PAGE);
  const passages: Passage[] = [];
  for (let n = countUpTo(lines, from); n <= countUpTo(lines, to - 1) && n > 0; n++) {
    const start = lines[n - 1] ?? 0;
    const isNew = !passages.length || headings.at(n) !== headings.at(n - 1);
    passages.push({
      n,
      heading: isNew ? headings.at(n) : undefined,
      lines: tellEntry(replay, replay.entry(n)).slice(Math.max(0, from - start), to - start),
    });
  }
  return { passages, earlier: from, later: total - to };
}
