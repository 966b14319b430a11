import type { Piscina } from 'piscina';
import type { KitSource } from './kits.ts';

/** Threads that run a script, which may call `openKit` for this kit. */
export async function poolWithKit(
  script: URL,
  kit: KitSource | undefined,
  limits: ConstructorParameters<typeof Piscina>[0],
): Promise<Piscina> {
  // Most runs start no thread, and need not wait for this to load.
  const piscina = await import('piscina');
  const workerData = kit && { ...kit, module: String(kit.module) };
  // An idle thread that waited on atomics would hold back what a plugin has printed.
  return new piscina.Piscina({ ...limits, filename: script.href, workerData, atomics: 'disabled' });
}
