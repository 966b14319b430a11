import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

export const ROOT = join(__dirname, '../../..');
export const MAIN = join(ROOT, 'dist/apps/cli/src/main.js');

/** What a process printed, and its exit code. */
export async function ended(child) {
  const [out, err, [code]] = await Promise.all([
    child.stdout.destroyed ? '' : text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { code, out, err };
}

/** Starts the built command line, with more variables. Its standard input stays open. */
export const startWith = (env, call, ...nodeFlags) =>
  spawn(process.execPath, [...nodeFlags, MAIN, ...call.split(' ')], {
    env: { ...process.env, ...env },
  });

export const start = (call, ...nodeFlags) => startWith({}, call, ...nodeFlags);

export const enfilade = (call, ...nodeFlags) => ended(start(call, ...nodeFlags));

/** Runs a line as a user would paste it. */
export const paste = (line) => ended(spawn(line, { shell: true }));
