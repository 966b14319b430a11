import { autoplay, random, type Move } from 'enfilade/captains';
import { canEnd, IsExpendable, isFighting, isOver, sidesIn, waitingFor } from 'enfilade/combat';
import { isReady, mustWait, Ready, Vessels, type Vessel } from 'enfilade/combat';
import { everyVessel, nameOfSeat, playerOf, playersOf, type SideSeat } from 'enfilade/combat';
import { derivedSeed, seededDice, type Battle, type View } from 'enfilade/engine';
import { listOrders, type ListedOrder } from 'enfilade/orders';
import { ExpectationError } from './expectation.ts';

/** The items in an order of chance, which the seed and the battle's length decide. */
function shuffled<Item>(battle: Battle, purpose: string, items: readonly Item[]): Item[] {
  const seed = `${battle.terms.dice.seed}/${battle.log.length}/${purpose}`;
  return items
    .map((item, at) => ({ item, lot: derivedSeed(seed, `${at}`) }))
    .sort((one, other) => (one.lot < other.lot ? -1 : 1))
    .map(({ item }) => item);
}

/** Who sends a side's orders: its players, and the side itself unless they have all of its ships. */
function seatsOf(view: View, side: string): SideSeat[] {
  const players = playersOf(view, side).map((player) => ({ side, player }));
  const hasSpare = everyVessel(view).some((ship) => ship.side === side && !playerOf(ship));
  return hasSpare || !players.length ? [{ side }, ...players] : players;
}

function send(battle: Battle, seat: SideSeat, { order, data }: ListedOrder): Move {
  const { side, player } = seat;
  const outcome = battle.side(side).sendRaw(order, data, { player });
  if ('events' in outcome)
    return { ...seat, captain: random.id, decision: { order, data }, outcome };
  // A side is not told what a rule's mistake was.
  const told = battle.fork().sendRaw(order, data, seat);
  const { message } = 'events' in told ? outcome : told;
  throw new ExpectationError(`${player ?? side}'s listed order "${order}" then failed: ${message}`);
}

const shipsFighting = (view: View): Vessel[] =>
  view.read(Vessels).filter((ship) => isFighting(ship) && !view.get(IsExpendable, ship));

/** Whether an order takes one of its side's ships out of the fight, whatever it is called. */
function givesUp(
  battle: Battle,
  { side, player }: SideSeat,
  { order, data }: ListedOrder,
): boolean {
  const simulator = battle.side(side).simulator();
  const trial = simulator.trial(seededDice('giving up'));
  const parsed = simulator.prepare(order, data, side, player);
  if (parsed.status === 'parsed') trial.send(parsed);
  const own = (view: View): number =>
    shipsFighting(view).filter((ship) => ship.side === side).length;
  return own(trial.state) < own(simulator.view());
}

/** A listed order of one of these sides, other than `ready`, whether or not the side is waited for. */
function anyOrder(battle: Battle, sides: readonly string[], givingUp = false): Move | undefined {
  if (battle.waiting()) return undefined;
  const kinds = [...battle.rulebook.orders.keys()].filter((kind) => kind !== Ready.id);
  const seats = sides.flatMap((side) => seatsOf(battle.state, side));
  for (const seat of shuffled(battle, 'side', seats)) {
    for (const kind of shuffled(battle, 'kind', kinds)) {
      const listed = listOrders(battle, { ...seat, only: [kind], most: 4 });
      const picked = shuffled(battle, 'order', listed).find(
        (each) => givesUp(battle, seat, each) === givingUp,
      );
      if (picked) return send(battle, seat, picked);
    }
  }
  return undefined;
}

function captainsMove(battle: Battle): Move {
  const seats = sidesIn(battle.state).flatMap((side) => seatsOf(battle.state, side));
  const captains = Object.fromEntries(seats.map((seat) => [nameOfSeat(seat), random]));
  const step = autoplay(battle, { captains, lastTurn: Infinity }).next();
  if (!step.done) return step.value;
  const stop = step.value;
  if (stop.status === 'failed') throw new ExpectationError(stop.error.message);
  if (stop.status === 'fault') throw new ExpectationError(stop.message);
  const sides = waitingFor(battle).join(' and ');
  throw new ExpectationError(`The battle waits for ${sides}, whose own view does not say so.`);
}

/** Whether play has come to its end. Throws if it has stalled instead. */
function hasEnded(battle: Battle): boolean {
  if (isOver(battle.state)) return true;
  if (waitingFor(battle).length) return false;
  // With no rule to end it, a battle only runs out of ships.
  if (!canEnd(battle.rulebook) && !shipsFighting(battle.state).length) return true;
  throw new ExpectationError('The battle has no outcome, and nobody is waited for.');
}

/**
 * The sides that cut in, as people do and captains do not. Secrets leak when another side acts just
 * after one, or when a side that stands ready gives one.
 */
function cuttingIn(battle: Battle, last: Move | undefined): string[] {
  const sides = sidesIn(battle.state);
  const stands = (side: string): boolean =>
    isReady(battle.state, side) && !mustWait(battle.state, side);
  if (shuffled(battle, 'cutting in', [true, true, false])[0] === false) return [];
  const command = last?.outcome.status === 'done' ? last.outcome.command : undefined;
  const keeper = command?.sealedTo ?? command?.secretTo;
  return sides.filter((side) => (keeper === undefined ? stands(side) : side !== keeper));
}

/** Plays that many moves by chance. Then the sides give up ship by ship, so that endings are tried. */
export function* randomMoves(battle: Battle, moves: number): Generator<Move, void, void> {
  let move: Move | undefined;
  for (let made = 0; !hasEnded(battle); made++) {
    if (made < moves || battle.waiting()) {
      move = anyOrder(battle, cuttingIn(battle, move)) ?? captainsMove(battle);
    } else move = anyOrder(battle, sidesIn(battle.state), true);
    if (!move) return;
    yield move;
  }
}
