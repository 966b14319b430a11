import { askFor, carryOut, isCurrent, nextTask } from '#internal/captains';
import type { AskCaptain, Task } from '#internal/captains';
import type { Move } from 'enfilade/captains';
import { nameOfSeat, ShotFired } from 'enfilade/combat';
import type { Battle } from 'enfilade/engine';
import { messageOf } from 'enfilade/event-log';
import type { Branch } from './branch.ts';
import { captainOf, hasShips, seatsOf } from './game.ts';

/** Milliseconds for which a captain's fire stays on the map before its next order. */
const PAUSE = 700;

/** The most moves that captains make once no player has a ship, since they might never finish. */
const MOST_ALONE = 200;

/** What the captains are doing. */
export interface CaptainStatus {
  /** The side or the player whose captain is deciding. */
  readonly thinking?: string;
  /** That they have long played with no person left, and go on only if they are asked to. */
  readonly resting?: boolean;
  /** That they have stopped, until they try again. The cause may quote a side's sealed orders. */
  readonly trouble?: { readonly notice: string; readonly cause: string };
}

/** What the captains need of the page. */
interface Page {
  branch(): Branch | undefined;
  changed(): void;
  tell(status: CaptainStatus): void;
}

const hasFired = ({ rulebook }: Battle, { outcome }: Move): boolean =>
  outcome.status === 'done' &&
  outcome.events.some((event) => rulebook.readAs(ShotFired, event).length);

/** Lets the computer move for as long as it has a move. People may give orders meanwhile. */
export class Captains {
  #state: 'idle' | 'playing' | 'stopped' = 'idle';
  /** By seat, the last task in which its captain waited, in each battle that has been shown. */
  readonly #passed = new WeakMap<Battle, Map<string, Task>>();

  constructor(
    private readonly page: Page,
    private readonly ask: AskCaptain,
  ) {}

  /** Call this whenever the battle has changed. */
  async play(): Promise<void> {
    if (this.#state !== 'idle') return;
    this.#state = 'playing';
    let next: [Branch, Task] | undefined;
    try {
      for (let alone = 0; (next = this.#next()) && alone < MOST_ALONE;) {
        const [{ battle, people }] = next;
        if (!people.some((name) => hasShips(battle.state, name))) alone++;
        await this.#move(...next);
      }
      this.#state = next ? 'stopped' : 'idle';
      this.page.tell(next ? { resting: true } : {});
    } catch (error) {
      this.#state = 'stopped';
      const task = next?.[1];
      const who = task
        ? `The captain "${task.captain}" of ${task.player ?? `side ${task.side}`}`
        : 'The computer';
      this.page.tell({ trouble: { notice: `${who} has stopped.`, cause: messageOf(error) } });
    }
  }

  retry(): Promise<void> {
    if (this.#state === 'stopped') this.#state = 'idle';
    return this.play();
  }

  #next(): [Branch, Task] | undefined {
    const branch = this.page.branch();
    if (!branch?.game) return undefined;
    const passed = this.#passed.get(branch.battle)?.values() ?? [];
    const task = nextTask(branch.battle, seatsOf(branch.game, branch.battle.state), [...passed]);
    return task && [branch, task];
  }

  async #move(branch: Branch, task: Task): Promise<void> {
    const { battle } = branch;
    const name = nameOfSeat(task);
    this.page.tell({ thinking: name });
    const decision = await askFor(battle, task, this.ask);
    const isShown = this.page.branch()?.battle === battle;
    if (!isShown || captainOf(branch.game, task) !== task.captain || !isCurrent(battle, task))
      return;

    if ('wait' in decision) {
      if (!task.mayWait) throw new Error('The battle waits for it, and it has no move.');
      this.#passed.set(battle, new Map(this.#passed.get(battle)).set(name, task));
      return;
    }
    const move = carryOut(battle, task, decision);
    if ('status' in move) throw new Error(move.message);
    this.page.changed();
    if (hasFired(battle, move)) await new Promise((resume) => setTimeout(resume, PAUSE));
  }
}
