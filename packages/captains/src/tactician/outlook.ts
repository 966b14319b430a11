import {
  CourseAhead,
  isFighting,
  Unready,
  VesselFigure,
  Vessels,
  WeaponReach,
} from 'enfilade/combat';
import type { Pose, Vessel } from 'enfilade/combat';
import { byId, type Simulator } from 'enfilade/engine';
import { listOrders } from 'enfilade/orders';
import { bearingOf } from '#internal/combat';
import type { Gunnery } from './gunnery.ts';
import { distinct, type Candidate, type Lookahead } from './lookahead.ts';
import { coverFor, positionOf, priorities, quarryOf, worthOfPosition } from './position.ts';
import type { ShipPosition } from './position.ts';
import { isShy } from './shyness.ts';

/** A ship that cannot stop looks one turn farther for each of these budgets that it has. */
const DEEPER = [120, 3000];
/** How much a turn counts against the one before it. */
const LATER = 0.6;
/** To an enemy, to have its target astern is as bad as to be this far from the range that it wants. */
const ASTERN = 12;
/** An enemy wants this share of its first band of range. */
const WELL_INSIDE = 0.7;
/** The most orders of a kind that are tried for an enemy, or for a later turn. */
const MOST = 24;

type Sent = Pick<Candidate, 'parsed'>;

/** What follows from an order, if the enemy closes. */
export interface Outlook {
  /** What the battle is worth once the clock has moved. */
  readonly worth: number;
  /** What the ship's positions from then on are worth. */
  readonly positionWorth: number;
  readonly position: ShipPosition | undefined;
}

/** Where a vessel will be as the turn ends, after an order or none. */
export function poseAfter(
  look: Lookahead,
  from: Simulator,
  id: string,
  order?: Sent,
): Pose | undefined {
  const trial = order && from.trial(look.dice(0));
  if (trial && !look.send(trial, order)) return undefined;
  const view = trial?.state ?? from.view();
  const vessel = byId(view.read(Vessels), id);
  return vessel && (view.get(CourseAhead, vessel)?.at(-1) ?? view.get(VesselFigure, vessel));
}

/** Any ship's orders of these kinds, as the referee would give them, since those wait for nobody. */
function helmOrders(
  look: Lookahead,
  from: Simulator,
  ship: string,
  only: readonly string[],
): Sent[] {
  const trial = from.trial(look.dice(0));
  const side = byId(from.view().read(Vessels), ship)?.side;
  // A side that is ready has none to list.
  const unready = from.prepare(Unready.id, { side });
  if (unready.status === 'parsed') trial.send(unready);
  const listed = listOrders(trial, { only, ship, side, most: MOST, lastResorts: false });
  return distinct(listed.flatMap(({ order, data }) => {
    const parsed = from.prepare(order, data);
    return parsed.status === 'parsed' ? { parsed } : [];
  }));
}

/** How an armed enemy would best come to its range with its bow on its target, and the next best way. */
function closingOrders(
  look: Lookahead,
  from: Simulator,
  vessel: Vessel,
  kinds: readonly string[],
): Sent[] {
  const view = from.view();
  const weapon = vessel.weapons.find((each) => !each.destroyed);
  const [quarry] = quarryOf(look, view, vessel);
  const there = quarry && poseAfter(look, from, quarry.enemy.id);
  if (!weapon || !there) return [];
  const [wanted = 0] = view.get(WeaponReach, { vessel, weapon })?.ranges ?? [];
  const scored = helmOrders(look, from, vessel.id, kinds).flatMap((order) => {
    const pose = poseAfter(look, from, vessel.id, order);
    if (!pose) return [];
    const [range, bearing] = [
      Math.hypot(pose.at[0] - there.at[0], pose.at[1] - there.at[1]),
      bearingOf(pose, there.at),
    ];
    const astern = Math.min(bearing, 360 - bearing) / 180;
    return { order, pose, cost: Math.round(1e3 * (Math.abs(range - WELL_INSIDE * wanted) + ASTERN * astern)) };
  });
  scored.sort((one, other) => one.cost - other.cost);
  const [best] = scored;
  const next = scored.find(({ pose }) => `${pose.at}` !== `${best?.pose.at}`) ?? best;
  return best && next ? [best.order, next.order] : [];
}

/** Looks ahead for one ship, where a turn has no parts. `helm` are the kinds of order that set a course. */
export function outlooksFor(
  look: Lookahead,
  ship: Vessel | undefined,
  helm: readonly string[],
  hasInertia: boolean,
  gunnery: Gunnery,
): (first?: Candidate) => Outlook {
  const { appraiser, view } = look;
  const shy = ship !== undefined && isShy(look, ship);
  const sought = shy ? [] : priorities(look);
  const now = (ship && quarryOf(look, view, ship)[0]?.range) ?? 0;
  const temper = shy ? 'shy' : hasInertia && ship?.weapons.length ? 'wary' : 'bold';
  const share = ship ? appraiser.shareOf(ship) || 2 * appraiser.point : 0;
  const depth = hasInertia ? DEEPER.filter((budget) => look.left >= budget).length : 0;
  const enemyOrders = (from: Simulator): Sent[][] =>
    (ship && helm.length ? quarryOf(look, view, ship).slice(0, 2) : []).map(({ enemy: { id } }) => {
      const enemy = byId(from.view().read(Vessels), id);
      return enemy && isFighting(enemy) ? closingOrders(look, from, enemy, helm) : [];
    });
  const guess = (orders: Sent[][], nth: number): Sent[] => orders.flatMap((each) => each[nth] ?? []);

  function turn(from: Simulator, orders: readonly Sent[]): Outlook & { next: Simulator } {
    const trial = from.trial(look.dice(0));
    for (const order of orders) look.send(trial, order);
    look.pass(trial);
    const next = trial.simulator();
    const state = next.view();
    const [worth, then] = [appraiser.worth(state), ship && byId(state.read(Vessels), ship.id)];
    if (!then || !isFighting(then)) return { worth, positionWorth: 0, position: undefined, next };
    const firepower = gunnery.in(next);
    const cover = shy ? undefined : coverFor(state, then, firepower);
    const position = positionOf(look, state, then, firepower, sought, cover);
    return { worth, positionWorth: share * worthOfPosition(position, now, temper), position, next };
  }

  /** What the best order of each later turn leads to. */
  function later(from: Simulator, turns: number): number {
    const theirs = guess(enemyOrders(from), 0);
    const [best] = helmOrders(look, from, ship?.id ?? '', helm)
      .map((order) => turn(from, [order, ...theirs]))
      .sort((one, other) => other.worth - one.worth + other.positionWorth - one.positionWorth);
    return best ? LATER * (best.positionWorth + (turns > 1 ? later(best.next, turns - 1) : 0)) : 0;
  }

  const expected = enemyOrders(look.situation.simulator);
  return (first) => {
    const after = (nth: number): ReturnType<typeof turn> => turn(look.simulator, [...(first ? [first] : []), ...guess(expected, nth)]);
    const { next, ...outlook } = after(0);
    const other = hasInertia ? after(1) : outlook;
    const more = depth && outlook.position ? later(next, depth) : 0;
    return { ...outlook, positionWorth: (outlook.positionWorth + other.positionWorth) / 2 + more };
  };
}

/** Why one outlook is better than another, in a few words. `now` is the range as it stands. */
export function reasonFor(better: Outlook, idle: Outlook, now: number): string {
  const [then, otherwise] = [better.position, idle.position];
  if (!then || !otherwise || better.worth - idle.worth > better.positionWorth - idle.positionWorth)
    return 'it pays off as the clock moves';
  if (then.firepower > otherwise.firepower) return 'brings more fire to bear';
  if (then.danger < Math.min(0, otherwise.danger)) return 'draws fire off a friend';
  if (then.range < Math.min(now, otherwise.range)) return 'closes the range';
  if (then.danger < otherwise.danger) return "lessens the enemy's fire";
  if (then.astern < otherwise.astern) return 'brings the enemy nearer the bow';
  return then.range > otherwise.range ? 'keeps its distance' : 'leaves it better placed';
}
