import type { LoggedEvent } from 'enfilade/event-log';
import { copy, type Slices } from 'enfilade/reducer';
import { DiceRoller, type Rolls, type Supply } from '../dice/roller.ts';
import { middlingDice, type DiceSource } from '../dice/sources.ts';
import { Tally } from '../dice/tally.ts';
import type { Rulebook } from '../load/rulebook.ts';
import type { View } from '../plugin/context.ts';
import type { Call, Emission } from '../plugin/output.ts';
import { Chooser, type Choices } from '../questions/chooser.ts';
import { Derived } from '../resolve/derived.ts';
import type { Failure } from '../resolve/failure.ts';
import { viewOf } from '../resolve/rule-queries.ts';
import { parseOrder, type ParsedOrder } from '../resolve/parse-order.ts';
import { senderIn } from '../resolve/permission.ts';
import type { Resolver } from '../resolve/resolver.ts';
import type { Start, Transaction } from '../resolve/transaction.ts';

/** Where every trial starts. */
interface Origin {
  readonly slices: Slices;
  readonly lastEvent: number;
  readonly tally: Tally;
  readonly viewer: string | undefined;
  /** The player whose seat the view is. */
  readonly player: string | undefined;
}

/** Where a trial's next order starts from. It is changed in place as the trial plays. */
type TrialStart = { -readonly [Field in keyof Start]: Start[Field] };

/** A battle's frozen state is copied whole. Any other is shared until it changes. */
function startAt(origin: Origin, supply: Supply): TrialStart {
  const { slices: from, lastEvent, tally, viewer } = origin;
  const shared = Object.isFrozen(from) ? undefined : from;
  const [roller, derived] = [new DiceRoller(supply), new Derived()];
  const slices = shared ? { ...shared } : copy(from);
  return { slices, shared, lastEvent, roller, tally: tally.copy(), derived, viewer };
}

/** An order or a step, ready to be resolved. */
type Act = (start: Start) => Transaction;

/** Runs the real modules from one point of a battle, changing state in place and logging nothing. */
export class Simulator {
  readonly #resolver: Resolver;
  readonly #origin: Origin;
  /** The start never changes, so what is derived from it always stands. */
  readonly #derived = new Derived();
  #trials = 0;
  #thawed: Origin | undefined;

  /** Use `battle.simulator()`. */
  constructor(resolver: Resolver, origin: Origin) {
    this.#resolver = resolver;
    this.#origin = origin;
  }

  /** The modules in force, with the schemas of their orders. */
  get rulebook(): Rulebook {
    return this.#resolver.rulebook;
  }

  /** The battle as every trial starts from it, and as the rules see it in judging a sender's order. */
  view(sender = this.#origin.viewer, player = this.#origin.player): View {
    const { slices, viewer } = this.#origin;
    const speaker = { sender, player, ordered: undefined };
    return viewOf(this.rulebook, slices, viewer, this.#derived, speaker);
  }

  /** The start of every trial with these events folded in, and no rule run in reply. */
  viewAfter(events: readonly Emission[]): View {
    const slices = copy(this.#origin.slices);
    for (const { type, data } of events) {
      this.#resolver.fold.applyInPlace(slices, { n: 0, type, data });
    }
    return viewOf(this.rulebook, slices, this.#origin.viewer);
  }

  /** Parses an order once, for any number of trials. It is sent as the `side` and its `player`, if given. */
  prepare(order: string, data?: unknown, side?: string, player?: string): ParsedOrder | Failure {
    const sender = player === undefined ? { side } : senderIn(this.view(), player, side);
    return 'status' in sender ? sender : parseOrder(this.rulebook, order, data, sender);
  }

  /** Why an order would fail, if it would, with every roll average. It is quicker than a trial. */
  objectionTo(order: ParsedOrder): Failure | undefined {
    const { slices, lastEvent, viewer } = this.#origin;
    const roller = new DiceRoller({ source: middlingDice });
    const made = this.#resolver.resolveOrder(order, {
      slices: { ...slices },
      borrowed: true,
      lastEvent,
      viewer,
      roller,
      tally: new Tally(),
      derived: this.#derived,
    });
    return made.halt as Failure | undefined;
  }

  /** A fresh playing, whose rolls come from `source`. */
  trial(source: DiceSource): Trial {
    // The first shares nothing, so a rule that holds on to what it read is sure to go wrong in it,
    // and the check that `odds` makes will tell. The rest share one copy that is quick to read.
    const origin = this.#origin;
    if (this.#trials++ === 1 && Object.isFrozen(origin.slices)) {
      this.#thawed = { ...origin, slices: copy(origin.slices) };
    }
    return new Trial(this.#resolver, this.#thawed ?? origin, { source });
  }
}

/** One playing of a simulation. */
export class Trial {
  /** The events of the latest order accepted. Their payloads are only good until the next. */
  events: readonly LoggedEvent[] = [];
  readonly #resolver: Resolver;
  readonly #origin: Origin;
  readonly #supply: Supply;
  readonly #played: Act[] = [];
  /** The total of each roll that the played acts made, in order. */
  readonly #totals: number[] = [];
  #start: TrialStart;
  #view: Trial['state'] | undefined;

  constructor(resolver: Resolver, origin: Origin, supply: Supply) {
    this.#resolver = resolver;
    this.#origin = origin;
    this.#supply = supply;
    this.#start = startAt(origin, supply);
  }

  /** The trial as it stands. Take it again after each order. */
  get state(): View & { readonly slices: Slices } {
    const { slices, viewer, derived } = this.#start;
    const { rulebook } = this.#resolver;
    return (this.#view ??= Object.assign(viewOf(rulebook, slices, viewer, derived), { slices }));
  }

  /** Carries out an order, or says why not and leaves the trial as it was. It asks no question. */
  send(order: ParsedOrder, rolls?: Rolls, choices?: Choices): Failure | undefined {
    return this.#play((start) => {
      const chooser = choices && new Chooser(choices, [], order.side);
      return this.#resolver.resolveOrder(order, chooser ? { ...start, chooser } : start);
    }, rolls);
  }

  /** Runs a step as if it were an order of the referee's, such as the one that moves the clock. */
  run(call: Call<unknown>): Failure | undefined {
    return this.#play((start) => this.#resolver.resolveStep(call, start)[0]);
  }

  /** Plays on from where this trial stands, any number of times. */
  simulator(): Simulator {
    const { lastEvent, tally, viewer } = this.#start;
    const slices = (this.#start.shared = { ...this.#start.slices });
    this.#start.derived?.share();
    const origin = { slices, lastEvent, tally: tally.copy(), viewer, player: this.#origin.player };
    return new Simulator(this.#resolver, origin);
  }

  #play(act: Act, rolls?: Rolls): Failure | undefined {
    const made = this.#resolve(act, new DiceRoller(this.#supply, rolls));
    if (!made.halt) {
      this.#played.push(act);
      for (const { total } of made.rolls) this.#totals.push(total);
      this.events = made.events;
    } else if (made.events.length || made.rolls.length) {
      this.#playAgain();
    }
    return made.halt as Failure | undefined;
  }

  #resolve(act: Act, roller: DiceRoller): Transaction {
    this.#start.roller = roller;
    const made = act(this.#start);
    this.#start.lastEvent += made.events.length;
    return made;
  }

  /** Undoes an order that failed halfway, which is rare, by playing the others again. */
  #playAgain(): void {
    this.#start = startAt(this.#origin, this.#supply);
    this.#view = undefined;
    let next = 0;
    const roller = new DiceRoller({ source: ({ dice }) => this.#totals[next++] ?? dice.min });
    for (const act of this.#played) this.#resolve(act, roller);
  }
}
