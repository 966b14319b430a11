import { enemiesOf, Fire, isFighting, seatOf, Vessels } from 'enfilade/combat';
import type { SideSeat } from 'enfilade/combat';
import type { Simulator } from 'enfilade/engine';
import type { PickedOrder } from '../captain.ts';
import { plays } from '../seats.ts';
import type { Candidate, Lookahead } from './lookahead.ts';
import type { Repertoire } from './repertoire.ts';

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
