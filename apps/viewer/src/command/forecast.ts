import { AttackDeclared, HullDamaged, InternalDamage, vesselOf } from 'enfilade/combat';
import type { Battle } from 'enfilade/engine';
import { atEnd, startOdds, sumOf, type Measure, type Odds } from 'enfilade/odds';
import { Salvo, SalvoLanded } from 'enfilade/rules/time-on-target';
import { Advance, ShotJudged } from 'enfilade/rulesets/impulse';
import { shotIn } from '../map/action.ts';
import { surfaceOf } from '../map/board.ts';
import type { Order } from './branch.ts';

export interface Question extends Order {
  readonly target: string;
}

/** What an order of fire is likely to do. */
export interface Forecast {
  /** For each weapon, the chance that a shot of it hits. None, if it never gets to fire. */
  readonly shots: readonly { ship: string; weapon: string; hit: number | undefined }[];
  /** The means and then the chances, each with its name. */
  readonly amounts: readonly (readonly [string, number])[];
  readonly chances: readonly (readonly [string, number])[];
  /** Absent where the figures are exact. */
  readonly trials: number | undefined;
  /** Whether other sealed fire resolves with it, and so counts toward what befalls the target. */
  readonly shared: boolean;
}

/** A rough answer comes first, since a walk of all the dice may take seconds. */
const ROUGH = 300;
const SLICE = 50;

/** Works out a forecast in short steps, most of which give nothing. The last is the best. */
export function* forecasts(
  battle: Battle,
  question: Question,
): Generator<Forecast | undefined, void> {
  const { order, data, target } = question;
  const tried = battle.rehearseRaw(order, data);
  if (tried.status !== 'allowed') return;
  const shots = tried.result
    .filter(AttackDeclared.is)
    .flatMap(({ data: { ship, weapons } }) => weapons.map((weapon) => ({ ship, weapon })));
  const indexOf = (shot: (typeof shots)[number] | undefined): number =>
    shots.findIndex(({ ship, weapon }) => ship === shot?.ship && weapon === shot.weapon);
  const { state } = battle;
  const onHexes = surfaceOf(state) === 'hexes';
  const isSealed = onHexes && !tried.result.some(shotIn);
  const advanced = isSealed ? battle.rehearseRaw(Advance.id, {}) : undefined;
  const shared =
    advanced?.status === 'allowed' &&
    advanced.result.some((event) => shotIn(event)?.target === target);

  const hasHull = vesselOf(state, target).hull !== undefined;
  const onTarget = ({ ship, amount }: { ship: string; amount: number }): number =>
    ship === target ? amount : 0;
  const measures: Record<string, Measure> = {
    dealt: sumOf(ShotJudged, ({ damage, splash = [], ...shot }) =>
      damage && indexOf(shot) >= 0 ? splash.reduce((sum, each) => sum + each, damage.total) : 0,
    ),
    taken: hasHull ? sumOf(HullDamaged, onTarget) : sumOf(InternalDamage, onTarget),
    landed: sumOf(SalvoLanded),
    destroyed: atEnd((end) => vesselOf(end, target).destroyed),
  };
  shots.forEach((_, at) => {
    measures[`fired ${at}`] = { event: (event) => indexOf(shotIn(event)) === at };
    measures[`hit ${at}`] = {
      event: (event) => indexOf(shotIn(event)) === at && !!shotIn(event)?.hit,
    };
  });

  const summed = ({ measures: found, trials }: Odds<string>): Forecast => {
    const mean = (name: string): number => found[name]?.mean ?? 0;
    return {
      shots: shots.map((shot, at) => {
        const fired = mean(`fired ${at}`);
        return { ...shot, hit: fired ? mean(`hit ${at}`) / fired : undefined };
      }),
      amounts: onHexes
        ? [
            ['Expected damage', mean('dealt')],
            [hasHull ? 'Hull lost' : 'Gets inside', mean('taken')],
          ]
        : [['Expected damage', mean('taken')]],
      chances: [
        ...(order === Salvo.id ? [['Lands as one', mean('landed')] as const] : []),
        ['Destroys it', mean('destroyed')],
      ],
      trials,
      shared,
    };
  };

  const orders = [{ order, data }, ...(isSealed ? [{ order: Advance.id, data: {} }] : [])];
  for (const options of [{ sampled: true, trials: ROUGH }, {}]) {
    const run = startOdds(battle, orders, { ...options, measures });
    while (!run.done) yield void run.step(SLICE);
    const odds = run.result();
    yield odds && summed(odds);
  }
}
