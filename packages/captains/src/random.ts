import {
  IsExpendable,
  isFighting,
  isOver,
  MoveClock,
  Ready,
  seatOf,
  Vessels,
} from 'enfilade/combat';
import type { Vessel } from 'enfilade/combat';
import { byId, seededDice, type Trial } from 'enfilade/engine';
import { candidatesFor, type ListedOrder } from 'enfilade/orders';
import { defineCaptain, type PickedOrder, type Situation } from './captain.ts';
import { kindsOfOrder, plays } from './seats.ts';

/** The ticks past a `ready` in which a ship must still be in the battle: time enough to turn back. */
const LOOK_AHEAD = 12;

/** Takes the items out one by one, in an order of chance. */
function* drawn<Item>(items: readonly Item[], { random }: Situation): Generator<Item> {
  const left = [...items];
  while (left.length) yield* left.splice(Math.floor(random() * left.length), 1);
}

/** The seat's ships as a trial leaves them. A seeking weapon is meant to be spent. */
function fleetAfter({ view, ...seat }: Situation, trial: Trial): (Vessel | undefined)[] {
  return view
    .read(Vessels)
    .filter((ship) => plays(seat, seatOf(ship)) && isFighting(ship))
    .filter((ship) => !view.get(IsExpendable, ship))
    .map(({ id }) => byId(trial.state.read(Vessels), id));
}

function after({ side, player, simulator }: Situation, listed?: ListedOrder): Trial {
  const trial = simulator.trial(seededDice('random'));
  const parsed = listed && simulator.prepare(listed.order, listed.data, side, player);
  if (parsed?.status === 'parsed') trial.send(parsed);
  return trial;
}

/** Giving up is known by its effect, whatever the order is called: a ship stops fighting for the side. */
const givesUp = (situation: Situation, listed: ListedOrder): boolean =>
  fleetAfter(situation, after(situation, listed)).some(
    (ship) => ship?.side !== situation.side || !isFighting(ship),
  );

/** For how many of these ticks no ship would leave the battle, as by flying off the map. */
function staysFor(situation: Situation, ticks: number, listed?: ListedOrder): number {
  const trial = after(situation, listed);
  for (let tick = 0; tick < ticks && !isOver(trial.state); tick++) {
    if (trial.run(MoveClock())) break;
    if (fleetAfter(situation, trial).some((ship) => ship?.withdrawn)) return tick;
  }
  return ticks;
}

/** A `ready` that would let a ship leave gives way to the order that keeps it longest. */
function readyOrTurnBack(situation: Situation, ready: ListedOrder): PickedOrder {
  const strides = candidatesFor(situation.simulator, { order: Ready.id, field: 'impulses' });
  const ticks = Number(ready.data.impulses ?? 1) + (strides.length ? LOOK_AHEAD : 0);
  let best = { stays: staysFor(situation, ticks), listed: ready };
  if (best.stays === ticks)
    return { order: ready.order, data: ready.data, reason: 'picked by chance' };

  const impulses = best.stays - LOOK_AHEAD;
  if (impulses > 0) return { order: Ready.id, data: { impulses }, reason: 'nears the edge' };
  const reason = 'stays in the battle';
  for (const listed of situation.orders({ most: 5, lastResorts: false })) {
    const stays = listed.ships.length ? staysFor(situation, 2 * LOOK_AHEAD, listed) : 0;
    if (stays > best.stays && !givesUp(situation, listed)) best = { stays, listed };
  }
  const { order, data } = best.listed;
  return { order, data: order === Ready.id ? {} : data, reason };
}

/** Picks a kind of order by chance, and then one of that kind. It never gives up or withdraws. */
export const random = defineCaptain({
  id: 'random',
  about: 'Picks among the listed orders by chance, but never gives up or withdraws.',
  order(situation) {
    for (const kind of drawn(kindsOfOrder(situation.simulator), situation)) {
      for (const listed of drawn(
        situation.orders({ only: [kind], lastResorts: false }),
        situation,
      )) {
        if (kind === Ready.id) return readyOrTurnBack(situation, listed);
        if (givesUp(situation, listed)) continue;
        return { order: listed.order, data: listed.data, reason: 'picked by chance' };
      }
    }
    return { order: Ready.id };
  },
  choose: (choice, situation) => [...drawn(choice.options, situation)][0] ?? choice.default,
});
