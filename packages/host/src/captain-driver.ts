import { askFor, carryOut, isCurrent, nextTask } from '#internal/captains';
import type { AskCaptain, Task } from '#internal/captains';
import { CaptainError, type Answer, type PickedOrder } from 'enfilade/captains';
import { Clock, lastTurnOf, nameOfSeat, sidesIn } from 'enfilade/combat';
import { reseed, type Battle } from 'enfilade/engine';
import type { HostedBattle, HostServices, LoadedBattle } from './hosted-battle.ts';
import { HOST_LIMITS } from './limits.ts';
import { kindAt } from './play.ts';
import { Refusal } from './refusal.ts';
import { randomHex } from './seats.ts';

/** Milliseconds in which the referee may undo further, before a captain makes its move again. */
const AFTER_UNDO = 3000;
const AFTER_FAILURE = 1000;

const pause = (time: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, time));

/** Nothing ends a battle with one side, so its captain must stop by itself. */
const hasPlayedAlone = ({ rulebook, state }: Battle): boolean =>
  sidesIn(state).length < 2 && (state.get(Clock, undefined)?.turn ?? 1) > lastTurnOf(rulebook);

/** Logs a decision, unless its seat has seen something new, from this process or another. */
function logDecision(loaded: LoadedBattle, task: Task, decision: PickedOrder | Answer): void {
  const { battle, keys, closed } = loaded;
  const { captain, side, player } = task;
  if (closed || !isCurrent(battle, task)) return;
  if (keys.count(nameOfSeat(task)) >= HOST_LIMITS.orders) {
    throw new CaptainError(captain, side, `has given a seat's ${HOST_LIMITS.orders} orders.`, {
      player,
    });
  }
  // A crash may have come between the last undo and its fresh seed.
  reseed(battle);
  const move = carryOut(battle, task, decision, { key: randomHex(8) });
  if ('status' in move)
    throw new CaptainError(captain, side, `met a fault: ${move.message}`, { player });
}

/** Has a battle's captains move whenever it waits for them. */
export function seatCaptains(hosted: HostedBattle, host: HostServices, ask: AskCaptain): void {
  const { hold, isStopped, onError } = host;
  /** By seat, the last task in which its captain waited or failed. */
  const passed = new Map<string, Task>();
  let busy = false;

  async function play(battle: Battle, task: Task): Promise<void> {
    const leave = hold();
    busy = true;
    try {
      if (['undo', 'reseed'].includes(kindAt(battle, battle.log.length))) await pause(AFTER_UNDO);
      const decision = await askFor(battle, task, ask);
      if ('wait' in decision) passed.set(nameOfSeat(task), task);
      else if (!isStopped()) await hosted.run((loaded) => logDecision(loaded, task, decision));
    } catch (error) {
      if (!isStopped()) onError(error);
      // A store may recover, so that is tried again. A captain would only fail again.
      if (error instanceof Refusal) await pause(AFTER_FAILURE);
      else passed.set(nameOfSeat(task), { ...task, mayWait: false });
    } finally {
      busy = false;
      // Changes were ignored while the captain was busy, so look at the battle again.
      if (!isStopped()) hosted.refresh();
      leave();
    }
  }

  hosted.settled$.subscribe(({ battle, closed }) => {
    const seats = hosted.seats.flatMap(({ side, captain, ...seat }) =>
      side === undefined || captain === undefined ? [] : { ...seat, side, captain },
    );
    if (busy || closed || isStopped() || !seats.length) return;
    try {
      const task = nextTask(battle, seats, [...passed.values()]);
      if (task && !hasPlayedAlone(battle)) void play(battle, task);
    } catch (error) {
      onError(error);
    }
  });
}
