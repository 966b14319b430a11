import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { messageOf } from 'enfilade/event-log';
import type { Briefing, Dispatch } from './briefing.ts';

const VALUED = { type: 'string' } as const;
const BARE = { type: 'boolean' } as const;

/** Node's flags that bear on finding and loading a kit. Of the others, a thread refuses some. */
const LOADING = {
  require: { ...VALUED, short: 'r' },
  conditions: { ...VALUED, short: 'C' },
  import: VALUED,
  loader: VALUED,
  'experimental-loader': VALUED,
  'experimental-strip-types': BARE,
  'experimental-transform-types': BARE,
  'preserve-symlinks': BARE,
  'no-warnings': BARE,
} as const;

/** Those of a process's flags that its threads are to have too. */
export function threadFlags(args: string[]): string[] {
  const { tokens } = parseArgs({ args, options: LOADING, strict: false, tokens: true });
  return tokens.flatMap((token) => {
    if (token.kind !== 'option' || !Object.hasOwn(LOADING, token.name)) return [];
    return token.value === undefined ? `--${token.name}` : `--${token.name}=${token.value}`;
  });
}

/** Plays trials on a thread until none is left, or until the signal. Rejects if the thread fails. */
export async function playOnThread(
  workerData: Briefing,
  receive: (dispatch: Dispatch) => void,
  signal: AbortSignal,
): Promise<void> {
  try {
    const execArgv = threadFlags(process.execArgv);
    const worker = new Worker(new URL('worker.js', import.meta.url), { workerData, execArgv });
    worker.on('message', receive);
    const [code] = await once(worker, 'exit', { signal }).finally(() => worker.terminate());
    if (code) throw new Error(`It exited with code ${code}.`);
  } catch (cause) {
    if (!signal.aborted) throw new Error(`A worker thread failed. ${messageOf(cause)}`, { cause });
  }
}
