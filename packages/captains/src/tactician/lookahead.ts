import { Clock, isFighting, isReady, MoveClock, nameOfSeat, playersOf } from 'enfilade/combat';
import { Ready, seatOf, sidesIn, SimultaneousFire, UsualReady, Vessels } from 'enfilade/combat';
import type { AdvisedOrder, Vessel } from 'enfilade/combat';
import { seededDice, type Data, type DiceSource, type LoggedEvent } from 'enfilade/engine';
import type { ParsedOrder, Simulator, Topic, Trial, View } from 'enfilade/engine';
import type { ListedOrder, ListOptions } from 'enfilade/orders';
import type { Situation } from '../captain.ts';
import { ownOrders, plays } from '../seats.ts';
import { mirrored } from './dice.ts';
import { Appraiser } from './worth.ts';

/** A listed order, ready for trials. */
export interface Candidate extends ListedOrder {
  readonly parsed: ParsedOrder;
}

/** An order of a plan, as it may be given. */
export type Prepared = Pick<Candidate, 'data' | 'parsed'>;

/** With less of a budget than this, it looks less often and less far, and tries fewer orders and dice. */
const THOROUGH = 1000;

/** Without those that differ only in spelling out a default. The first of each stays. */
export function distinct<Order extends Pick<Candidate, 'parsed'>>(
  orders: readonly Order[],
): Order[] {
  const keys = orders.map(({ parsed }) => JSON.stringify([parsed.order, parsed.data]));
  return orders.filter((_, at) => keys.indexOf(keys[at] ?? '') === at);
}

/** The battle as it would be if the other seats were ready, so that no order has to wait for them. */
function withOthersReady(
  { side, player, view, simulator }: Situation,
  dice: DiceSource,
): Simulator {
  const enemies = sidesIn(view).flatMap((each) =>
    each === side ? [] : { side: each, player: undefined },
  );
  const friends = (player === undefined ? [] : playersOf(view, side)).flatMap((each) =>
    each === player ? [] : { side, player: each },
  );
  const others = [...enemies, ...friends].filter((seat) => !isReady(view, nameOfSeat(seat)));
  if (!others.length) return simulator;
  const trial = simulator.trial(dice);
  for (const other of others) {
    const parsed = simulator.prepare(Ready.id, {}, other.side, other.player);
    if (parsed.status === 'parsed') trial.send(parsed);
  }
  return trial.simulator();
}

/** The trials of one decision, and the count of them. */
export class Lookahead {
  readonly side: string;
  readonly view: View;
  /** The most ticks that one `ready` can stand for: 1 where a turn has no parts. */
  readonly ticksInTurn: number;
  /** The battle with the other seats ready, where orders must wait for them. */
  readonly simulator: Simulator;
  /** Sealed fire shows its worth only once the clock has moved. */
  readonly #delay: number;
  readonly isThorough: boolean;
  readonly #tickCost: number;
  readonly #prepared = new Map<string, Prepared | undefined>();
  readonly #seed: string;
  readonly #dice: DiceSource[] = [];
  #left: number;
  #appraiser: Appraiser | undefined;

  constructor(
    readonly situation: Situation,
    private readonly budget: number,
  ) {
    this.side = situation.side;
    this.#left = budget;
    this.#seed = String(situation.random());
    this.ticksInTurn = situation.view.get(UsualReady, { side: this.side }).impulses ?? 1;
    // All trials from a branch share its state, so that the battle's is copied only once.
    this.simulator =
      this.ticksInTurn > 1
        ? situation.simulator.trial(this.dice(0)).simulator()
        : withOthersReady(situation, this.dice(0));
    this.isThorough = budget >= THOROUGH;
    this.#tickCost = Math.max(1, situation.view.read(Vessels).filter(isFighting).length / 2);
    this.view = this.simulator.view();
    this.#delay = this.view.get(SimultaneousFire, undefined) ? 1 : 0;
  }

  /** Most decisions only follow a plan, and weigh nothing. */
  get appraiser(): Appraiser {
    return (this.#appraiser ??= new Appraiser(this.view, this.side));
  }

  /** The seat's units that are still fighting. */
  fleet(view = this.view): Vessel[] {
    return view
      .read(Vessels)
      .filter((ship) => plays(this.situation, seatOf(ship)) && isFighting(ship));
  }

  /** The ticks until this turn is over. */
  get ticksLeft(): number {
    if (this.ticksInTurn === 1) return 1;
    return Math.max(1, this.ticksInTurn + 1 - (this.view.get(Clock, undefined)?.moment ?? 1));
  }

  /** How many more orders and ticks may be simulated. */
  get left(): number {
    return this.#left;
  }

  /** Starts another search, with the whole budget or a share of it. */
  renew(share = 1): void {
    this.#left = this.budget * share;
  }

  /** Every candidate meets the same dice, so that luck does not pick among them. */
  dice(sample: number): DiceSource {
    return (this.#dice[sample] ??=
      sample % 2 ? mirrored(this.dice(sample - 1)) : seededDice(`${this.#seed}/${sample}`));
  }

  /** The orders that the seat could give, were no other in its way. */
  list(options: ListOptions): Candidate[] {
    return ownOrders(this.simulator, this.situation, { ...options, lastResorts: false }).flatMap(
      (listed) => {
        if (!this.situation.allows(listed.order, listed.data)) return [];
        const parsed = this.simulator.prepare(
          listed.order,
          listed.data,
          this.side,
          this.situation.player,
        );
        return parsed.status === 'parsed' ? { ...listed, parsed } : [];
      },
    );
  }

  /** Parses an order: its own without any field that it may not use, and another's as the referee's. */
  prepare({ order, data }: AdvisedOrder, isOwn: boolean): Prepared | undefined {
    const key = JSON.stringify([order, data, isOwn]);
    if (this.#prepared.has(key)) return this.#prepared.get(key);
    const { allows, side, player } = this.situation;
    const fields = Object.entries(data).filter(
      ([field, value]) => !isOwn || allows(order, { [field]: value }),
    );
    const kept: Data = Object.fromEntries(fields);
    const parsed = isOwn
      ? this.simulator.prepare(order, kept, side, player)
      : this.simulator.prepare(order, kept);
    const isAllowed = parsed.status === 'parsed' && (!isOwn || allows(order, kept));
    const prepared = isAllowed ? { data: kept, parsed } : undefined;
    this.#prepared.set(key, prepared);
    return prepared;
  }

  /** Whether any of these events counts as one of these topics. */
  showsAny(events: readonly LoggedEvent[], ...topics: readonly Topic<unknown>[]): boolean {
    const { rulebook } = this.simulator;
    return events.some((event) => topics.some((topic) => rulebook.readAs(topic, event).length));
  }

  /** What so many ticks take from the budget. */
  costOf(ticks: number): number {
    return ticks * this.#tickCost;
  }

  /** Whether an order would be accepted as things really stand. */
  isOpen({ parsed }: Pick<Candidate, 'parsed'>): boolean {
    return !this.situation.simulator.objectionTo(parsed);
  }

  /** Of these, the first that must not wait for another, as by initiative. The earlier are preferred. */
  firstOf<Item extends { readonly candidate: Candidate }>(
    items: readonly Item[],
  ): Item | undefined {
    const allows = (first: Item, second: Item): boolean => {
      const trial = this.trial();
      this.send(trial, first.candidate);
      return trial.send(second.candidate.parsed)?.status !== 'refused';
    };
    return items.reduce<Item | undefined>(
      (first, other) => (!first || (!allows(first, other) && allows(other, first)) ? other : first),
      undefined,
    );
  }

  trial(sample = 0): Trial {
    return this.simulator.trial(this.dice(sample));
  }

  /** Tries an order, and says whether it was accepted. */
  send(trial: Trial, { parsed }: Pick<Candidate, 'parsed'>): boolean {
    this.#left--;
    return !trial.send(parsed);
  }

  /** Has the fire of a trial land, if it is sealed. */
  land(trial: Trial): void {
    if (this.#delay) this.pass(trial);
  }

  /** What a trial is worth once its fire has landed, and no sooner than `ticks` from now. */
  settle(trial: Trial, ticks = 0): number {
    if (ticks) this.pass(trial);
    else this.land(trial);
    return this.appraiser.worth(trial.state);
  }

  /** Moves a trial's clock by a tick, and says whether it could. */
  pass(trial: Trial): boolean {
    this.#left -= this.#tickCost;
    return !trial.run(MoveClock());
  }
}
