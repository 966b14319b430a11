import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Asked, Live, Option, Outcome, Snapshot } from 'enfilade/engine';
import { playOrders } from 'enfilade/scenario';
import type {
  OrderTaker,
  PlayedOrder,
  PlayOptions,
  ScenarioOrder,
  ToldLine,
} from 'enfilade/scenario';
import type { Cli } from '../cli.ts';
import type { Complaint } from '../complaint.ts';
import { complaintAboutAnswer } from './answering.ts';
import type { Asker } from './asking.ts';
import { Commentary } from './commentary.ts';
import type { CaptainDriver } from './captain-driver.ts';
import type { PlayFlags } from './options.ts';
import { inputEnded, stoppedBefore, stoppedBy } from './stops.ts';

/** How far play has got. */
export interface Progress {
  /** The numbers of the orders that became commands, or wait to. */
  readonly done: readonly number[];
  /** The number of the first order that has not been sent, or was not accepted. */
  readonly next: number;
  /** Whether the file is finished, and captains have taken over. */
  readonly handedOver: boolean;
}

/** Where a battle is saved. */
export interface Saver {
  /** The log's file, if one is written. */
  readonly file: string | undefined;
  /** Puts what has been played on disk. It is called at every question, and at the end. */
  save(progress: Progress): Promise<void>;
  /** After the last save, writes anything else and gives the lines that say what was written. */
  close(unplayed: readonly PlayedOrder[]): Promise<readonly string[]>;
}

/** What `run` and `continue` do differently. */
export interface PlayJob {
  /** The battle as the user may see it. */
  readonly battle: Live & OrderTaker & { answer(value: Option): Outcome };
  readonly orders: readonly ScenarioOrder[];
  /** The file that they came from. */
  readonly path: string | undefined;
  /** How many of them an earlier call has played. */
  readonly played?: number;
  /** Whether to finish the command that waits, before any order. */
  readonly answering?: boolean;
  readonly flags: PlayFlags;
  /** The megabytes of log after which this call stops. */
  readonly mostMegabytes: number;
  readonly opening?: readonly ToldLine[];
  /** Where the telling starts, if entries have been logged before the first order. */
  readonly since?: Snapshot;
  /** Whether to tell nothing of orders that end up unsaved, so that dice cannot be previewed. */
  readonly hidesUnsaved?: boolean;
  /** The captains, who answer their sides' choices, and play on after the orders. */
  readonly driver?: CaptainDriver | undefined;
  readonly saver: Saver | undefined;
  /** How to go on once part of the file is saved. */
  readonly wayOn: string;
}

const MEGABYTE = 1_000_000;
/** How often captains' play is saved and told. To save every move would take longer than to make it. */
const SAVE_MS = 250;

/** One call's play: its orders in turn, with each question saved before it is put. */
export class PlayLoop implements Progress {
  readonly done: number[] = [];
  /** The orders that were skipped, and any that stopped play. */
  readonly unplayed: PlayedOrder[] = [];
  next: number;
  handedOver = false;
  /** The question at which play stopped. */
  unanswered: Asked | undefined;
  /** Whether there has been a question. What led to it is saved, so the rest must be too. */
  questioned: boolean;
  readonly commentary: Commentary;

  constructor(
    private readonly cli: Cli,
    private readonly job: PlayJob,
    private readonly asker: Asker | undefined,
  ) {
    const { battle, since, opening, played = 0, answering = false } = job;
    this.questioned = answering;
    this.commentary = new Commentary(cli, battle, since, opening);
    this.next = played + 1;
  }

  /** Gives why play failed, if it did. Stopping at a question that `--ask` does not cover is no failure. */
  async play(options: PlayOptions): Promise<Complaint | undefined> {
    const { answering, driver } = this.job;
    let stopped = answering || driver?.isAsked ? await this.#answerQuestions() : undefined;
    if (!stopped && !this.unanswered) stopped = await this.#playOrders(options);
    return stopped || this.unanswered || !driver ? stopped : this.#handOver(driver, options);
  }

  async #handOver(driver: CaptainDriver, options: PlayOptions): Promise<Complaint | undefined> {
    const { battle, saver } = this.job;
    this.handedOver = true;
    for (let saved = performance.now(); driver.move(options); await nextTurn()) {
      const stopped = battle.waiting() ? await this.#answerQuestions() : undefined;
      if (stopped || this.unanswered) return stopped;
      this.commentary.catchUp();
      if (performance.now() - saved < SAVE_MS) continue;
      await saver?.save(this);
      await this.commentary.tell();
      saved = performance.now();
    }
    return driver.trouble();
  }

  async #answerQuestions(): Promise<Complaint | undefined> {
    const { battle, driver } = this.job;
    while (battle.waiting()) {
      if (driver?.isAsked) {
        this.questioned = true;
        if (driver.move()) continue;
        return driver.trouble();
      }
      const answer = await this.#putQuestion('The waiting order');
      if (answer === undefined) return this.#whyUnanswered();
      const complaint = complaintAboutAnswer(battle.answer(answer));
      if (complaint) return complaint;
    }
    this.commentary.catchUp();
    return undefined;
  }

  async #playOrders(options: PlayOptions): Promise<Complaint | undefined> {
    const { cli, commentary, asker } = this;
    const { battle, orders, flags, mostMegabytes, hidesUnsaved, driver } = this.job;
    const aloud = !hidesUnsaved || asker || flags.trace !== undefined;
    const playing = playOrders(battle, orders.slice(this.next - 1), options);
    let bytes = 0;
    let answer: Option | undefined;
    for (let step = playing.next(); !step.done; step = playing.next(answer)) {
      const played = step.value;
      const { number } = played.order;
      if ('events' in played) {
        this.#markPlayed(number, true);
        if (driver?.isAsked) {
          const stopped = await this.#answerQuestions();
          return stopped || this.unanswered ? stopped : this.#playOrders(options);
        }
        answer = await this.#putQuestion(`Order ${number} of ${orders.length}`);
        if (answer === undefined) return this.#whyUnanswered(played.order);
        continue;
      }
      commentary.add(played);
      const failed = played.status !== 'done' && played.status !== 'skipped';
      if (failed) commentary.flush();
      if (played.status !== 'done') this.unplayed.push(played);
      if (aloud) await commentary.tell();
      if (failed) return stoppedBy(played, await cli.plugins());
      this.#markPlayed(number, played.status === 'done');
      if (played.status === 'done') bytes += Buffer.byteLength(battle.log.line(played.command.n));
      const next = orders[number];
      if (next && asker?.prompts.interrupted) return stoppedBefore(next, 'it was interrupted.');
      if (next && bytes > mostMegabytes * MEGABYTE) {
        const cause = `this call has made ${mostMegabytes} MB of log, which is its limit.`;
        return stoppedBefore(next, cause);
      }
    }
    return undefined;
  }

  #markPlayed(order: number, logged: boolean): void {
    if (logged && this.next === order) this.done.push(order);
    this.next = order + 1;
  }

  /** Saves the question that waits, and only then puts it, so that the process may die at a prompt. */
  async #putQuestion(place: string): Promise<Option | undefined> {
    const { battle, saver } = this.job;
    const asks = battle.waiting()?.asks ?? {};
    this.questioned = true;
    await saver?.save(this);
    const prompted = this.asker?.takes(asks) ?? false;
    this.commentary.pause(prompted);
    await this.commentary.tell();
    const answer = prompted ? await this.asker?.ask(asks, place) : undefined;
    if (answer === undefined) this.unanswered = asks;
    return answer;
  }

  #whyUnanswered(order?: ScenarioOrder): Complaint | undefined {
    const { unanswered, asker } = this;
    return unanswered && asker?.takes(unanswered) ? inputEnded(order, unanswered) : undefined;
  }
}
