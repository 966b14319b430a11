import type {
  DiceSource,
  Failure,
  ParsedOrder,
  Rolls,
  Rulebook,
  Simulator,
  Trial,
  View,
} from 'enfilade/engine';
import type { ReadonlyLog } from 'enfilade/event-log';
import type { Measure, Measures } from '../measures.ts';
import { OddsError } from '../odds-error.ts';
import type { Plan, StartingPoint } from '../question.ts';
import { ScriptedDice, sameDice } from './dice.ts';
import {
  add,
  addFleet,
  fleetAtStart,
  measureKey,
  orderKey,
  type Figures,
  type FleetAtStart,
} from './figures.ts';
import { LiveCheck } from './live-check.ts';
import { withNewcomers } from './newcomers.ts';
import { Openings } from './openings.ts';

/** Why an order failed, or else the dice on which it had totals left over. */
export type OrderProblem =
  Failure | { readonly status: 'left-over'; readonly drawn: readonly number[] };

/** What one trial came to. */
export interface TrialResult {
  readonly figures: Figures;
  /** For the figures that count how often an order went wrong. */
  readonly problems?: ReadonlyMap<string, OrderProblem> | undefined;
}

interface Prepared {
  readonly parsed: ParsedOrder;
  readonly rolls: Rolls | undefined;
}

/** A trial between two orders. */
interface Checkpoint extends TrialResult {
  readonly simulator: Simulator;
  readonly ordersSent: number;
}

/** The openings that are kept hold about this many ships between them. */
const SHIPS_KEPT = 4000;

function addMeasured(figures: Figures, name: string, value: unknown): void {
  if (value === false) return;
  if (value !== true && !Number.isSafeInteger(value)) {
    throw new TypeError(
      `The measure "${name}" gave ${String(value)}. Give a whole number, true or false.`,
    );
  }
  add(figures, measureKey(name), Number(value));
}

/** A trial accepts any scripted totals, so live play checks that a side may give them. */
function objectionToRolls(
  battle: StartingPoint,
  { order, data, side, player }: ParsedOrder,
  rolls: Rolls = {},
): Failure | undefined {
  const { table = [] } = battle.terms.dice;
  if (side === undefined || table === 'all') return undefined;
  if (Object.keys(rolls).every((purpose) => table.includes(purpose))) return undefined;
  const outcome = battle
    .fork({ at: battle.log.length })
    .sendRaw(order, data, { side, player, rolls });
  return outcome.status === 'refused' ? outcome : undefined;
}

/** Plays one plan on the engine's fast path, once for each set of dice that it is given. */
export class Player {
  readonly fleet: FleetAtStart;
  readonly orders: readonly Prepared[];
  readonly live: LiveCheck;
  /** The battle's log and rules when the odds were asked for. It may go on meanwhile. */
  readonly log: ReadonlyLog;
  readonly rulebook: Rulebook;
  readonly #simulator: Simulator;
  readonly #openings: Openings<Checkpoint>;
  readonly #start: View;
  readonly #measures: readonly (readonly [string, Measure])[];

  constructor(
    { battle, orders }: Plan,
    measures: Measures,
    readonly vs: boolean,
  ) {
    this.log = battle.log.upTo(battle.log.length);
    this.rulebook = battle.rulebook;
    this.#simulator = battle.simulator();
    this.#start = battle.state;
    this.#measures = Object.entries(measures);
    this.fleet = fleetAtStart(withNewcomers({ battle, orders }));
    this.#openings = new Openings<Checkpoint>(
      { simulator: this.#simulator, ordersSent: 0, figures: new Map() },
      SHIPS_KEPT / (this.fleet.size || 1),
    );
    this.orders = orders.map(({ order, data, side, player, rolls }, at) => {
      const parsed = this.#simulator.prepare(order, data, side, player);
      if (parsed.status !== 'parsed') throw this.error(at, parsed);
      const chosen = objectionToRolls(battle, parsed, rolls);
      if (chosen) throw this.error(at, chosen);
      return { parsed, rolls };
    });
    const eventsCount = this.#measures.some(([, { event }]) => event);
    this.live = new LiveCheck(battle, this, eventsCount);
  }

  play(dice: DiceSource): TrialResult {
    const { point, drawn, source, reached } = this.#openings.resume(dice);
    const scripted = new ScriptedDice(source, drawn);
    const trial = point.simulator.trial(scripted.deal);
    const figures: Figures = new Map(point.figures);
    const problems = new Map(point.problems);
    for (let at = point.ordersSent; at < this.orders.length; at++) {
      const failure = this.send(trial, scripted, at);
      if (!failure) this.#measureEvents(figures, trial);
      if (failure || scripted.leftOver) {
        const problem: OrderProblem = failure ?? { status: 'left-over', drawn: scripted.drawn };
        const key = orderKey(at, problem.status);
        figures.set(key, 1);
        problems.set(key, problem);
      }
      reached(() => ({
        simulator: trial.simulator(),
        ordersSent: at + 1,
        figures: new Map(figures),
        problems: new Map(problems),
      }));
    }

    const { state } = trial;
    addFleet(figures, state, this.fleet);
    for (const [name, { end }] of this.#measures) {
      if (end) addMeasured(figures, name, end(state, this.#start));
    }
    this.#insistOnWhole(figures, scripted.drawn);
    return { figures, problems };
  }

  /** Sends the order at that index. It throws if the order would fail in every trial. */
  send(trial: Trial, scripted: ScriptedDice, at: number): Failure | undefined {
    const { parsed, rolls } = this.orders[at] as Prepared;
    scripted.open(rolls);
    const failure = trial.send(parsed);
    if (failure?.status === 'fault' && !scripted.misfit) throw this.error(at, failure);
    // Until a die is thrown, every trial is the same.
    const wrong = failure ? failure.status !== 'moot' : scripted.leftOver;
    if (scripted.misfit || (wrong && !scripted.drawn.length)) {
      throw this.error(at, this.failureOn(scripted.drawn, at));
    }
    return failure;
  }

  /** What the engine itself says to an order and its rolls, in a trial where they went wrong. */
  failureOn(drawn: readonly number[], at: number): Failure {
    const scripted = new ScriptedDice(sameDice(drawn));
    const trial = this.#simulator.trial(scripted.deal);
    for (let before = 0; before < at; before++) this.send(trial, scripted, before);
    const { parsed, rolls } = this.orders[at] as Prepared;
    scripted.open(undefined);
    const failure = trial.send(parsed, rolls);
    if (failure) return failure;
    throw new Error(
      `Order ${at + 1} went differently on the same dice. A rule must remember only through state.`,
    );
  }

  error(at: number, failure: Failure): OddsError {
    const reason = failure.status === 'moot' ? { ...failure, status: 'refused' as const } : failure;
    return new OddsError(at + 1, this.vs, reason);
  }

  #measureEvents(figures: Figures, { events }: Trial): void {
    for (const [name, { event }] of this.#measures) {
      if (event) for (const each of events) addMeasured(figures, name, event(each));
    }
  }

  #insistOnWhole(figures: Figures, drawn: readonly number[]): void {
    for (const value of figures.values()) {
      if (Number.isSafeInteger(value)) continue;
      // The fast path checks no payload. Live play does, and names the rule.
      this.live.compare(sameDice(drawn));
      throw new TypeError(`Hull and boxes must be whole numbers, and a rule reports ${value}.`);
    }
  }
}
