import { AttackDeclared, LossTaken, measuresOf, OrderChances, ShotFired } from 'enfilade/combat';
import { Sheet, ShotRejudged, strengthOf, VesselMeasures, vesselOf } from 'enfilade/combat';
import type { FiredShot, VesselLoss } from 'enfilade/combat';
import type { Battle, LoggedEvent, Rulebook, View } from 'enfilade/engine';
import { atEnd, startOdds, type Measure, type Odds, type OddsOrder } from 'enfilade/odds';
import { crossesOff } from '../story/losses.ts';
import type { Order } from './seat.ts';

export interface ForecastRequest extends Order {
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
  /** Whether other fire or a seeker lands with it, and so counts toward what befalls the target. */
  readonly shared: boolean;
}

/** A rough answer comes first, since a walk of all the dice may take seconds. */
const ROUGH = 300;
const SLICE = 50;

/** Counts the hits among some shots, each as it was last judged. */
function hitsAmong(rulebook: Rulebook, shotsIn: (event: LoggedEvent) => FiredShot[]): Measure {
  // By event number, which each trial uses afresh.
  const counted = new Map<number, number>();
  return {
    event(event) {
      const [again] = rulebook.readAs(ShotRejudged, event);
      const before = again && event.causes.find((cause) => counted.has(cause));
      const shots = again && before !== undefined ? [again] : shotsIn(event);
      const hits = shots.filter(({ hit }) => hit).length;
      if (shots.length) counted.set(event.n, hits);
      else counted.delete(event.n);
      return hits - (before === undefined ? 0 : (counted.get(before) ?? 0));
    },
  };
}

/**
 * Works out a forecast in short steps, most of which give nothing. The last is the best. For a side,
 * `battle` goes on from its view with stand-in dice.
 */
export function* forecasts(
  battle: Battle,
  question: ForecastRequest,
): Generator<Forecast | undefined, void> {
  const { order, data, target } = question;
  const { state, rulebook } = battle;
  const tried = battle.rehearseRaw(order, data);
  if (tried.status !== 'allowed') return;
  const shots = tried.result
    .filter(AttackDeclared.is)
    .flatMap(({ data: { ship, weapons } }) => weapons.map((weapon) => ({ ship, weapon })));
  const shotsIn = (event: LoggedEvent): readonly FiredShot[] => rulebook.readAs(ShotFired, event);

  // Fire that makes no shot at once is sealed until the clock moves.
  const clock = [...rulebook.orders.values()].find(({ type }) => type.clock)?.type.id;
  const waits = !tried.result.some(
    (event) => shotsIn(event).length || rulebook.readAs(LossTaken, event).length,
  );
  const ending: OddsOrder[] = waits && clock !== undefined ? [{ order: clock, data: {} }] : [];
  const ended = ending[0] && battle.rehearseRaw(ending[0].order, {});
  const shared =
    ended?.status === 'allowed' &&
    ended.result.some(
      (event) =>
        shotsIn(event).some((shot) => shot.target === target) ||
        rulebook.readAs(LossTaken, event).some(({ ship }) => ship === target),
    );

  const vessel = vesselOf(state, target);
  const inside = (view: View): number => {
    const now = vesselOf(view, target);
    const held = measuresOf(view, now).filter(({ strength }) => strength === 'defence');
    return held.reduce((left, { value }) => left - value, strengthOf(view, now).left);
  };
  const within = inside(state);
  const isShielded = within < strengthOf(state, vessel).left;
  const defences = [...state.get(Sheet, vessel), ...state.get(VesselMeasures, vessel)].filter(
    ({ strength }) => strength === 'defence',
  );
  // A module's own kind of loss may be no damage at all, as fuel is not.
  const isOfDefence = (loss: VesselLoss): boolean =>
    ['shield', 'armor'].includes(loss.kind) || defences.some((row) => crossesOff(loss, row));
  const chances = state.get(OrderChances, { order, data });
  const measures: Record<string, Measure> = {
    // A defence may come back before the end, so its losses are counted as they come.
    stopped: {
      event: (event) =>
        rulebook
          .readAs(LossTaken, event)
          .filter((loss) => loss.ship === target && isOfDefence(loss))
          .reduce((sum, { amount }) => sum + amount, 0),
    },
    inside: atEnd((end) => within - inside(end)),
    destroyed: atEnd((end) => vesselOf(end, target).destroyed),
  };
  chances.forEach((chance, at) => {
    measures[`chance ${at}`] = { event: ({ type }) => type === chance.event };
  });
  shots.forEach(({ ship, weapon }, at) => {
    const own = (event: LoggedEvent): FiredShot[] =>
      shotsIn(event).filter((shot) => shot.ship === ship && shot.weapon === weapon);
    measures[`fired ${at}`] = { event: (event) => own(event).length };
    measures[`hit ${at}`] = hitsAmong(rulebook, own);
  });

  const summed = ({ measures: found, trials }: Odds<string>): Forecast => {
    const mean = (name: string): number => found[name]?.mean ?? 0;
    return {
      shots: shots.map((shot, at) => {
        const fired = mean(`fired ${at}`);
        return { ...shot, hit: fired ? mean(`hit ${at}`) / fired : undefined };
      }),
      amounts: [
        ['Expected damage', mean('stopped') + mean('inside')],
        ...(isShielded ? [['Gets inside', mean('inside')] as const] : []),
      ],
      chances: [
        ...chances.map(({ label }, at) => [label, found[`chance ${at}`]?.any.p ?? 0] as const),
        ['Destroys it', mean('destroyed')],
      ],
      trials,
      shared,
    };
  };

  const orders = [{ order, data, side: battle.log.header.view }, ...ending];
  for (const options of [{ sampled: true, trials: ROUGH }, {}]) {
    const run = startOdds(battle, orders, { ...options, measures });
    while (!run.done) yield void run.step(SLICE);
    const odds = run.result();
    yield odds && summed(odds);
  }
}
