import type { Sample } from '../counting/sample.ts';
import type { Tally } from '../counting/tally.ts';
import type { Amount, AutoOdds, BattleOdds, Chance, Mean, PlanOdds } from '../result.ts';
import { tango } from '../summing/intervals.ts';
import { byName } from '../summing/ships.ts';
import { summaryOf, type Counted } from '../summing/summary.ts';
import { DRAW, TURNS, winsOf, type Match } from './match.ts';
import type { Used } from './usage.ts';

function verdictIn<Figure extends { readonly any: Chance }>(
  measures: Readonly<Record<string, Figure>>,
  sides: readonly string[],
): { wins: Record<string, Chance>; draw: Chance; turns: Figure } {
  const figure = (name: string): Figure => measures[name] as Figure;
  return {
    wins: byName(sides, (side) => figure(winsOf(side)).any),
    draw: figure(DRAW).any,
    turns: figure(TURNS),
  };
}

/** Sums up the trials of one battle, or of two with their difference. */
export function sumUp(
  matches: readonly Match[],
  sample: Sample,
  seed: string,
  used: readonly Used[],
): AutoOdds {
  const how = { method: 'sampled', trials: sample.trials, seed } as const;
  const [first, second] = matches.map(({ player }, at): Counted => ({
    player,
    how,
    tally: sample.plans[at] as Tally,
  }));
  const [ours = [], theirs = []] = matches.map(({ sides }) => sides);
  const names = [DRAW, TURNS, ...[...ours, ...theirs].map(winsOf)];
  const { vs, difference, ...odds } = summaryOf(
    [first as Counted, second],
    sample.gaps,
    names,
    tango,
  );

  const battleOdds = ({ measures, ships, mishaps }: PlanOdds<string>, at: number): BattleOdds => {
    const seats = Object.entries(matches[at]?.captains ?? {});
    const captains = Object.fromEntries(seats.map(([side, { id }]) => [side, id]));
    const verdict = verdictIn<Amount>(measures, Object.keys(captains));
    return { ...how, captains, ...verdict, ships, mishaps, usage: used[at]?.usage ?? {} };
  };
  if (!vs || !difference) return battleOdds(odds, 0);
  const inBoth = ours.filter((side) => theirs.includes(side));
  const { turns, ...gaps } = verdictIn<Mean & { any: Chance }>(difference.measures, inBoth);
  const { any, ...longer } = turns;
  return {
    ...battleOdds(odds, 0),
    vs: battleOdds(vs, 1),
    difference: { ...gaps, turns: longer, ships: difference.ships },
  };
}
