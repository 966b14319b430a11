import { loadBattle } from 'enfilade/engine';
import type { Battle, Data, Outcome, RollRequest, SendOptions } from 'enfilade/engine';
import { rules } from '../at-hand.ts';
import { storyOf, type Story } from '../story/chronicle.ts';
import type { Kept } from './branch-store.ts';

export interface Order {
  readonly order: string;
  readonly data: Data;
}

/** An order that waits in the log for the player's dice. */
export interface Waiting extends Order {
  readonly asked: { readonly roll: RollRequest; readonly message: string };
  /** The totals typed so far. */
  readonly answers: readonly { readonly purpose: string; readonly total: number }[];
}

/** A battle that the player has taken over. It is a copy, so the original never changes. */
export class Branch {
  battle: Battle;
  story: Story;
  /** Why the latest order or roll was not accepted. */
  trouble: string | undefined;
  readonly from: number;
  readonly #shared: number;

  constructor(
    readonly id: number,
    original: Story,
    { shared, from, tail }: Kept,
  ) {
    const log = original.replay.log.upTo(shared);
    this.battle = loadBattle(tail ? log.text() + tail : log, { rules });
    this.story = storyOf(this.battle, original.chronicle.upTo(shared));
    this.from = from;
    this.#shared = shared;
  }

  get kept(): Kept {
    return this.keptUpTo(this.battle.log.length, this.from);
  }

  get waiting(): Waiting | undefined {
    const waiting = this.battle.waiting();
    if (!waiting?.asks.roll) return undefined;
    const { order, data, message, rolls } = waiting;
    const answers = rolls.filter(({ from }) => from === 'table');
    return { order, data, asked: { roll: waiting.asks.roll, message }, answers };
  }

  /** This branch as far as a position, to start another from. */
  keptUpTo(position: number, from = position): Kept {
    const shared = Math.min(position, this.#shared);
    return { shared, from, tail: this.battle.log.upTo(position).text(shared + 1) };
  }

  /** With `ownDice`, the order waits for each of its rolls. */
  send(order: Order, ownDice: boolean): void {
    if (!ownDice) return this.#rollFor(order, []);
    this.#take(this.battle.sendRaw(order.order, order.data, { table: 'all' }));
  }

  /** Gives the roll that is waited for. One that the dice cannot show is asked for again. */
  answer(total: number): void {
    if (this.waiting) this.#take(this.battle.answer(total));
  }

  /** Keeps the rolls typed so far, and leaves the others to the page. */
  rollTheRest(): void {
    const { waiting } = this;
    if (waiting) this.#rollFor(waiting, waiting.answers);
  }

  cancel(): void {
    this.battle.cancel();
    this.#catchUp(undefined);
  }

  reverse(way: 'undo' | 'redo'): void {
    this.battle[way]();
    this.#catchUp(undefined);
  }

  #rollFor({ order, data }: Order, answers: Waiting['answers']): void {
    const rolls = new Map<string, number[]>();
    for (const { purpose, total } of answers)
      rolls.set(purpose, [...(rolls.get(purpose) ?? []), total]);
    const { table = [] } = this.battle.terms.dice;
    const send = (battle: Battle, table: SendOptions['table']): Outcome =>
      battle.sendRaw(order, data, { rolls: Object.fromEntries(rolls), table });
    if (table.length && withDefaults(send(this.battle.fork(), table)).status === 'needs-roll') {
      // The log says that these dice are thrown at the table. It verifies only if it says otherwise first.
      this.battle = this.battle.fork({ table: [] });
    }
    this.#take(send(this.battle, this.battle.terms.dice.table ?? []));
  }

  #take(first: Outcome): void {
    const outcome = withDefaults(first);
    if ('events' in outcome) return this.#catchUp(undefined);
    const [problem] = outcome.status === 'invalid' ? outcome.problems : [];
    this.#catchUp(problem?.path[0] === 'answer' ? problem.message : outcome.message);
  }

  #catchUp(trouble: string | undefined): void {
    this.trouble = trouble;
    if (this.battle.log.length === this.story.chronicle.length) return;
    this.story = storyOf(this.battle, this.story.chronicle);
  }
}

/** The page asks only for dice, so each choice that the battle puts is given its default. */
function withDefaults(first: Outcome): Outcome {
  let outcome = first;
  while (outcome.status === 'needs-choice') outcome = outcome.answer(outcome.choice.default);
  return outcome;
}
