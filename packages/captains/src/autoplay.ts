import { BattleOutcome, Clock, sidesIn, waitingFor, type Ending } from 'enfilade/combat';
import { derivedSeed, freshSeed, SetupError, suggest } from 'enfilade/engine';
import type { Battle, Done, Fault, Outcome, Pending } from 'enfilade/engine';
import type { Answer, Captain, PickedOrder } from './captain.ts';
import { CaptainError, captainSeed, decideIn } from './decide.ts';
import { commandsThisTick } from './this-tick.ts';

const LAST_TURN = 1000;

/** What `autoplay` takes. */
export interface AutoplayOptions {
  /** The captain of each side that the computer plays. */
  readonly captains: Readonly<Record<string, Captain>>;
  /** What the captains' chance is derived from. By default it is the battle's seed. */
  readonly seed?: string | undefined;
  /** Stops when this turn is over, though nothing has ended the battle. By default it is 1000. */
  readonly lastTurn?: number | undefined;
}

/** A captain's order or answer, which is now in the log. */
export interface Move {
  readonly side: string;
  /** The captain's id. */
  readonly captain: string;
  readonly decision: PickedOrder | Answer;
  /** What came of it, as that side was told. */
  readonly outcome: Done | Pending;
}

/** Why the captains have stopped. */
export type Stop =
  | { readonly status: 'over'; readonly ending: Ending }
  /** `sides` is empty if the battle waits for the referee. A roll at the table is never a captain's. */
  | { readonly status: 'waiting'; readonly sides: readonly string[] }
  | { readonly status: 'out-of-turns' }
  /** A captain threw, or its order was refused. */
  | { readonly status: 'failed'; readonly error: CaptainError }
  /** A rule made a mistake in carrying out a captain's order. */
  | Fault;

interface Seat {
  readonly side: string;
  readonly captain: Captain;
  readonly seed: string;
}

function seatsIn(battle: Battle, { captains }: AutoplayOptions, seed: string): Seat[] {
  const sides = sidesIn(battle.state);
  return Object.entries(captains).map(([side, captain]) => {
    // A side whose ships are all prizes is no longer in the battle, but it is no mistake to name it.
    if (sides.includes(side) || sidesIn(battle.at(0)).includes(side))
      return { side, captain, seed: captainSeed(battle, side, seed) };
    const message = `There is no side "${side}". ${suggest(side, sides)}`;
    throw new SetupError([{ path: ['captains', side], message }]);
  });
}

/**
 * A side keeps the floor until it waits or is ready. Lots are drawn for each tick, so that no seat
 * always shoots first or steers last. It all follows from the log, so play can stop anywhere.
 */
function inTurn(battle: Battle, seats: readonly Seat[]): readonly Seat[] {
  if (seats.length < 2) return seats;
  const last = commandsThisTick(battle).at(-1)?.side;
  const now = battle.state.get(Clock, undefined)?.label;
  const lot = ({ side, seed }: Seat): string => (side === last ? '' : derivedSeed(seed, `${now}`));
  return seats.toSorted((one, other) => (lot(one) < lot(other) ? -1 : 1));
}

function carryOut(battle: Battle, seat: Seat, decision: PickedOrder | Answer): Move | Fault {
  const { side, captain } = seat;
  const view = battle.side(side);
  const outcome: Outcome =
    'answer' in decision
      ? view.answer(decision.answer)
      : view.sendRaw(decision.order, decision.data, { note: decision.reason });
  if ('events' in outcome) return { side, captain: captain.id, decision, outcome };
  if (outcome.status === 'fault') return outcome;
  const what = 'answer' in decision ? `answer "${decision.answer}"` : `order "${decision.order}"`;
  throw new CaptainError(captain.id, side, `gave the ${what}, which failed: ${outcome.message}`);
}

function nextMove(battle: Battle, seats: readonly Seat[]): Move | Stop {
  const sides = waitingFor(battle);
  const awaited = inTurn(
    battle,
    seats.filter(({ side }) => sides.includes(side)),
  );
  // If only captains are waited for, and each waits for another, the first must go ahead.
  for (const mayWait of awaited.length < sides.length ? [true] : [true, false]) {
    for (const seat of awaited) {
      const decision = decideIn(battle.side(seat.side), { ...seat, mayWait });
      if (!('wait' in decision)) return carryOut(battle, seat, decision);
    }
  }
  return { status: 'waiting', sides };
}

/**
 * Lets captains play their sides until the battle ends or waits for somebody else. It yields each
 * move once it is logged, and returns why it stopped. Throws a `SetupError` for an unknown side.
 */
export function* autoplay<Rules>(
  played: Battle<Rules>,
  options: AutoplayOptions,
): Generator<Move, Stop, void> {
  const battle = played as Battle;
  const { seed = battle.terms.dice.seed ?? freshSeed(), lastTurn = LAST_TURN } = options;
  const seats = seatsIn(battle, options, seed);
  for (;;) {
    const { get } = battle.state;
    const ending = get(BattleOutcome, undefined);
    if (ending) return { status: 'over', ending };
    if ((get(Clock, undefined)?.turn ?? 1) > lastTurn) return { status: 'out-of-turns' };
    let next: Move | Stop;
    try {
      next = nextMove(battle, seats);
    } catch (error) {
      if (error instanceof CaptainError) return { status: 'failed', error };
      throw error;
    }
    if ('status' in next) return next;
    yield next;
  }
}

/** `autoplay`, to its end. */
export function playOut<Rules>(battle: Battle<Rules>, options: AutoplayOptions): Stop {
  const moves = autoplay(battle, options);
  let step = moves.next();
  while (!step.done) step = moves.next();
  return step.value;
}
