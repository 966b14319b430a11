import {
  createBattle,
  loadBattle,
  openReplay,
  seededDice,
  verify,
  type AnyRule,
  type Battle,
  type BattleOptions,
  type Data,
  type Outcome,
  type Rolls,
} from 'enfilade/engine';
import { ExpectationError, expectSame } from './expectation.ts';

/** An order, and the totals thrown for it at the table. */
export interface ScriptedOrder {
  readonly order: string;
  readonly data?: unknown;
  readonly rolls?: Rolls | undefined;
}

/** A battle that has been played, and what came of each order. */
export interface Played {
  readonly battle: Battle;
  readonly outcomes: readonly Outcome[];
}

type Start = BattleOptions<AnyRule> & Data;

const send = (battle: Battle, { order, data, rolls }: ScriptedOrder): Outcome =>
  battle.sendRaw(order, data, { rolls });

const entriesOf = (battle: Battle): unknown[] => Array.from(battle.walk(), ({ entry }) => entry);

function playOn(battle: Battle, orders: readonly ScriptedOrder[]): Outcome[] {
  return orders.map((order) => {
    const { position, slices } = battle.state;
    const outcome = send(battle, order);
    if (!('events' in outcome)) {
      const after = battle.state;
      const what = `"${order.order}" was not carried out, yet it left a trace.`;
      expectSame(what, { position, slices }, { position: after.position, slices: after.slices });
    }
    return outcome;
  });
}

function checkReloading(start: Start, orders: readonly ScriptedOrder[], battle: Battle): void {
  // With the rules reversed, this also shows that their order does not matter.
  const rules = start.rules.toReversed();
  let resumed = createBattle({ ...start, rules });
  for (const order of orders) {
    if (send(resumed, order).status === 'done') resumed = loadBattle(resumed.save(), { rules });
  }
  if (resumed.save() === battle.save()) return;
  const what =
    'Saving and loading between commands changed the battle. A rule may remember only through defineState, never in a variable.';
  expectSame(what, entriesOf(battle), entriesOf(resumed));
  throw new ExpectationError(what);
}

function checkSimulation(start: Start, orders: readonly ScriptedOrder[], battle: Battle): void {
  const simulator = createBattle(start).simulator();
  const trial = simulator.trial(seededDice(battle.terms.dice.seed ?? ''));
  for (const { order, data, rolls } of orders) {
    const parsed = simulator.prepare(order, data);
    if (parsed.status === 'parsed') trial.send(parsed, rolls);
  }
  expectSame(
    'A simulation with the same dice came out differently. Read state again after each yield, and give event schemas no defaults.',
    battle.state.slices,
    trial.state.slices,
  );
}

/**
 * Plays orders, passing over any that fail, and throws unless the engine's guarantees held:
 * a failed order left no trace, and the battle is the same when it is replayed, verified,
 * simulated, or saved and loaded between commands with its rules in another order.
 */
export function playChecked(options: Start, orders: readonly ScriptedOrder[]): Played {
  const start = { ...options, seed: options.seed ?? 'test' };
  const { rules } = start;
  const battle = createBattle(start);
  const outcomes = playOn(battle, orders);
  const settled = orders.filter((_, at) => outcomes[at]?.status !== 'needs-roll');

  checkReloading(start, settled, battle);
  expectSame(
    'Replaying the log gave another state. A reducer may use only its state and its event.',
    battle.state.slices,
    openReplay(battle.save(), { rules }).state.slices,
  );
  const verdict = verify(battle.save(), { rules });
  if (verdict.status === 'differs') throw new ExpectationError(verdict.message);
  checkSimulation(start, settled, battle);
  return { battle, outcomes };
}
