import { CaptainError, decide, random, tactician } from 'enfilade/captains';
import type { Captain, Decision } from 'enfilade/captains';
import type { AnyRule } from 'enfilade/engine';
import { builtInRules } from 'enfilade/scenario';
import { workerData } from 'piscina';
import type { CaptainTask } from '../captain-driver.ts';
import type { CaptainKitSource } from './captain-workers.ts';

interface Kit {
  readonly rules?: readonly AnyRule[];
  readonly captains?: readonly Captain[];
}

async function load(source: CaptainKitSource | undefined): Promise<Kit> {
  if (!source) return {};
  const { default: kit } = await import(String(source.module));
  return typeof kit === 'function' ? kit(source.argument) : kit;
}

let kit: Promise<Kit> | undefined;

/** One decision, on a worker thread. What it throws goes on from "The captain of side…". */
export default async function decideTask(task: CaptainTask): Promise<Decision> {
  const { rules = [], captains = [] } = await (kit ??= load(workerData));
  const captain = [...captains, tactician, random].find(({ id }) => id === task.captain);
  if (!captain) throw new Error('is not at hand. Load the plugin that exports it.');
  try {
    const { view, seed, mayWait } = task;
    return decide(view, { rules: [...builtInRules, ...rules], captain, seed, mayWait });
  } catch (error) {
    if (!(error instanceof CaptainError)) throw error;
    const lead = new CaptainError(captain.id, task.side, '').message;
    throw new Error(error.message.replace(lead, ''), { cause: error });
  }
}
