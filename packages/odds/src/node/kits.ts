import { workerData } from 'node:worker_threads';
import type { Captain } from 'enfilade/captains';
import type { AnyRule } from 'enfilade/engine';
import { builtInRules } from 'enfilade/scenario';
import type { Measures } from '../measures.ts';

/** The code that a worker needs besides the built-in modules. */
export interface Kit {
  /** Homebrew. One with the id of a built-in module stands in for it. */
  readonly rules?: readonly AnyRule[];
  readonly measures?: Measures;
  /** Captains other than the built-in ones. */
  readonly captains?: readonly Captain[];
}

/** Code cannot be sent to a thread, so each imports it. */
export interface KitSource {
  /** The URL of a module whose default export gives a `Kit`, or a promise of one. */
  readonly module: URL | string;
  /** Plain data to call that export with. */
  readonly argument?: unknown;
}

/** On a thread of `poolWithKit`, imports its kit. The kit's rules come with the built-in ones. */
export async function openKit(): Promise<Required<Kit>> {
  const exported = workerData ? (await import(workerData.module)).default : {};
  const kit: Kit = typeof exported === 'function' ? await exported(workerData.argument) : exported;
  const { rules = [], measures = {}, captains = [] } = kit;
  return { rules: [...builtInRules, ...rules], measures, captains };
}
