import { Clock, listed, Ready } from 'enfilade/combat';
import type { AutoOdds, Chance, Fortunes, Mean } from 'enfilade/odds';
import { showDecimal, showPercent } from 'enfilade/scenario';
import { GAP, showGrid } from '../terminal/columns.ts';
import { showHeading } from '../terminal/lines.ts';
import type { Screen } from '../terminal/screen.ts';
import { columnsFor, letterOf, own, showTable, type Row } from './figure-table.ts';
import { showHistogram } from './histogram.ts';
import type { NamedPlans } from './plans.ts';

/** Who wins, and how long it takes. */
export function showWinners(screen: Screen, all: AutoOdds, plans: NamedPlans): string[] {
  const { vs, difference } = all;
  const battles = vs ? [all, vs] : [all];
  const sides = Object.keys({ ...all.wins, ...vs?.wins });
  const unit = plans[0].battle.state.get(Clock, undefined)?.heading.split(' ')[0] ?? 'Turn';
  const rows: Row<Fortunes<Mean>>[] = [
    ...sides.map((side): Row<Fortunes<Mean>> => [`${side} wins`, ({ wins }) => own(wins, side)]),
    ['draw', ({ draw }) => draw],
    [`mean last ${unit}`, ({ turns }) => turns],
  ];
  const lengths = battles.map(({ turns }) => turns);
  return [
    ...showHeading(screen, 'Who wins'),
    ...showTable(screen, columnsFor(battles, difference, true), rows),
    ...showHistogram(screen, `last ${unit}`, lengths),
  ];
}

/** The columns of a plot, which has a chance of 0 in its first and of 1 in its last. */
const PLOT = 31;

/** A chance as a dot, with a line for its interval and a mark at one half. */
function plotted({ p, low, high }: Chance): string {
  const column = (chance: number): number => Math.round(chance * (PLOT - 1));
  const cells = Array<string>(PLOT).fill(' ');
  cells[column(0.5)] = '┊';
  cells.fill('─', column(low), column(high) + 1);
  cells[column(p)] = '●';
  return `│${cells.join('')}│`;
}

/** Who wins at each value. The plot has the first side's wins. */
export function showSweep(screen: Screen, { sweep = [], wins }: AutoOdds, path: string): string[] {
  const sides = Object.keys(wins);
  const [first = ''] = sides;
  const percent = (p: number): string => showPercent(p, { decimals: 0 });
  const rows = sweep.map(({ value, wins: won, draw }) => {
    const chances = [...Object.values(won), draw];
    const [shown = draw] = chances;
    return [
      `${value}`,
      ...chances.map(({ p }) => percent(p)),
      `${percent(shown.low)} to ${percent(shown.high)}`,
      plotted(shown),
    ];
  });
  const scale = `0%${'50%'.padStart(PLOT >> 1).padEnd(PLOT - 4)}100%`;
  const head = ['value', ...sides, 'draw', `${first}'s 95%`, scale];
  return [...showHeading(screen, `Who wins, by ${path}`), ...showGrid(screen, head, rows)];
}

/** What each side's captain used, and what none did. */
export function showUsage(screen: Screen, all: AutoOdds): string[] {
  const battles = all.vs ? [all, all.vs] : [all];
  const columns = battles.flatMap(({ usage }, at) =>
    Object.entries(usage).map(([side, used]) => ({
      name: `${letterOf(at, battles.length)} ${side}`.trim(),
      used,
    })),
  );
  // The fields of `ready` are no rule's.
  const names = [...new Set(columns.flatMap(({ used }) => Object.keys(used)))].filter(
    (name) => !name.startsWith(`${Ready.id}.`),
  );
  const isUsed = (name: string): boolean => columns.some(({ used }) => own(used, name)?.share);
  const rows = names.filter(isUsed).map((name) => [
    name,
    ...columns.map(({ used }) => {
      const { mean = 0, share = 0 } = own(used, name) ?? {};
      return share
        ? `${showDecimal(mean, { decimals: 1 })} in ${showPercent(share, { decimals: 0 }).padStart(4)}`
        : 'never';
    }),
  ]);
  // The fields of an order that was never given go without saying.
  const never = names.filter(
    (name) => !isUsed(name) && (!name.includes('.') || isUsed(name.split('.')[0] ?? '')),
  );
  return [
    ...showHeading(
      screen,
      `Orders a battle, and the share of battles${all.sweep ? ', as written' : ''}`,
    ),
    ...showGrid(screen, ['', ...columns.map(({ name }) => name)], rows),
    ...(never.length ? [screen.paragraph(`Never used: ${never.join(', ')}.`, GAP)] : []),
  ];
}

export function showCaveat(screen: Screen, { captains, vs }: AutoOdds): string {
  const seats = Object.entries({ ...captains, ...vs?.captains });
  const who = listed(seats.map(([side, id]) => `${id} for ${side}`));
  const caveat = `These odds are only as good as the captains: ${who}. People may play better, or find a use for a rule that they miss.`;
  return screen.paragraph(caveat);
}
