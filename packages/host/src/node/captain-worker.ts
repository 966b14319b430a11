import { decideTask, type CaptainTask } from '#internal/captains';
import { random, tactician } from 'enfilade/captains';
import type { Captain, Decision } from 'enfilade/captains';
import type { AnyRule } from 'enfilade/engine';
import { builtInRules } from 'enfilade/scenario';
import { workerData } from 'piscina';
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

/** One decision, on a worker thread. */
export default async function work(task: CaptainTask): Promise<Decision> {
  const { rules = [], captains = [] } = await (kit ??= load(workerData));
  return decideTask(task, [...builtInRules, ...rules], [...captains, tactician, random]);
}
