import { Console } from 'node:console';
import type { Kit } from 'enfilade/odds/node';
import { loadCaptains, loadPlugins } from './plugins.ts';

/** Loads the files of `--plugin` in a worker thread. What they log stays off standard output. */
export default async function kit(files: readonly string[]): Promise<Kit> {
  globalThis.console = new Console(process.stderr);
  const rules = (await loadPlugins(files)).map(({ rule }) => rule);
  return { rules, captains: await loadCaptains(files) };
}
