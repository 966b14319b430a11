import { captainSeed, type Decision } from 'enfilade/captains';
import { ShotFired, waitingFor } from 'enfilade/combat';
import { messageOf } from 'enfilade/event-log';
import type { Branch } from './branch.ts';
import { captainOf, hasShips } from './game.ts';

/** Milliseconds for which a captain's fire stays on the map before its next order. */
const PAUSE = 700;

/** With no person left to wait for, nothing else might ever stop the captains. */
const MOST_ALONE = 200;

/** All that a captain is sent for one decision. */
export interface Consultation {
  readonly side: string;
  readonly captain: string;
  /** The side's view. */
  readonly log: string;
  readonly seed: string;
  readonly mayWait: boolean;
}

export type Consult = (consultation: Consultation) => Promise<Decision>;

/** What the captains are doing. */
export interface Captaincy {
  /** The side whose captain is deciding. */
  readonly thinking?: string;
  /** That they have long played with no person left, and go on only if they are asked to. */
  readonly resting?: boolean;
  /** That they have stopped, until they try again. The cause may quote a side's sealed orders. */
  readonly trouble?: { readonly notice: string; readonly cause: string };
}

interface Table {
  branch(): Branch | undefined;
  changed(): void;
  tell(captaincy: Captaincy): void;
}

export const captainInWords = ({ captain, side }: Consultation): string =>
  `The captain "${captain}" of side ${side}`;

/** Carries out a decision. True if shots were fired. */
function carryOut(
  { battle }: Branch,
  asked: Consultation,
  decision: Exclude<Decision, { wait: true }>,
): boolean {
  const view = battle.side(asked.side);
  const outcome =
    'answer' in decision
      ? view.answer(decision.answer)
      : view.sendRaw(decision.order, decision.data, { note: decision.reason });
  if (!('events' in outcome)) {
    throw new Error(`${captainInWords(asked)} gave an order that failed: ${outcome.message}`);
  }
  const fired = outcome.events.some((event) => view.rulebook.readAs(ShotFired, event).length);
  return outcome.status === 'done' && fired;
}

/** Lets the computer move for as long as it has a move. People may give orders meanwhile. */
export class Captains {
  #state: 'idle' | 'playing' | 'stopped' = 'idle';
  /** The sides that have chosen to wait, as the log stood then. */
  #waits = { head: '', sides: new Set<string>() };

  constructor(
    private readonly table: Table,
    private readonly consult: Consult,
  ) {}

  /** Call this whenever the battle has changed. */
  async play(): Promise<void> {
    if (this.#state !== 'idle') return;
    this.#state = 'playing';
    let next: [Branch, Consultation] | undefined;
    try {
      for (let alone = 0; (next = this.#next()) && alone < MOST_ALONE;) {
        const [{ battle, people }] = next;
        if (!people.some((side) => hasShips(battle.state, side))) alone++;
        await this.#move(...next);
      }
      this.#state = next ? 'stopped' : 'idle';
      this.table.tell(next ? { resting: true } : {});
    } catch (error) {
      this.#state = 'stopped';
      const notice = `${next ? captainInWords(next[1]) : 'The computer'} has stopped.`;
      this.table.tell({ trouble: { notice, cause: messageOf(error) } });
    }
  }

  retry(): Promise<void> {
    if (this.#state === 'stopped') this.#state = 'idle';
    return this.play();
  }

  #next(): [Branch, Consultation] | undefined {
    const branch = this.table.branch();
    if (!branch?.game) return undefined;
    const { battle, game } = branch;
    const { head } = battle.log;
    if (this.#waits.head !== head) this.#waits = { head, sides: new Set() };

    const awaited = waitingFor(battle);
    const theirs = awaited.filter((side) => captainOf(game, side) !== undefined);
    const unasked = theirs.find((side) => !this.#waits.sides.has(side));
    // If only captains are waited for, and each waits for another, the first must go ahead.
    const side = unasked ?? (theirs.length === awaited.length ? theirs[0] : undefined);
    const captain = captainOf(game, side);
    if (side === undefined || captain === undefined) return undefined;
    const [log, seed] = [battle.side(side).save(), captainSeed(battle, side)];
    return [branch, { side, captain, log, seed, mayWait: unasked !== undefined }];
  }

  async #move(branch: Branch, asked: Consultation): Promise<void> {
    const { side, captain, mayWait } = asked;
    const seen = (): string => branch.battle.side(side).log.head;
    const before = seen();
    this.table.tell({ thinking: side });
    const decision = await this.consult(asked);
    const holds = this.table.branch() === branch && captainOf(branch.game, side) === captain;
    if (!holds || seen() !== before) return;

    if ('wait' in decision) {
      if (!mayWait) throw new Error(`${captainInWords(asked)} has no move.`);
      this.#waits.sides.add(side);
      return;
    }
    const fired = carryOut(branch, asked, decision);
    this.table.changed();
    if (fired) await new Promise((resume) => setTimeout(resume, PAUSE));
  }
}
