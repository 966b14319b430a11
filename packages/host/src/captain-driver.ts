import { CaptainError, captainSeed, type Decision } from 'enfilade/captains';
import { waitingFor } from 'enfilade/combat';
import { messageOf } from 'enfilade/event-log';
import { kindAt, sendAnswer, sendOrder } from './play.ts';
import { Refusal } from './refusal.ts';
import type { HostedBattle, LoadedBattle } from './hosted-battle.ts';

/** One decision that is wanted of a captain, as plain data. It holds no secret of another side's. */
export interface CaptainTask {
  /** The captain's id. */
  readonly captain: string;
  readonly side: string;
  /** The side's log, as text. */
  readonly view: string;
  readonly seed: string;
  readonly mayWait: boolean;
}

/** Has a captain decide, somewhere that a stall cannot hold up the host. */
export type AskCaptain = (task: CaptainTask) => Promise<Decision>;

interface DueDecision {
  readonly task: CaptainTask;
  /** The head of the view that it is decided on. */
  readonly head: string;
  readonly afterUndo: boolean;
}

interface HostServices {
  readonly ask: AskCaptain;
  /** Keeps the battle in memory until the function that it gives is called. */
  readonly hold: () => () => void;
  readonly isStopped: () => boolean;
  readonly onError: (error: unknown) => void;
}

/** Milliseconds in which the referee may undo further, before a captain makes its move again. */
const AFTER_UNDO = 3000;
const AFTER_FAILURE = 1000;

const pause = (time: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, time));

/** The captains of one battle. They move whenever it waits for them, on what its log holds. */
class CaptainDriver {
  /** By side, the view in which it has waited or failed, and whether it might then wait. */
  readonly #passed = new Map<string, { readonly head: string; readonly mayWait: boolean }>();
  #busy = false;

  constructor(
    private readonly hosted: HostedBattle,
    private readonly host: HostServices,
  ) {}

  moveIfAwaited(loaded: LoadedBattle): void {
    if (this.#busy || this.host.isStopped()) return;
    try {
      const due = this.#nextDue(loaded);
      if (due) void this.#decide(due);
    } catch (error) {
      this.host.onError(error);
    }
  }

  #nextDue({ battle, keys, closed }: LoadedBattle): DueDecision | undefined {
    const seats = this.hosted.seats.flatMap(({ side, captain }) =>
      side === undefined || captain === undefined ? [] : { side, captain },
    );
    if (closed || !seats.length) return undefined;
    const sides = waitingFor(battle);
    const awaited = seats.filter(({ side }) => sides.includes(side));
    // If only captains are waited for, and each waits for another, the first must go ahead.
    for (const mayWait of awaited.length < sides.length ? [true] : [true, false]) {
      for (const { side, captain } of awaited) {
        const { log } = battle.side(side);
        const passed = this.#passed.get(side);
        if (passed?.head === log.head && (mayWait || !passed.mayWait)) continue;
        const seed = captainSeed(battle, side, keys.seed);
        const task = { captain, side, view: log.text(), seed, mayWait };
        const afterUndo = ['undo', 'reseed'].includes(kindAt(battle, battle.log.length));
        return { task, head: log.head, afterUndo };
      }
    }
    return undefined;
  }

  async #decide({ task, head, afterUndo }: DueDecision): Promise<void> {
    const { ask, hold, isStopped, onError } = this.host;
    const { captain, side, mayWait } = task;
    const leave = hold();
    this.#busy = true;
    try {
      if (afterUndo) await pause(AFTER_UNDO);
      const decision = await ask(task).catch((cause: unknown) => {
        throw new CaptainError(captain, side, messageOf(cause), { cause });
      });
      if ('wait' in decision) this.#passed.set(side, { head, mayWait });
      else if (!isStopped())
        await this.hosted.run((loaded) => carryOut(loaded, task, head, decision));
    } catch (error) {
      // Only the store's failures pass by themselves.
      if (!(error instanceof Refusal)) this.#passed.set(side, { head, mayWait: false });
      if (!isStopped()) onError(error);
      if (error instanceof Refusal) await pause(AFTER_FAILURE);
    } finally {
      this.#busy = false;
      // What settled meanwhile went unheard.
      if (!isStopped()) this.hosted.refresh();
      leave();
    }
  }
}

export function seatCaptains(hosted: HostedBattle, host: HostServices): void {
  const driver = new CaptainDriver(hosted, host);
  hosted.settled$.subscribe((loaded) => driver.moveIfAwaited(loaded));
}

/** A decision stands only if the side has seen nothing new since, from this process or another. */
function carryOut(
  loaded: LoadedBattle,
  { captain, side }: CaptainTask,
  head: string,
  decision: Exclude<Decision, { wait: true }>,
): void {
  if (loaded.closed || loaded.battle.side(side).log.head !== head) return;
  const [what, reply] =
    'answer' in decision
      ? [`answer "${decision.answer}"`, sendAnswer(loaded, side, { value: decision.answer })]
      : [
          `order "${decision.order}"`,
          sendOrder(loaded, side, {
            order: decision.order,
            data: decision.data,
            note: decision.reason,
          }),
        ];
  if ('events' in reply) return;
  throw new CaptainError(captain, side, `gave the ${what}, which failed: ${reply.message}`);
}
