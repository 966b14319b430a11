import { roundStep } from '#internal/scenario';
import type { Amount } from 'enfilade/odds';
import { showPercent } from 'enfilade/scenario';
import { GAP, padEnd, padStart, showGrid, widest } from '../terminal/columns.ts';
import type { Screen } from '../terminal/screen.ts';
import { letterOf } from './figure-table.ts';

const MOST_ROWS = 12;
const LONGEST_BARS = 36;
const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];

type Bin = readonly [from: number, to: number];

/** Rows for some sorted values. No loss at all keeps a row to itself. */
function binsOf(values: readonly number[]): Bin[] {
  if (values.length <= MOST_ROWS) return values.map((value) => [value, value]);
  const [least = 0, most = 0] = [values[0], values.at(-1)];
  const width = roundStep((most - least) / (MOST_ROWS - 1));
  const bins: Bin[] = [];
  for (let from = least; from <= most;) {
    const end = Math.ceil(from / width) * width;
    const to = Math.min(most, from < 0 ? Math.min(end, -1) : end) + 0;
    bins.push([from, to]);
    from = to + 1;
  }
  return bins;
}

function shareOf({ distribution }: Amount, [from, to]: Bin): number {
  const within = distribution.filter(({ value }) => value >= from && value <= to);
  return within.length === distribution.length ? 1 : within.reduce((sum, { p }) => sum + p, 0);
}

function bar(cells: number): string {
  const eighths = Math.round(cells * 8);
  return '█'.repeat(eighths >> 3) + EIGHTHS[eighths % 8];
}

/** The distribution of a loss under each plan, side by side on one scale. */
export function showHistogram(
  screen: Screen,
  label: string,
  amounts: readonly (Amount | undefined)[],
): string[] {
  const plans = amounts.flatMap((amount, at) => (amount ? { at, amount } : []));
  const seen = plans.flatMap(({ amount }) => amount.distribution.map(({ value }) => value));
  const bins = binsOf([...new Set(seen)].sort((a, b) => a - b));
  if (bins.length < 2) return [];
  const rows = bins.map((bin) => ({
    range: (bin[0] === bin[1] ? `${bin[0]}` : bin.join(' to ')).replaceAll('-', '−'),
    shares: plans.map(({ amount }) => shareOf(amount, bin)),
  }));

  const margin = widest([label, ...rows.map(({ range }) => range)]);
  const digits = widest(rows.flatMap(({ shares }) => shares.map((share) => showPercent(share))));
  const room = screen.width - margin - GAP.length - plans.length * (GAP.length + digits + 1);
  const length = Math.max(0, Math.floor(Math.min(room, LONGEST_BARS) / plans.length));
  const peak = Math.max(...rows.flatMap(({ shares }) => shares));
  const cell = (text: string, ink = ''): string =>
    `${padStart(text, digits)} ${padEnd(ink, length)}`;
  const drawn = (share: number): string => cell(showPercent(share), bar((share / peak) * length));
  const head = [label, ...plans.map(({ at }) => cell(letterOf(at, amounts.length)))];
  const body = rows.map(({ range, shares }) => [range, ...shares.map(drawn)]);
  return ['', ...showGrid(screen, head, body, () => true)];
}
