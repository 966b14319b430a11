import { listed } from 'enfilade/combat';
import type { AutoOdds, Chance, Unused } from 'enfilade/odds';
import { showDecimal } from 'enfilade/scenario';
import { withCommas } from './numbers.ts';
import type { Question } from './question.ts';

const points = (p: number): string => showDecimal(100 * p, { decimals: 1, signed: true });
const figure = (value: number): string => `${Number(value.toFixed(Math.abs(value) < 10 ? 2 : 1))}`;

function unusedInWords({ rule, side, uses }: Unused): string {
  const what = rule
    ? `No captain ever used ${rule} (${uses.join(', ')})`
    : `${side} never used ${listed(uses)}`;
  return `${what}, so these odds do not say what using it is worth.`;
}

function differenceInWords(
  wins: Readonly<Record<string, Chance>>,
  forbidden: readonly string[],
): string {
  const all = Object.entries(wins).sort(
    ([a], [b]) => +forbidden.includes(b) - +forbidden.includes(a),
  );
  const clear = all.find(([, { low, high }]) => low > 0 || high < 0);
  const [side, gap] = clear ?? all[0] ?? [];
  if (!gap) return 'The two battles have no side in common.';
  const range = `${points(gap.low)} to ${points(gap.high)}`;
  return clear
    ? `${side} wins ${gap.p > 0 ? 'more' : 'less'} often in A than in B: ${points(gap.p)} points (${range}).`
    : `No difference in who wins shows. For ${side}, A − B lies from ${range} points.`;
}

function crossingInWords({ sweep = [], even, wins }: AutoOdds, path: string): string {
  const [least, most] = [sweep[0]?.value, sweep.at(-1)?.value];
  if (even) {
    const low = even.low === least ? `${least} or less` : figure(even.low);
    const high = even.high === most ? `${most} or more` : figure(even.high);
    return `The sides are even where ${path} is about ${figure(even.value)} (95% interval: ${low} to ${high}).`;
  }
  const sides = Object.keys(wins);
  if (sides.length !== 2) return 'An even point is looked for only between two sides.';
  const leadsAll = (side: string): boolean =>
    sweep.every(({ wins: won }) =>
      sides.every((other) => other === side || (won[side]?.p ?? 0) > (won[other]?.p ?? 0)),
    );
  const leader = sides.find(leadsAll);
  const why = leader
    ? `: ${leader} wins more at every value. Try other values`
    : ', though the wins are level at some value';
  return `There is no crossing from ${least} to ${most}${why}.`;
}

/** What the sample says to the question, in sentences, or that it is too small to say. */
export function verdictOn(all: AutoOdds, { forbid = {}, vary, within }: Question): string[] {
  const { tooFew, trialsNeeded = 0, trials, difference, unused = [], alike } = all;
  const warnings = [
    ...unused.map(unusedInWords),
    ...(alike
      ? ['In every trial the battles came to just the same: the change had no effect.']
      : []),
  ];
  if (tooFew) {
    const aim = within === undefined ? 'for a verdict' : `to be within ${within} points`;
    const way = `It would take about ${withCommas(trialsNeeded)}: give --trials ${trialsNeeded}.`;
    const none = vary && !all.even ? ['No crossing has shown so far.'] : [];
    return [...warnings, ...none, `Too few trials ${aim}: ${withCommas(trials)}. ${way}`];
  }
  if (vary) return [...warnings, crossingInWords(all, vary.path)];
  return difference
    ? [...warnings, differenceInWords(difference.wins, Object.keys(forbid))]
    : warnings;
}
