import { Clock, listed } from 'enfilade/combat';
import { tame } from 'enfilade/event-log';
import type { AutoOdds, Fortunes, Mean } from 'enfilade/odds';
import { showHeading } from '../terminal/lines.ts';
import type { Screen } from '../terminal/screen.ts';
import { columnsFor, own, showTable, type Row } from './figure-table.ts';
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

export function showCaveat(screen: Screen, { captains, vs }: AutoOdds): string {
  const seats = Object.entries({ ...captains, ...vs?.captains });
  const who = listed(seats.map(([side, id]) => `${id} for ${side}`));
  const caveat = `These odds are only as good as the captains: ${who}. People may play better, or find a use for a rule that they miss.`;
  return screen.hanging('', tame(caveat));
}
