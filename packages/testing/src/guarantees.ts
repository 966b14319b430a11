import {
  createBattle,
  loadBattle,
  openReplay,
  verify,
  type AnyRule,
  type Battle,
  type BattleOptions,
  type Data,
  type Outcome,
} from 'enfilade/engine';
import { ExpectationError, expectSame } from './expectation.ts';
import type { ScriptedOrder } from './script.ts';
import { checkSimulation } from './simulation.ts';

/** A battle that has been played, and what came of each order. */
export interface Played {
  readonly battle: Battle;
  readonly outcomes: readonly Outcome[];
}

/** What `createBattle` takes, under any rules. */
export type Start = BattleOptions<AnyRule> & Data;

/** An order or an answer, ready to be given to any copy of the battle. */
type Input = (battle: Battle) => Outcome;

function inputsOf(scripted: ScriptedOrder): Input[] {
  const { order, data, side, player, rolls, choices, answers = [] } = scripted;
  const answering = answers.map((value): Input => (battle) => {
    const waiting = battle.waiting();
    if (waiting) return battle.answer(value, { side: waiting.asks.side });
    throw new ExpectationError(`"${order}" waits for no answer, so "${value}" is left over.`);
  });
  return [(battle) => battle.sendRaw(order, data, { side, player, rolls, choices }), ...answering];
}

const entriesOf = (battle: Battle): unknown[] => Array.from(battle.walk(), ({ entry }) => entry);

/** Sends an order and its answers, as far as the first that fails. `made` gains each input. */
function playOne(battle: Battle, order: ScriptedOrder, made: Input[]): Outcome {
  let outcome: Outcome | undefined;
  for (const input of inputsOf(order)) {
    const { position, slices } = battle.state;
    outcome = input(battle);
    made.push(input);
    if (outcome.status === 'done') continue;
    const after = battle.state;
    const what = `"${order.order}" was not carried out, yet it left a trace.`;
    expectSame(what, slices, after.slices);
    // A command that waits is in the log, though nothing of it is in force.
    if ('events' in outcome) continue;
    expectSame(what, { position }, { position: after.position });
    break;
  }
  return outcome as Outcome;
}

function checkReloading(start: Start, inputs: readonly Input[], battle: Battle): void {
  // With the rules reversed, this also shows that their order does not matter.
  const rules = start.rules.toReversed();
  let resumed = createBattle({ ...start, rules });
  for (const input of inputs) {
    if ('events' in input(resumed)) resumed = loadBattle(resumed.save(), { rules });
  }
  if (resumed.save() === battle.save()) return;
  const what =
    'Saving and loading between commands changed the battle. A rule may remember only through defineState, never in a variable.';
  expectSame(what, entriesOf(battle), entriesOf(resumed));
  throw new ExpectationError(what);
}

/**
 * Plays orders, passing over any that fail, and throws unless the engine's guarantees held:
 * a failed order left no trace, and the battle is the same when it is replayed, verified,
 * simulated, or saved and loaded at each command and question with its rules in another order.
 */
export function playChecked(options: Start, orders: readonly ScriptedOrder[]): Played {
  const start = { ...options, seed: options.seed ?? 'test' };
  const { rules } = start;
  const battle = createBattle(start);
  const inputs: Input[] = [];
  const outcomes = orders.map((order) => playOne(battle, order, inputs));

  checkReloading(start, inputs, battle);
  expectSame(
    'Replaying the log gave another state. A reducer may use only its state and its event.',
    battle.state.slices,
    openReplay(battle.save(), { rules }).state.slices,
  );
  const verdict = verify(battle.save(), { rules });
  if (verdict.status === 'differs') throw new ExpectationError(verdict.message);
  checkSimulation(battle, orders, outcomes);
  return { battle, outcomes };
}
