import type { Captain } from 'enfilade/captains';
import { loadCaptains } from '../files/plugins.ts';
import rulesKit from '../odds/kit.ts';

/** Loads the files of `--plugin` on a captain's thread. */
export default async function kit(files: readonly string[]): Promise<{ captains: Captain[] }> {
  return { ...(await rulesKit(files)), captains: await loadCaptains(files) };
}
