import { everyVessel } from 'enfilade/combat';
import { loadBattle } from 'enfilade/engine';
import type { AnyRule, Battle, Live, LoadOptions } from 'enfilade/engine';
import { readOrders, readScenario, type Scenario, type ScenarioOrder } from 'enfilade/scenario';
import type { Cli } from '../cli.ts';
import { readInput } from './input.ts';
import type { SavedLog } from './logs.ts';
import { shipFileReader } from './ship-files.ts';

/** Reads a scenario, with the ship files that it names. */
export async function openScenario(cli: Cli, path: string): Promise<Scenario> {
  const rules = await cli.rules();
  const { file, source } = await readInput(cli, path);
  return readScenario(source, { file, rules, readFile: shipFileReader(cli, file) });
}

/** Reads more orders for a battle. Given a side's view, they can name only what that side sees. */
export async function openOrders(cli: Cli, path: string, battle: Live): Promise<ScenarioOrder[]> {
  const rules = await cli.rules();
  const { file, source } = await readInput(cli, path);
  const { rulebook, state, sender: side, playedBy: player } = battle;
  const ships = everyVessel(state);
  const readFile = shipFileReader(cli, file);
  return readOrders(source, { file, rulebook, rules, ships, side, player, battle, readFile });
}

/** A saved log's battle, ready to go on. */
export const loadSaved = (
  saved: SavedLog,
  options?: Partial<LoadOptions<AnyRule>>,
): Promise<Battle> =>
  saved.runningRules(() => loadBattle(saved.log, { rules: saved.rules, ...options }));

/** A plugin that is loaded but not named does nothing, which its author would not expect. */
export async function warnOfIdlePlugins(
  cli: Cli,
  battles: Battle | readonly Battle[],
  how: string,
): Promise<void> {
  const plugins = await cli.plugins();
  const modules = [battles].flat().flatMap(({ rulebook }) => rulebook.modules);
  const inUse = plugins.filter(({ rule }) => modules.some(({ id }) => id === rule.id));
  for (const { rule, file, standby } of plugins) {
    if (standby || inUse.some((used) => used.file === file)) continue;
    await cli.warn(`${file} offers ${rule.id}, which is not among this battle's rules. ${how}`);
  }
}
