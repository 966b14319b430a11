import {
  enemiesOf,
  Fire,
  isFighting,
  Ready,
  seatOf,
  Vessels,
  weaponsThatBear,
} from 'enfilade/combat';
import type { SideSeat } from 'enfilade/combat';
import type { Simulator, View } from 'enfilade/engine';
import type { PickedOrder } from '../captain.ts';
import { plays } from '../seats.ts';
import type { Candidate, Lookahead } from './lookahead.ts';
import { quarryOf } from './position.ts';
import type { Repertoire } from './repertoire.ts';

/** A side looks again once a range has changed by this share. */
const NOTABLE_CHANGE = 0.25;

/** A ship's range to its enemy, and how many of its weapons bear on that one. */
interface Sights {
  readonly range: number;
  readonly bearing: number;
}

function sightsIn(look: Lookahead, view: View): Sights[] {
  return look.fleet(view).map((firer) => {
    const [nearest] = quarryOf(look, view, firer);
    if (!nearest) return { range: 0, bearing: 0 };
    const bearing = weaponsThatBear(view, { firer, target: nearest.enemy }).length;
    return { range: nearest.range, bearing };
  });
}

/** How many ships of other seats could fire now. */
function othersFreeToFire(simulator: Simulator, seat: SideSeat): number {
  const view = simulator.view();
  // A friend's ship with no player holds no count against this seat (crews 5).
  const others = view
    .read(Vessels)
    .filter((ship) => isFighting(ship) && !plays(seatOf(ship), seat) && !plays(seat, seatOf(ship)));
  return others.filter((ship) =>
    enemiesOf(view, ship).some(({ id: target }) => {
      const attack = { ship: ship.id, target, weapons: 'all' };
      const parsed = simulator.prepare(
        Fire.id,
        attack,
        ship.side,
        ship.side === seat.side ? seatOf(ship).player : undefined,
      );
      return parsed.status === 'parsed' && !simulator.objectionTo(parsed);
    }),
  ).length;
}

/** Whether to wait would let an enemy fire, and so get out of the way. */
export const enemyGoesFirst = ({ situation }: Lookahead): boolean =>
  situation.mayWait && othersFreeToFire(situation.simulator, situation) > 0;

/**
 * An order that the side wants may wait for an enemy, which in turn waits for a ship of this side.
 * This finds an order that lets that enemy go, and keeps the wanted one possible.
 */
export function makeWay(
  look: Lookahead,
  repertoire: Repertoire,
  wanted: Candidate,
): PickedOrder | undefined {
  const { simulator } = look.situation;
  if (enemyGoesFirst(look)) return undefined;
  const kinds = look.fleet().flatMap(({ id }) => repertoire.manoeuvres(id));
  const found = kinds.flat().find((candidate) => {
    const real = simulator.trial(look.dice(0));
    if (!look.send(real, candidate) || !othersFreeToFire(real.simulator(), look.situation))
      return false;
    const trial = look.trial();
    return look.send(trial, candidate) && look.send(trial, wanted);
  });
  return found && { order: found.order, data: found.data, reason: 'waits for a slower ship' };
}

/** `ready`, for as many ticks as will leave the ranges much as they are, and bring no weapon to bear. */
export function standReady(look: Lookahead, reason: string, most = Infinity): PickedOrder {
  const { ticksInTurn, ticksLeft, situation } = look;
  // Weapons come ready early in a turn, and one manoeuvre often leads to another.
  const eventful = ticksLeft === ticksInTurn || situation.given.length > 0;
  const longest = Math.min(most, ticksLeft, Math.ceil(ticksInTurn * (eventful ? 1 / 4 : 3 / 8)));
  const trial = look.trial();
  const before = longest > 1 ? sightsIn(look, trial.state) : [];
  const hasChanged = ({ range, bearing }: Sights, at: number): boolean => {
    const was = before[at];
    if (!was || bearing > was.bearing) return true;
    return Math.abs(range - was.range) > Math.max(1, NOTABLE_CHANGE * was.range);
  };

  let impulses = 1;
  for (; impulses < longest; impulses++) {
    look.pass(trial, 1);
    if (sightsIn(look, trial.state).some(hasChanged)) break;
  }
  return { order: Ready.id, data: impulses > 1 ? { impulses } : {}, reason };
}
