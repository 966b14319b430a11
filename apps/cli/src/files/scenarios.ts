import { createBattle, type Battle, type DiceOptions } from 'enfilade/engine';
import { readScenario, type Scenario } from 'enfilade/scenario';
import type { Cli } from '../cli.ts';
import { readInput } from './input.ts';
import { shipFileReader } from './ship-files.ts';

/** Reads a scenario, with the ship files that it names. */
export async function openScenario(cli: Cli, path: string): Promise<Scenario> {
  const rules = await cli.rules();
  const { file, source } = await readInput(cli, path);
  return readScenario(source, { file, rules, readFile: shipFileReader(cli, file) });
}

/** A scenario's battle before its first order. A seed or a kind of dice given here overrules it. */
export function startBattle(scenario: Scenario, { seed, dice }: DiceOptions = {}): Battle {
  const { title, rules, setup, dice: own } = scenario;
  const source =
    seed === undefined && dice !== 'unpredictable' ? { dice: dice ?? own.dice } : { seed, dice };
  return createBattle({ ...setup, title, rules, ...own, ...source });
}

/** A plugin that is loaded but not named does nothing, which its author would not expect. */
export async function warnOfIdlePlugins(
  cli: Cli,
  battles: Battle | readonly Battle[],
  how: string,
): Promise<void> {
  const plugins = await cli.plugins();
  const modules = [battles].flat().flatMap(({ rulebook }) => rulebook.modules);
  const inUse = plugins.filter(({ rule }) => modules.some(({ id }) => id === rule.id));
  for (const { rule, file } of plugins) {
    if (inUse.some((used) => used.file === file)) continue;
    await cli.warn(`${file} offers ${rule.id}, which is not among this battle's rules. ${how}`);
  }
}
