import { createBattle, verify } from 'enfilade/engine';
import type { AnyRule, Battle, BattleOptions, SetupInput } from 'enfilade/engine';
import { ExpectationError } from './expectation.ts';
import { randomMoves } from './random-moves.ts';
import { Twins } from './twins.ts';

/** How much `selfPlay` plays. */
export interface SelfPlayOptions {
  /** A seed for each battle, or how many to play with the seeds "1", "2" and so on. By default, 5. */
  readonly seeds?: number | readonly string[] | undefined;
  /** The orders and answers in each battle, after which the sides give up. By default, 40. */
  readonly moves?: number | undefined;
}

/** One battle that passed the checks of `selfPlay`. */
export interface SelfPlayed {
  readonly seed: string;
  readonly battle: Battle;
  /** How many of its orders were also played without another side's secret, and compared. */
  readonly compared: number;
}

/** A check of `selfPlay` failed. */
export class SelfPlayError extends ExpectationError {
  constructor(
    readonly seed: string,
    /** The battle as it stood. Save it to look into it. */
    readonly battle: Battle,
    cause: string,
  ) {
    super(`Self-play with seed "${seed}" failed ${cause}`);
  }
}

function lastCommand(battle: Battle): string {
  const n = battle.inForce().at(-1);
  const entry = n === undefined ? undefined : battle.entry(n);
  if (entry?.kind !== 'command') return 'the setup';
  return `command ${n} (${entry.side}'s ${entry.order} ${JSON.stringify(entry.data)})`;
}

function playOne(start: BattleOptions<AnyRule>, seed: string, moves: number): SelfPlayed {
  const battle = createBattle({ ...start, seed, table: undefined });
  const twins = new Twins(battle);
  try {
    for (const move of randomMoves(battle, moves)) twins.follow(move);
  } catch (error) {
    if (!(error instanceof ExpectationError)) throw error;
    throw new SelfPlayError(seed, battle, `after ${lastCommand(battle)}.\n${error.message}`);
  }
  const verdict = verify(battle.save(), { rules: start.rules });
  if (verdict.status === 'differs') {
    throw new SelfPlayError(seed, battle, `to verify.\n${verdict.message}`);
  }
  return { seed, battle, compared: twins.compared };
}

/**
 * Has the `random` captain play seeded battles with these rules and ships. It throws a
 * `SelfPlayError` unless no rule faults, somebody is always waited for until the end, the log
 * verifies, and no secret order changes what another side is told.
 */
export function selfPlay<Rules extends AnyRule>(
  start: BattleOptions<Rules> & NoInfer<SetupInput<Rules>>,
  { seeds = 5, moves = 40 }: SelfPlayOptions = {},
): SelfPlayed[] {
  const all =
    typeof seeds === 'number' ? Array.from({ length: seeds }, (_, at) => `${at + 1}`) : seeds;
  if (!all.length || !(Number.isInteger(moves) && moves > 0)) {
    throw new RangeError('Self-play needs at least one seed, and a whole number of moves from 1.');
  }
  return all.map((seed) => playOne(start, seed, moves));
}
