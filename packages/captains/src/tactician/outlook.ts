import {
  CourseAhead,
  isFighting,
  isReady,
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
import { positionOf, priorities, quarryOf, worthOfPosition } from './position.ts';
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
type Reply = (seen?: { readonly id: string; readonly pose: Pose }) => Sent[];

/** An armed enemy comes to its range, with its bow on its target. */
function replyOf(
  look: Lookahead,
  from: Simulator,
  vessel: Vessel,
  kinds: readonly string[],
): Reply {
  const view = from.view();
  const weapon = vessel.weapons.find((each) => !each.destroyed);
  const target = quarryOf(look, view, vessel)[0]?.enemy.id;
  const usual = target === undefined ? undefined : poseAfter(look, from, target);
  if (!weapon || !usual) return () => [];
  const [band = 0] = view.get(WeaponReach, { vessel, weapon })?.ranges ?? [];
  const open = helmOrders(from, vessel.id, kinds).flatMap((order) => {
    const pose = poseAfter(look, from, vessel.id, order);
    return pose ? { order, pose } : [];
  });
  return (seen) => {
    const { at } = seen && seen.id === target ? seen.pose : usual;
    const cost = ({ pose }: { pose: Pose }): number => {
      const [range, bearing] = [
        Math.hypot(pose.at[0] - at[0], pose.at[1] - at[1]),
        bearingOf(pose, at),
      ];
      const astern = Math.min(bearing, 360 - bearing) / 180;
      return Math.round(1e3 * (Math.abs(range - WELL_INSIDE * band) + ASTERN * astern));
    };
    const [best, ...rest] = open.toSorted((one, other) => cost(one) - cost(other));
    const next = rest.find(({ pose }) => `${pose.at}` !== `${best?.pose.at}`) ?? best;
    return best && next ? [best.order, next.order] : [];
  };
}

/** Where the enemy will see that a ship is going, if this order is no secret. */
function seenAfter(look: Lookahead, id: string, order: Sent): Parameters<Reply>[0] {
  const trial = look.trial();
  look.send(trial, order);
  const pose = poseAfter(look, trial.simulator(), id);
  return pose && trial.events.every(({ secretTo }) => secretTo === undefined)
    ? { id, pose }
    : undefined;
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
  const repliesIn = (from: Simulator): Reply[] =>
    (ship && helm.length ? quarryOf(look, view, ship).slice(0, 2) : []).flatMap(
      ({ enemy: { id } }) => {
        const enemy = byId(from.view().read(Vessels), id);
        const acts = enemy && isFighting(enemy) && !isReady(from.view(), enemy.side);
        return acts ? replyOf(look, from, enemy, helm) : [];
      },
    );

  function turn(from: Simulator, orders: readonly Sent[]): Outlook & { next: Simulator } {
    const trial = from.trial(look.dice(0));
    for (const order of orders) look.send(trial, order);
    look.pass(trial);
    const next = trial.simulator();
    const state = next.view();
    const [worth, then] = [appraiser.worth(state), ship && byId(state.read(Vessels), ship.id)];
    if (!then || !isFighting(then)) return { worth, positionWorth: 0, position: undefined, next };
    const position = positionOf(look, state, then, gunnery.in(next), sought);
    return { worth, positionWorth: share * worthOfPosition(position, now, temper), position, next };
  }

  /** What the best order of each later turn leads to. */
  function later(from: Simulator, turns: number): number {
    const theirs = repliesIn(from).flatMap((reply) => reply().slice(0, 1));
    const [best] = helmOrders(from, ship?.id ?? '', helm)
      .map((order) => turn(from, [order, ...theirs]))
      .sort((one, other) => other.worth - one.worth + other.positionWorth - one.positionWorth);
    return best ? LATER * (best.positionWorth + (turns > 1 ? later(best.next, turns - 1) : 0)) : 0;
  }

  const replies = repliesIn(look.situation.simulator);
  return (first) => {
    const seen = first && ship && replies.length ? seenAfter(look, ship.id, first) : undefined;
    const after = (nth: number): ReturnType<typeof turn> =>
      turn(look.simulator, [
        ...(first ? [first] : []),
        ...replies.flatMap((reply) => reply(seen)[nth] ?? []),
      ]);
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
  if (then.range < Math.min(now, otherwise.range)) return 'closes the range';
  if (then.danger < otherwise.danger) return "lessens the enemy's fire";
  if (then.astern < otherwise.astern) return 'brings the enemy nearer the bow';
  return then.range > otherwise.range ? 'keeps its distance' : 'leaves it better placed';
}
