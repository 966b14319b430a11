import { enemiesOf, Fire, isFighting, Ready, Vessels } from 'enfilade/combat';
import type { Simulator } from 'enfilade/engine';
import type { PickedOrder } from '../captain.ts';
import type { Candidate, Lookahead } from './lookahead.ts';
import { quarryOf } from './position.ts';
import type { Repertoire } from './repertoire.ts';

/** A side looks again once a range has changed by this share. */
const NOTABLE_CHANGE = 0.25;

/** How many ships of other sides could fire now. */
function enemiesFreeToFire(simulator: Simulator, side: string): number {
  const view = simulator.view();
  const others = view.read(Vessels).filter((ship) => ship.side !== side && isFighting(ship));
  return others.filter((ship) =>
    enemiesOf(view, ship).some(({ id: target }) => {
      const attack = { ship: ship.id, target, weapons: 'all' };
      const parsed = simulator.prepare(Fire.id, attack, ship.side);
      return parsed.status === 'parsed' && !simulator.objectionTo(parsed);
    }),
  ).length;
}

/**
 * An order that the side wants may wait for an enemy, which in turn waits for a ship of this side.
 * This finds an order that lets that enemy go, and keeps the wanted one possible.
 */
export function makeWay(
  look: Lookahead,
  repertoire: Repertoire,
  wanted: Candidate,
): PickedOrder | undefined {
  const { simulator, side } = look.situation;
  if (look.situation.mayWait && enemiesFreeToFire(simulator, side)) return undefined;
  const kinds = look.fleet().flatMap(({ id }) => repertoire.manoeuvres(id));
  const found = kinds.flat().find((candidate) => {
    const real = simulator.trial(look.dice(0));
    if (!look.send(real, candidate) || !enemiesFreeToFire(real.simulator(), side)) return false;
    const trial = look.trial();
    return look.send(trial, candidate) && look.send(trial, wanted);
  });
  return found && { order: found.order, data: found.data, reason: 'waits for a slower ship' };
}

/** `ready`, for as many ticks as will leave the ranges much as they are. */
export function standReady(look: Lookahead, reason: string, most = Infinity): PickedOrder {
  const { ticksInTurn, ticksLeft, situation } = look;
  // Weapons come ready early in a turn, and one manoeuvre often leads to another.
  const eventful = ticksLeft === ticksInTurn || situation.given.length > 0;
  const longest = Math.min(most, ticksLeft, Math.ceil(ticksInTurn * (eventful ? 1 / 4 : 3 / 8)));
  const trial = look.trial();
  const ranges = (): number[] => {
    const { state } = trial;
    return look.fleet(state).map((ship) => quarryOf(look, state, ship)[0]?.range ?? 0);
  };
  const before = longest > 1 ? ranges() : [];
  const hasChanged = (range: number, at: number): boolean =>
    Math.abs(range - (before[at] ?? 0)) > Math.max(1, NOTABLE_CHANGE * (before[at] ?? 0));

  let impulses = 1;
  for (; impulses < longest; impulses++) {
    look.pass(trial, 1);
    if (ranges().some(hasChanged)) break;
  }
  return { order: Ready.id, data: impulses > 1 ? { impulses } : {}, reason };
}
