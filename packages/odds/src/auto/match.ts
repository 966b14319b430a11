import { usesIn } from '#internal/captains';
import { builtInEndings } from '#internal/scenario';
import { autoplay, forbidding, tactician, type Captain } from 'enfilade/captains';
import { BattleOutcome, Clock, endingAmong, lastTurnOf, sidesIn, Vessels } from 'enfilade/combat';
import { derivedSeed, loadBattle, type AnyRule, type Battle } from 'enfilade/engine';
import { Log, type ReadonlyLog } from 'enfilade/event-log';
import { OddsError, UnfinishedError, type TrialName } from '../odds-error.ts';
import { trialDice } from '../playing/dice.ts';
import { add, addFleet, measureKey, orderKey, type Figures } from '../playing/figures.ts';
import { withNewcomers } from '../playing/newcomers.ts';
import { Player, type TrialResult, type OrderProblem } from '../playing/player.ts';
import type { AutoOddsOptions, AutoPlan, Forbid } from './question.ts';
import { insistOnForbidden, useKey } from './usage.ts';
import { COMMAND, metered } from './work.ts';

/** The keys of a battle's own figures. */
export const [DRAW, TURNS] = [measureKey('draw'), measureKey('turns')];
export const winKey = (side: string): string => measureKey(`wins ${side}`);

/** What one trial came to under each plan, and the work that it took. */
export interface PlayedTrial {
  readonly results: readonly TrialResult[];
  readonly work: number;
}

const rulesOf = ({ rulebook }: AutoPlan['battle']): AnyRule[] =>
  rulebook.modules.map(({ rule }) => rule);

/** A view is taken for the whole battle, so that each captain can have a view of that in turn. */
function asWhole(log: ReadonlyLog): ReadonlyLog {
  const { view, ...header } = log.header;
  if (view === undefined) return log;
  const whole = Log.start(header, log.format);
  for (let n = 1; n <= log.length; n++) whole.append(log.entry(n));
  return whole;
}

interface MatchOptions extends Pick<AutoOddsOptions, 'captains' | 'rules' | 'forbid'> {
  /** Whether its orders are those of `vs`. */
  readonly vs?: boolean;
}

/** One plan, which captains play to its end once for each seed. */
export class Match {
  /** Where every trial starts: with an ending, and with no command waiting. */
  readonly start: Battle;
  readonly player: Player;
  readonly captains: Readonly<Record<string, Captain>>;
  readonly sides: readonly string[];
  readonly forbid: Forbid;
  readonly #lastTurn: number;
  /** What an order costs to run, which grows with the modules and, far less, with the fleet. */
  readonly #weight: number;

  constructor(
    { battle, orders = [] }: AutoPlan,
    { captains: named = {}, rules: atHand = builtInEndings, forbid = {}, vs = false }: MatchOptions,
  ) {
    const copy = loadBattle(asWhole(battle.log), { rules: rulesOf(battle), standInSeed: 'start' });
    copy.cancel();
    this.#lastTurn = lastTurnOf(copy.rulebook, copy.state);
    const entered = withNewcomers({ battle: copy, orders });
    const ending = endingAmong(atHand, { rulebook: copy.rulebook, state: entered }, this.#lastTurn);
    this.start = copy.fork({ rules: ending });
    const { rulebook, state } = this.start;
    this.player = new Player({ battle: this.start, orders }, {}, vs);
    const given = new Map(Object.entries(named));
    this.sides = sidesIn(entered);
    insistOnForbidden(forbid, this.sides, rulebook);
    this.forbid = forbid;
    this.captains = Object.fromEntries(
      this.sides.map((side) => [side, given.get(side) ?? tactician]),
    );
    this.#weight = rulebook.modules.length + state.read(Vessels).length / 4;
    // An order that fails on any dice is reported before any battle is fought.
    this.player.play(trialDice('start', 0));
  }

  /** The battle of one trial, before anything is played. */
  open(seed: string): Battle {
    return loadBattle(this.start.log, { rules: rulesOf(this.start), standInSeed: seed });
  }

  /** Plays that battle, and yields after each move. Its work is in simulated orders, by weight. */
  *play(
    battle: Battle,
    trial: TrialName,
  ): Generator<void, { result: TrialResult; work: number }, void> {
    let work = 0;
    const count = (orders = 1): void => void (work += orders);

    const figures: Figures = new Map();
    const problems = new Map<string, OrderProblem>();
    for (const [at, { parsed, rolls }] of this.player.orders.entries()) {
      const { order, data, side, player } = parsed;
      const outcome = battle.sendRaw(order, data, { side, player, rolls });
      yield* this.#moves(battle, trial, figures, count, () => battle.waiting() !== undefined);
      if ('events' in outcome) continue;
      if (outcome.status === 'fault') throw new OddsError(at + 1, this.player.vs, outcome, trial);
      figures.set(orderKey(at, outcome.status), 1);
      problems.set(orderKey(at, outcome.status), outcome);
    }
    yield* this.#moves(battle, trial, figures, count, () => true);

    const { state, log } = battle;
    const winner = state.get(BattleOutcome, undefined)?.winner ?? undefined;
    const turn = Math.min(this.#lastTurn, state.get(Clock, undefined)?.turn ?? 1);
    add(figures, winner === undefined ? DRAW : winKey(winner), 1);
    add(figures, TURNS, turn);
    addFleet(figures, state, this.player.fleet);
    count(COMMAND * (log.length - this.start.log.length) + log.length);
    return { result: { figures, problems }, work: work * this.#weight };
  }

  /** The captains' moves, for as long as they are wanted. A side's captain plays once it has a ship in. */
  *#moves(
    battle: Battle,
    trial: TrialName,
    figures: Figures,
    count: (orders?: number) => void,
    areWanted: () => boolean,
  ): Generator<void, void, void> {
    const sides = sidesIn(battle.state);
    const captains = Object.fromEntries(
      Object.entries(this.captains)
        .filter(([side]) => sides.includes(side))
        .map(([side, each]) => [side, this.#restricted(side, metered(each, count))]),
    );
    const moves = autoplay(battle, { captains, seed: trial.seed, lastTurn: this.#lastTurn });
    while (areWanted()) {
      const step = moves.next();
      if (step.done) {
        const stop = step.value;
        if (stop.status === 'over' || stop.status === 'out-of-turns') return;
        // A battle that was cut short is no draw, and must not be counted as one.
        throw new UnfinishedError(stop, trial);
      }
      const { side, decision } = step.value;
      const uses =
        'order' in decision ? usesIn(battle.rulebook, decision.order, decision.data) : [];
      for (const name of uses) add(figures, useKey(side, name), 1);
      yield;
    }
  }

  #restricted(side: string, captain: Captain): Captain {
    return Object.hasOwn(this.forbid, side)
      ? forbidding(captain, this.forbid[side] ?? [])
      : captain;
  }
}

/** The seed of a trial, by its place from 0. */
export const trialSeed = (seed: string, trial: number): string =>
  derivedSeed(seed, `odds/${trial}`);

/** Makes all of a trial's moves at once. */
export function finish<Result>(moves: Generator<void, Result, void>): Result {
  for (;;) {
    const step = moves.next();
    if (step.done) return step.value;
  }
}

/** Plays a trial under each plan. All of it depends on the seed and the trial's number alone. */
export function* playTrial(
  matches: readonly Match[],
  seed: string,
  trial: number,
): Generator<void, PlayedTrial, void> {
  const name = { number: trial + 1, seed: trialSeed(seed, trial) };
  const results = [];
  let work = 0;
  for (const match of matches) {
    const played = yield* match.play(match.open(name.seed), name);
    results.push(played.result);
    work += played.work;
  }
  return { results, work };
}
