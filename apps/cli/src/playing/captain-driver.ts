import { createContext, Script } from 'node:vm';
import { captainSeats, nextTask, steadySeed, type CaptainSeat } from '#internal/captains';
import { autoplay, builtInCaptains, type Captain, type Stop } from 'enfilade/captains';
import { lastTurnOf } from 'enfilade/combat';
import type { Battle, SendOptions } from 'enfilade/engine';
import type { Cli } from '../cli.ts';
import { Complaint } from '../complaint.ts';
import { complaintAboutStop } from './captains.ts';

/** The seats that the computer plays in one call, and the whole battle in which it plays them. */
export class CaptainDriver {
  /** Why the captains last stopped. */
  stop: Stop | undefined;
  #interrupted = false;
  readonly #seats: readonly CaptainSeat[];
  readonly #seed: string;
  readonly #lastTurn: number;
  readonly #captains: Readonly<Record<string, Captain>>;

  constructor(
    private readonly cli: Cli,
    private readonly battle: Battle,
    captains: Readonly<Record<string, Captain>>,
    /** The side that the user is, who must learn nothing of another's orders. */
    private readonly viewer?: string,
  ) {
    this.#seats = captainSeats(battle, captains);
    this.#seed = steadySeed(battle);
    this.#lastTurn = lastTurnOf(battle.rulebook, battle.state);
    this.#captains = Object.fromEntries(
      Object.entries(captains).map(([side, captain]) => [side, this.#stoppable(captain)]),
    );
  }

  /** Whether the question that waits is a captain's. A roll at the table never is. */
  get isAsked(): boolean {
    const { battle } = this;
    return Boolean(battle.waiting()?.asks.choice && nextTask(battle, this.#seats, [], this.#seed));
  }

  /** Has the captains make one move, and gives whether they did. `ask` holds for their orders too. */
  move({ ask }: Pick<SendOptions, 'ask'> = {}): boolean {
    if (this.#interrupted) return false;
    const options = { captains: this.#captains, seed: this.#seed, lastTurn: this.#lastTurn, ask };
    const step = autoplay(this.battle, options).next();
    this.stop = step.done ? step.value : undefined;
    return !step.done;
  }

  /** Why they made no move, unless it is that the battle has ended or waits for somebody else. */
  async trouble(): Promise<Complaint | undefined> {
    if (this.#interrupted) return new Complaint('The captains were interrupted.');
    return this.stop && complaintAboutStop(this.cli, this.stop, this.viewer);
  }

  /** Until the function that this gives is called, Ctrl-C ends the captains' play and not the process. */
  catchCtrlC(): () => void {
    return this.cli.catchSignals(['SIGINT'], () => (this.#interrupted = true));
  }

  /** A plugin's captain may never return, and only `vm` lets Ctrl-C into code that is running. */
  #stoppable(captain: Captain): Captain {
    if (builtInCaptains.includes(captain)) return captain;
    const [script, context] = [new Script('think()'), createContext()];
    const run = <Result>(think: () => Result): Result => {
      try {
        const options = { breakOnSigint: true, displayErrors: false };
        return script.runInContext(Object.assign(context, { think }), options);
      } catch (error) {
        const { code } = (error ?? {}) as NodeJS.ErrnoException;
        if (code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') this.#interrupted = true;
        throw error;
      }
    };
    return {
      ...captain,
      order: (...given) => run(() => captain.order(...given)),
      choose: (...given) => run(() => captain.choose(...given)),
    };
  }
}
