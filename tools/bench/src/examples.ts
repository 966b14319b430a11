import { readFileSync } from 'node:fs';
import { createBattle, Rulebook, type AnyRule, type Battle } from 'enfilade/engine';
import { builtInRules, readScenario, type ScenarioOrder } from 'enfilade/scenario';

/** The examples that stand for real play, one for each ruleset. */
export const EXAMPLES = {
  span: 'examples/five-rules.yaml',
  impulse: 'examples/battleship.yaml',
} as const;

export interface Example {
  readonly orders: readonly ScenarioOrder[];
  /** A battle of its ships under its rules, and any more. */
  start(seed: string, more?: readonly AnyRule[]): Battle;
}

export function example(file: string): Example {
  const { rules, setup, orders } = readScenario(readFileSync(file), { file, rules: builtInRules });
  return {
    orders,
    start: (seed, more = []) => createBattle({ ...setup, rules: [...rules, ...more], seed }),
  };
}

function fit(rules: readonly AnyRule[]): boolean {
  try {
    return Boolean(new Rulebook(rules));
  } catch {
    return false;
  }
}

/** Every built-in module that can be loaded beside these. */
export const hostedBy = (rules: readonly AnyRule[]): AnyRule[] =>
  builtInRules.filter((rule) => fit([...rules, rule]));
