import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { median } from './measure.ts';

const ROWS = ['span', 'impulse', 'cruisers'];
const PROCESSES = 3;
const TIMER = fileURLToPath(new URL('real-battle.js', import.meta.url));

type Figures = Record<string, number>;

const timed = (row: string, checkout: string): Figures =>
  JSON.parse(
    execFileSync(process.execPath, [TIMER, row, checkout], { encoding: 'utf8' }),
  ) as Figures;

/**
 * The cost of the orders of whole battles. `release` is another built checkout to time too. Builds
 * take turns, each in a process of its own: in one they share V8's caches, and slow each other.
 */
export function realBattles(release: string | undefined): Record<string, Figures> {
  const builds = Object.entries({ '': '.', ...(release && { ', by the release': release }) });
  const table: Record<string, Figures> = {};
  for (const row of ROWS) {
    const rounds = Array.from({ length: PROCESSES }, () =>
      builds.map(([, checkout]) => timed(row, checkout)),
    );
    builds.forEach(([suffix], at) => {
      const runs = rounds.map((round) => round[at] ?? {});
      const medians = Object.keys(runs[0] ?? {}).map(
        (column) => [column, median(runs.map((run) => run[column] ?? NaN))] as const,
      );
      table[row + suffix] = Object.fromEntries(medians);
    });
  }
  return table;
}
