import {
  CourseAhead,
  isFighting,
  isReady,
  OrderToward,
  VesselFigure,
  Vessels,
  WeaponReach,
} from 'enfilade/combat';
import type { MapPoint, Pose, Vessel } from 'enfilade/combat';
import { byId, type Simulator } from 'enfilade/engine';
import { listOrders } from 'enfilade/orders';
import { bearingOf } from '#internal/combat';
import type { Gunnery } from './gunnery.ts';
import { distinct, type Candidate, type Lookahead } from './lookahead.ts';
import { heedAmong, NEAREST, positionOf, priorities, quarryOf } from './position.ts';
import { worthOfPosition, type ShipPosition } from './position.ts';
import { isShy } from './shyness.ts';

/** A ship that cannot stop looks one turn farther for each of these budgets that it has. */
const DEEPER = [120, 3000];
/** How much a turn counts against the one before it. */
const LATER = 0.6;
/** To an enemy, to have its target astern is as bad as to be this far from the range that it wants. */
const ASTERN = 12;
/** An enemy wants this share of its first band of range. */
const WELL_INSIDE = 0.7;
/** A click this near turns a ship without moving it. */
const A_NUDGE = 0.1;
/** The most orders of a kind that are tried for an enemy, or for a later turn. */
const MOST = 24;

type Sent = Pick<Candidate, 'parsed'>;

const apart = ([x, y]: MapPoint, [toX, toY]: MapPoint): number => Math.hypot(toX - x, toY - y);

/** What follows from an order, if the enemy closes. */
export interface Outlook {
  /** What the battle is worth once the clock has moved. */
  readonly worth: number;
  /** What the ship's positions from then on are worth. */
  readonly positionWorth: number;
  readonly position: ShipPosition | undefined;
}

/** A turn that has been played in a trial. */
interface Turn extends Omit<Outlook, 'positionWorth'> {
  readonly next: Simulator;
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
function helmOrders(from: Simulator, ship: string, only: readonly string[]): Sent[] {
  const side = byId(from.view().read(Vessels), ship)?.side;
  const listed = listOrders(from, { only, ship, side, most: MOST, lastResorts: false });
  return distinct(
    listed.flatMap(({ order, data }) => {
      const parsed = from.prepare(order, data);
      return parsed.status === 'parsed' ? { parsed } : [];
    }),
  );
}

/** An enemy's likeliest order and its next, given where it expects a ship to be. */
type Countermove = (seen?: { readonly id: string; readonly pose: Pose }) => Sent[];

/** An armed enemy comes to its range, with its bow on the ship that its side would pick on. */
function countermoveOf(
  look: Lookahead,
  from: Simulator,
  vessel: Vessel,
  kinds: readonly string[],
): Countermove {
  const view = from.view();
  const weapon = vessel.weapons.find((each) => !each.destroyed);
  const near = quarryOf(look, view, vessel).slice(0, NEAREST);
  const target = priorities(look, vessel.side).find((id) =>
    near.some(({ enemy }) => enemy.id === id),
  );
  const here = view.get(VesselFigure, vessel)?.at;
  const usual = target === undefined ? undefined : poseAfter(look, from, target);
  if (!weapon || !usual || !here) return () => [];
  const [band = 0] = view.get(WeaponReach, { vessel, weapon })?.ranges ?? [];
  const tried = (order: Sent): { order: Sent; pose: Pose }[] => {
    const pose = poseAfter(look, from, vessel.id, order);
    return pose ? [{ order, pose }] : [];
  };
  const listed = helmOrders(from, vessel.id, kinds).flatMap(tried);
  const reach = Math.max(0, ...listed.map(({ pose }) => apart(here, pose.at)));

  /** Listed orders head for where a ship is. A click on the map heads for where it will be. */
  const leading = (at: MapPoint): Sent[] => {
    const range = apart(here, at) || 1;
    const share = Math.max(A_NUDGE, Math.min(reach, range - WELL_INSIDE * band)) / range;
    const along = (axis: 0 | 1): number => here[axis] + share * (at[axis] - here[axis]);
    const click = view.get(OrderToward, { vessel, to: [along(0), along(1)] });
    const parsed = click && listed.length ? from.prepare(click.order, click.data) : undefined;
    return parsed?.status === 'parsed' ? [{ parsed }] : [];
  };

  return (seen) => {
    const { at } = seen && seen.id === target ? seen.pose : usual;
    const cost = ({ pose }: { pose: Pose }): number => {
      const bearing = bearingOf(pose, at);
      const astern = Math.min(bearing, 360 - bearing) / 180;
      const miss = Math.abs(apart(pose.at, at) - WELL_INSIDE * band);
      return Math.round(1e3 * (miss + ASTERN * astern));
    };
    const open = [...listed, ...leading(at).flatMap(tried)];
    const [best, ...rest] = open.toSorted((one, other) => cost(one) - cost(other));
    const next = rest.find(({ pose }) => `${pose.at}` !== `${best?.pose.at}`) ?? best;
    return best && next ? [best.order, next.order] : [];
  };
}

/** Where the enemy will see that a ship is going, if this order is no secret. */
function seenAfter(look: Lookahead, id: string, order: Sent): Parameters<Countermove>[0] {
  const trial = look.trial();
  look.send(trial, order);
  const pose = poseAfter(look, trial.simulator(), id);
  return pose && trial.events.every(({ secretTo }) => secretTo === undefined)
    ? { id, pose }
    : undefined;
}

/** Looks ahead for one ship, where a turn has no parts. `courses` are its orders that set one. */
export function outlooksFor(
  look: Lookahead,
  ship: Vessel | undefined,
  courses: readonly Candidate[],
  hasInertia: boolean,
  gunnery: Gunnery,
): (first?: Candidate) => Outlook {
  const { appraiser, view } = look;
  const helm = [...new Set(courses.map(({ order }) => order))];
  const shy = ship !== undefined && isShy(look, ship);
  const sought = shy ? [] : priorities(look);
  const now = (ship && quarryOf(look, view, ship)[0]?.range) ?? 0;
  const temper = shy ? 'shy' : hasInertia && ship?.weapons.length ? 'wary' : 'bold';
  const share = ship ? appraiser.shareOf(ship) || 2 * appraiser.point : 0;
  const depth =
    hasInertia && look.isThorough ? DEEPER.filter((budget) => look.left >= budget).length : 0;
  const countermovesIn = (from: Simulator): Countermove[] =>
    (ship && helm.length ? quarryOf(look, view, ship).slice(0, NEAREST) : []).flatMap(
      ({ enemy: { id } }) => {
        const enemy = byId(from.view().read(Vessels), id);
        const acts = enemy && isFighting(enemy) && !isReady(from.view(), enemy.side);
        return acts ? countermoveOf(look, from, enemy, helm) : [];
      },
    );

  function turn(from: Simulator, orders: readonly Sent[]): Turn {
    const trial = from.trial(look.dice(0));
    for (const order of orders) look.send(trial, order);
    look.pass(trial);
    const next = trial.simulator();
    const state = next.view();
    const then = ship && byId(state.read(Vessels), ship.id);
    const position =
      then && isFighting(then)
        ? positionOf(look, state, then, gunnery.in(next), { sought, temper })
        : undefined;
    return { worth: appraiser.worth(state), position, next };
  }

  const countermoves = countermovesIn(look.situation.simulator);
  /** The turn under each of the enemy's likely countermoves. */
  function turnsAfter(first?: Candidate): [Turn, ...Turn[]] {
    const seen = first && ship && countermoves.length ? seenAfter(look, ship.id, first) : undefined;
    const theirs = countermoves.map((countermove) => countermove(seen));
    const after = (nth: number): Turn =>
      turn(look.simulator, [
        ...(first ? [first] : []),
        ...theirs.flatMap((each) => each[nth] ?? []),
      ]);
    return hasInertia ? [after(0), after(1)] : [after(0)];
  }

  const known = new Map([undefined, ...courses].map((first) => [first, turnsAfter(first)]));
  const heed =
    temper === 'bold' ? heedAmong([...known.values()].flatMap(([each]) => each.position ?? [])) : 1;
  const placed = ({ position }: Turn): number =>
    position ? share * worthOfPosition(position, now, temper, heed) : 0;

  /** What the best order of each later turn leads to. */
  function later(from: Simulator, turns: number): number {
    const theirs = countermovesIn(from).flatMap((countermove) => countermove().slice(0, 1));
    const [best] = helmOrders(from, ship?.id ?? '', helm)
      .map((order) => turn(from, [order, ...theirs]))
      .sort((one, other) => other.worth - one.worth + placed(other) - placed(one));
    return best ? LATER * (placed(best) + (turns > 1 ? later(best.next, turns - 1) : 0)) : 0;
  }

  return (first) => {
    const [likeliest, other = likeliest] = known.get(first) ?? turnsAfter(first);
    const { worth, position, next } = likeliest;
    const more = depth && position ? later(next, depth) : 0;
    return { worth, position, positionWorth: (placed(likeliest) + placed(other)) / 2 + more };
  };
}

/** Why one outlook is better than another, in a few words. `now` is the range as it stands. */
export function reasonFor(better: Outlook, idle: Outlook, now: number): string {
  const [then, otherwise] = [better.position, idle.position];
  if (!then || !otherwise || better.worth - idle.worth > better.positionWorth - idle.positionWorth)
    return 'it pays off as the clock moves';
  if (then.firepower > otherwise.firepower) return 'brings more fire to bear';
  if (then.range < Math.min(now, otherwise.range)) return 'closes the range';
  if (then.danger < otherwise.danger) return "lessens the enemy's fire";
  if (then.astern < otherwise.astern) return 'brings the enemy nearer the bow';
  return then.range > otherwise.range ? 'keeps its distance' : 'leaves it better placed';
}
