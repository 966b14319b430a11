import { counted, listed, Vessels } from 'enfilade/combat';
import { UnitNames } from 'enfilade/engine';
import { tame } from 'enfilade/event-log';
import {
  withNewcomers,
  type AutoOdds,
  type Mishap,
  type Odds,
  type PlanOdds,
  type ShipOdds,
} from 'enfilade/odds';
import { showMistake, showPercent } from 'enfilade/scenario';
import { GAP } from '../terminal/columns.ts';
import { showHeading } from '../terminal/lines.ts';
import type { Screen } from '../terminal/screen.ts';
import { showCaveat, showSweep, showUsage, showWinners } from './auto-report.ts';
import { columnsFor, own } from './figure-table.ts';
import { showHistogram } from './histogram.ts';
import { withCommas } from './numbers.ts';
import type { NamedPlan, NamedPlans } from './plans.ts';
import { forbiddenInWords, type Question } from './question.ts';
import { conditionsOf, showShipTable } from './ship-table.ts';
import { verdictOn } from './verdict.ts';

/** One plan with its odds. It has a letter only in a comparison. */
interface PlanWithOdds {
  readonly letter: string;
  readonly plan: NamedPlan;
  readonly odds: Omit<PlanOdds, 'measures'>;
}

/** In a long battle most orders can be skipped as moot, and listing them all would hide those that are refused. */
const MOST_MOOT = 5;

const MISHAPS: Readonly<Record<Mishap['kind'], string>> = {
  refused: 'is refused and skipped',
  moot: 'is moot and skipped',
  'left-over': 'has rolls left over',
};

function methodInWords({ method, paths = 1, trials = 0, seed }: PlanWithOdds['odds']): string {
  if (method === 'sampled') {
    const source = seed === undefined ? "the log's seed" : `seed ${seed}`;
    return `Sampled: ${withCommas(trials)} trial${trials === 1 ? '' : 's'} from ${source}.`;
  }
  if (paths === 1) return 'Exact: nothing is left to the dice.';
  return `Exact: all ${withCommas(paths)} ways for the dice to fall.`;
}

const inBold = (screen: Screen, text: string, lead = ''): string =>
  screen.hanging(lead, screen.colors.bold(tame(text)));

function showOpening(screen: Screen, { letter, plan, odds }: PlanWithOdds): string[] {
  const lead = letter && letter + GAP;
  const indent = ' '.repeat(lead.length);
  return [inBold(screen, plan.name, lead), screen.paragraph(methodInWords(odds), indent)];
}

function isSpared(ship: ShipOdds): boolean {
  const { destroyed, hullLost, boxesLost, lost, measuresLost } = ship;
  const named = Object.values({ ...lost, ...measuresLost });
  const losses = [hullLost, boxesLost, ...named].map((loss) => loss?.any);
  const chances = [destroyed, ...Object.values(conditionsOf(ship))];
  return [...losses, ...chances].every((chance) => !chance?.p);
}

function showShip(
  screen: Screen,
  id: string,
  told: readonly PlanWithOdds[],
  all: Odds | AutoOdds,
): string[] {
  const sampled = told.some(({ odds }) => odds.method === 'sampled');
  const ships = told.map(({ odds }) => own(odds.ships, id));
  const table = showShipTable(screen, columnsFor(ships, own(all.difference?.ships, id), sampled));
  if ('wins' in all) return table;
  const hull = ships.map((ship) => ship?.hullLost);
  const boxes = ships.map((ship) => ship?.boxesLost);
  return [
    ...table,
    ...showHistogram(screen, 'hull lost', hull),
    ...showHistogram(screen, 'boxes lost', boxes),
  ];
}

function showMishaps(screen: Screen, { plan, odds }: PlanWithOdds): string[] {
  const hidden = new Set(odds.mishaps.filter(({ kind }) => kind === 'moot').slice(MOST_MOOT));
  const shown = odds.mishaps.filter((each) => !hidden.has(each));
  const lines = shown.flatMap(({ order: number, kind, p, message }) => {
    const order = plan.orders[number - 1];
    if (!order) return [];
    const example = kind === 'left-over' ? '' : ` For example: ${message}`;
    const said = `Order ${number} (${order.order}) ${MISHAPS[kind]} ${showPercent(p)} of the time.${example}`;
    return screen.paragraph(showMistake({ ...order.locate(), message: said }), '', GAP.length);
  });
  const more = `${counted(hidden.size, 'more order')} can be moot. --json lists them.`;
  return hidden.size ? [...lines, screen.paragraph(more)] : lines;
}

/** The odds as a terminal shows them. */
export function showOdds(
  screen: Screen,
  all: Odds | AutoOdds,
  plans: NamedPlans,
  question: Question & { readonly trials: number | undefined },
): string[] {
  const [first, second] = plans;
  const { trials: asked, forbid, vary } = question;
  const restricted = (plan: NamedPlan): NamedPlan =>
    forbid ? { ...plan, name: `${plan.name}, ${forbiddenInWords(forbid)}` } : plan;
  const told: PlanWithOdds[] = all.vs
    ? [
        { letter: 'A', plan: first, odds: all },
        { letter: 'B', plan: restricted(second ?? first), odds: all.vs },
      ]
    : [{ letter: '', plan: restricted(first), odds: all }];

  const starts = told.map(({ plan }) => withNewcomers(plan));
  // A sweep is of many battles, and one's losses would be taken for those of all.
  const ids = vary
    ? []
    : [...new Set(starts.flatMap(({ read }) => read(Vessels).map(({ id }) => id)))];
  const names = new Map(starts.flatMap(({ get }) => [...(get(UnitNames, undefined) ?? [])]));
  const nameOf = (id: string): string => names.get(id) ?? id;
  const spared = new Set(
    ids.filter((id) => told.flatMap(({ odds }) => own(odds.ships, id) ?? []).every(isSpared)),
  );
  const played = withCommas(all.trials ?? all.vs?.trials ?? 0);
  const partial = `Partial: stopped after ${played}${asked ? ` of ${withCommas(asked)}` : ''} trials.`;
  const lines = told.flatMap((each) => showOpening(screen, each));
  const notes = told.flatMap((each) => showMishaps(screen, each));
  if (spared.size) {
    notes.unshift(screen.paragraph(`No hull or box lost: ${listed([...spared].map(nameOf))}.`));
  }
  if ('wins' in all) {
    lines.push(...(vary ? showSweep(screen, all, vary.path) : showWinners(screen, all, plans)));
    lines.push(...showUsage(screen, all));
    notes.push(...verdictOn(all, question).map((text) => inBold(screen, text)));
    notes.push(showCaveat(screen, all));
  }
  if (all.partial) notes.push(screen.colors.yellow(partial));
  for (const id of ids.filter((each) => !spared.has(each))) {
    lines.push(...showHeading(screen, nameOf(id)), ...showShip(screen, id, told, all));
  }
  return notes.length ? [...lines, '', ...notes] : lines;
}
