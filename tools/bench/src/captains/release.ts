import { createRequire, register } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Captain } from 'enfilade/captains';

/**
 * The tactician of another built checkout, playing on this one's engine and rules. It imports only
 * public names, and gets ours, as a plugin of that time would.
 */
export async function releasedTactician(checkout: string): Promise<Captain> {
  const entry = createRequire(resolve(checkout, 'package.json')).resolve('enfilade/captains');
  register('./release-hooks.js', import.meta.url);
  return ((await import(pathToFileURL(entry).href)) as { tactician: Captain }).tactician;
}
