import { createBattle, type Battle, type DiceOptions } from 'enfilade/engine';
import type { Scenario } from './reading/scenario.ts';

/** A scenario's battle before its first order. A seed or a kind of dice given here overrules it. */
export function startBattle(scenario: Scenario, { seed, dice }: DiceOptions = {}): Battle {
  const { title, rules, setup, ask, dice: own } = scenario;
  const source =
    seed === undefined && dice !== 'unpredictable' ? { dice: dice ?? own.dice } : { seed, dice };
  return createBattle({ ...setup, title, rules, ask, ...own, ...source });
}
