import {
  Clock,
  everyVessel,
  isFighting,
  isShip,
  listed,
  Pursuers,
  sidesIn,
  type Ending,
  type SideProgress,
  type Vessel,
} from 'enfilade/combat';
import type { View } from 'enfilade/engine';
import { holds, progressOf, showMet, type SideGoal } from './goals.ts';
import { wear } from './kinds.ts';

/** What a battle is played for. */
export interface Objectives {
  readonly goals: ReadonlyMap<string, readonly SideGoal[]>;
  readonly turns: number | undefined;
}

const isTimeUp = ({ get }: View, { turns }: Objectives): boolean =>
  turns !== undefined && (get(Clock, undefined)?.turn ?? 1) > turns;

/** Victory 1: shuttles and seeking weapons do not count. */
const shipsThatCount = (view: View): Vessel[] =>
  everyVessel(view).filter((ship) => isShip(view, ship));

/** Victory 1: the ships that keep their sides from being beaten. */
const shipsLeft = (view: View): Vessel[] => shipsThatCount(view).filter(isFighting);

/** Victory 1: whether two sides are unbeaten. This is asked at every tick, so it looks no further. */
function isContested(view: View): boolean {
  let first: string | undefined;
  for (const vessel of everyVessel(view)) {
    if (vessel.side === first || !isFighting(vessel) || !isShip(view, vessel)) continue;
    if (first !== undefined) return true;
    first = vessel.side;
  }
  return false;
}

/** Whether any side has a ship that keeps it from being beaten. */
export const anyShipLeft = (view: View): boolean =>
  view.derive(isContested, undefined) ||
  everyVessel(view).some((vessel) => isFighting(vessel) && isShip(view, vessel));

/** Whether a ship, given as it was before it left, was the last that kept its side in. */
export function wasLastOfSide(view: View, ship: Vessel): boolean {
  if (!isFighting(ship) || !isShip(view, ship)) return false;
  return !shipsLeft(view).some(({ side }) => side === ship.side);
}

/** Nothing is after a ship that has yet to arrive, and no module has any state for one. */
const isPursued = ({ get }: View, ship: Vessel): boolean =>
  ship.arrives === undefined && get(Pursuers, ship).length > 0;

/** Victory 1 to 3: how the battle has ended, if it has. A view says so only where it can be sure. */
export function judge(view: View, objectives: Objectives): Ending | undefined {
  const timeIsUp = isTimeUp(view, objectives);
  const hopeful: { side: string; own: readonly SideGoal[] }[] = [];
  for (const [side, own] of objectives.goals) {
    const held = own.map((goal) => holds(view, goal, timeIsUp));
    if (held.includes(false)) continue;
    if (held.includes(undefined)) return undefined;
    hopeful.push({ side, own });
  }

  const [first, second] = hopeful;
  if (second) {
    const sides = listed(hopeful.map(({ side }) => side));
    return { winner: null, reason: `${sides} have met their goals at once.` };
  }
  if (first) return { winner: first.side, reason: showMet(view, first.own) };

  if (view.derive(isContested, undefined))
    return timeIsUp ? { winner: null, reason: 'time is up.' } : undefined;
  // Any other side may have ships that are hidden, or still to arrive.
  if (view.viewer !== undefined) return undefined;
  const fighting = shipsLeft(view);
  const last = fighting[0]?.side;
  if (last === undefined) return { winner: null, reason: 'no side has a ship left fighting.' };
  // C7.53
  if (!timeIsUp && fighting.some((ship) => isPursued(view, ship))) return undefined;
  return { winner: last, reason: 'no other side has a ship left fighting.' };
}

/** How near each side is to meeting its goals, and to being the last one left. */
export function progressIn(view: View, objectives: Objectives): SideProgress[] {
  const timeIsUp = isTimeUp(view, objectives);
  const ships = shipsThatCount(view).map((ship) => ({ side: ship.side, worn: wear(view, ship) }));
  return [...new Set([...sidesIn(view), ...objectives.goals.keys()])].map((side) => {
    const enemies = ships.filter((ship) => ship.side !== side);
    const worn = enemies.reduce((sum, ship) => sum + ship.worn, 0);
    return {
      side,
      goals: (objectives.goals.get(side) ?? []).map((goal) => ({
        goal: `${goal.kind} ${goal.value}`,
        ship: goal.ship,
        progress: progressOf(view, goal, timeIsUp),
        ...(goal.rule.atEnd && { atEnd: true }),
      })),
      enemyBeaten: enemies.length ? worn / enemies.length : 1,
    };
  });
}
