import { Console } from 'node:console';
import type { Kit } from 'enfilade/odds/node';
import type { PluginSource } from './plugin-sources.ts';
import { loadCaptains, loadPlugins } from './plugins.ts';

/** Loads a call's plugins in a worker thread. What they log stays off standard output. */
export default async function kit(sources: readonly PluginSource[]): Promise<Kit> {
  globalThis.console = new Console(process.stderr);
  const rules = (await loadPlugins(sources)).map(({ rule }) => rule);
  return { rules, captains: await loadCaptains(sources.map(({ file }) => file)) };
}
