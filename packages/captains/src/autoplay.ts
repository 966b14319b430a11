import { BattleOutcome, Clock, nameOfSeat, waitingFor, type Ending } from 'enfilade/combat';
import type { Battle, Fault } from 'enfilade/engine';
import type { Captain } from './captain.ts';
import { CaptainError, decideIn } from './decide.ts';
import { carryOut, nextTask, type Move, type Task } from './driver.ts';
import { captainSeats, type CaptainSeat } from './seats.ts';
import { steadySeed } from './seeds.ts';

const LAST_TURN = 1000;

/** What `autoplay` takes. */
export interface AutoplayOptions {
  /** The captain of each side or player that the computer plays. A side's plays all of its ships. */
  readonly captains: Readonly<Record<string, Captain>>;
  /** What the captains' chance is derived from. By default it is the battle's seed. */
  readonly seed?: string | undefined;
  /** Stops when this turn is over, though nothing has ended the battle. By default it is 1000. */
  readonly lastTurn?: number | undefined;
  /** The choices that are put to sides in the captains' orders, as in `send`. */
  readonly ask?: readonly string[] | undefined;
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

function nextMove(battle: Battle, seats: CaptainSeat[], options: AutoplayOptions): Move | Stop {
  const { captains, seed, ask } = options;
  const passed: Task[] = [];
  for (let task; (task = nextTask(battle, seats, passed, seed)); passed.push(task)) {
    const captain = captains[nameOfSeat(task)] as Captain;
    const view = task.player === undefined ? battle.side(task.side) : battle.player(task.player);
    const decision = decideIn(view, { ...task, captain });
    if (!('wait' in decision)) return carryOut(battle, task, decision, { ask });
  }
  return { status: 'waiting', sides: waitingFor(battle) };
}

/**
 * Lets captains play their seats until the battle ends or waits for somebody else. It yields each
 * move once it is logged, and returns why it stopped. Throws a `SetupError` for an unknown seat.
 */
export function* autoplay<Rules>(
  played: Battle<Rules>,
  options: AutoplayOptions,
): Generator<Move, Stop, void> {
  const battle = played as Battle;
  const { seed = steadySeed(battle), lastTurn = LAST_TURN } = options;
  const seats = captainSeats(battle, options.captains);
  for (;;) {
    const { get } = battle.state;
    const ending = get(BattleOutcome, undefined);
    if (ending) return { status: 'over', ending };
    if ((get(Clock, undefined)?.turn ?? 1) > lastTurn) return { status: 'out-of-turns' };
    let next: Move | Stop;
    try {
      next = nextMove(battle, seats, { ...options, seed });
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
