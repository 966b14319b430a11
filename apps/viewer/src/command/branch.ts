import { loadBattle, type Battle, type Data, type NeedsRoll, type Outcome } from 'enfilade/engine';
import { builtInRules as rules } from 'enfilade/scenario';
import { storyOf, type Story } from '../story/chronicle.ts';
import type { Kept } from './branch-store.ts';

export interface Order {
  readonly order: string;
  readonly data: Data;
}

/** An order that waits for the player's dice. Nothing of it is logged yet. */
export interface Waiting extends Order {
  readonly asked: NeedsRoll;
  readonly answers: readonly { readonly purpose: string; readonly total: number }[];
}

/** A battle that the player has taken over. It is a copy, so the original never changes. */
export class Branch {
  battle: Battle;
  story: Story;
  waiting: Waiting | undefined;
  /** Why the latest order or roll was not accepted. */
  trouble: string | undefined;
  readonly from: number;
  readonly #shared: number;

  constructor(
    readonly id: number,
    original: Story,
    { shared, from, tail, unfinished }: Kept,
  ) {
    const log = original.replay.log.upTo(shared);
    this.battle = loadBattle(tail ? log.text() + tail : log, { rules });
    this.story = storyOf(this.battle, original.chronicle.upTo(shared));
    this.from = from;
    this.#shared = shared;
    if (!unfinished) return;
    this.send(unfinished, true);
    for (const total of unfinished.totals) this.answer(total);
  }

  get kept(): Kept {
    const kept = this.keptUpTo(this.battle.log.length, this.from);
    if (!this.waiting) return kept;
    const { order, data, answers } = this.waiting;
    return { ...kept, unfinished: { order, data, totals: answers.map(({ total }) => total) } };
  }

  /** This branch as far as a position, to start another from. */
  keptUpTo(position: number, from = position): Kept {
    const shared = Math.min(position, this.#shared);
    return { shared, from, tail: this.battle.log.upTo(position).text(shared + 1) };
  }

  /** With `ownDice`, the order waits for each of its rolls. */
  send(order: Order, ownDice: boolean): void {
    if (!ownDice) return this.#rollFor(order, []);
    this.#take(this.battle.sendRaw(order.order, order.data, { table: 'all' }), order, []);
  }

  /** Gives the roll that is waited for. One that the dice cannot show is asked for again. */
  answer(total: number): void {
    const { waiting } = this;
    if (!waiting) return;
    const outcome = waiting.asked.answer(total);
    const answers = [...waiting.answers, { purpose: waiting.asked.roll.purpose, total }];
    if (outcome.status !== 'invalid') return this.#take(outcome, waiting, answers);
    this.trouble = outcome.problems[0]?.message;
  }

  /** Keeps the rolls typed so far, and leaves the others to the page. */
  rollTheRest(): void {
    if (this.waiting) this.#rollFor(this.waiting, this.waiting.answers);
  }

  cancel(): void {
    this.waiting = this.trouble = undefined;
  }

  reverse(way: 'undo' | 'redo'): void {
    this.cancel();
    this.battle[way]();
    this.story = storyOf(this.battle, this.story.chronicle);
  }

  #rollFor(order: Order, answers: Waiting['answers']): void {
    const rolls = new Map<string, number[]>();
    for (const { purpose, total } of answers)
      rolls.set(purpose, [...(rolls.get(purpose) ?? []), total]);
    const send = (battle: Battle): Outcome =>
      battle.sendRaw(order.order, order.data, { rolls: Object.fromEntries(rolls) });
    let outcome = send(this.battle);
    if (outcome.status === 'needs-roll') {
      // The log says that these dice are thrown at the table. It verifies only if it says otherwise first.
      this.battle = this.battle.fork({ table: [] });
      outcome = send(this.battle);
    }
    this.#take(outcome, order, answers);
  }

  #take(outcome: Outcome, { order, data }: Order, answers: Waiting['answers']): void {
    this.cancel();
    if (outcome.status === 'needs-roll') this.waiting = { order, data, asked: outcome, answers };
    else if (outcome.status !== 'done') this.trouble = outcome.message;
    if (this.battle.log.length === this.story.chronicle.length) return;
    this.story = storyOf(this.battle, this.story.chronicle);
  }
}
