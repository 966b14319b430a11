import type { Subcommand } from '../cli.ts';

/** In the order in which the help lists them. */
const COMMANDS = new Map<string, () => Promise<Subcommand>>([
  ['run', async () => (await import('./run.ts')).run],
  ['replay', async () => (await import('./replay.ts')).replay],
  ['status', async () => (await import('./status.ts')).status],
  ['orders', async () => (await import('./orders.ts')).orders],
  ['verify', async () => (await import('./verify.ts')).verifyLog],
  ['explain', async () => (await import('./explain.ts')).explainEvent],
  ['continue', async () => (await import('./continue.ts')).continueLog],
  ['fork', async () => (await import('./fork.ts')).fork],
  ['export', async () => (await import('./export.ts')).exportView],
  ['odds', async () => (await import('./odds.ts')).odds],
  ['view', async () => (await import('./view.ts')).view],
  ['serve', async () => (await import('./serve.ts')).serve],
  ['rules', async () => (await import('./rules.ts')).rules],
  ['schema', async () => (await import('./schema.ts')).schema],
  ['new-rule', async () => (await import('./new-rule.ts')).newRule],
  ['test', async () => (await import('./test.ts')).testRules],
]);

/** The command of this name, or else all of them. A call starts sooner for loading only its own. */
export function commandsFor(name = ''): Promise<Subcommand[]> {
  const named = COMMANDS.get(name);
  return Promise.all((named ? [named] : [...COMMANDS.values()]).map((load) => load()));
}
