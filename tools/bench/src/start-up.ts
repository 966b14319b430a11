import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { race, type Trial } from './measure.ts';
import { commandLineIn } from './odds.ts';

const SCENARIO = resolve('examples/bastion.yaml');
const BARE = 'node -e 0';

async function callsWith(env: NodeJS.ProcessEnv, release: string | undefined): Promise<object> {
  const main = commandLineIn(resolve());
  const cwd = mkdtempSync(join(tmpdir(), 'enfilade-bench-'));
  const cache = join(cwd, 'cache');
  const node = (...words: string[]): unknown =>
    execFileSync(process.execPath, words, { cwd, env: { ...env, XDG_CACHE_HOME: cache } });
  const call =
    (...words: string[]): Trial =>
    () => {
      copyFileSync(join(cwd, 'saved.jsonl'), join(cwd, 'battle.jsonl'));
      return () => node(...words);
    };
  try {
    node(main, 'run', SCENARIO, '--log', 'saved.jsonl');
    node(main, 'new-rule', 'flak');
    writeFileSync(join(cwd, 'orders.yaml'), '- end-round');
    let edits = 0;
    const trials: Record<string, Trial> = {
      [BARE]: call('-e', '0'),
      run: call(main, 'run', SCENARIO),
      status: call(main, 'status', 'battle.jsonl'),
      continue: call(main, 'continue', 'battle.jsonl', 'orders.yaml'),
      replay: call(main, 'replay', 'battle.jsonl'),
      'run, with a plugin': call(main, 'run', 'flak.yaml', '--plugin', 'flak.ts'),
      'run, with a plugin that has changed': () => {
        writeFileSync(join(cwd, 'new.ts'), `${readFileSync(join(cwd, 'flak.ts'))}// ${edits++}`);
        return () => node(main, 'run', 'flak.yaml', '--plugin', 'new.ts');
      },
      ...(release !== undefined && {
        'run, by the release': call(commandLineIn(resolve(release)), 'run', SCENARIO),
      }),
    };
    const times = await race(trials, { rounds: 15, warmUp: 1 });
    return Object.fromEntries(
      Object.entries(times).map(([name, time]) => [
        name,
        { milliseconds: time / 1000, times: time / (times[BARE] ?? NaN) },
      ]),
    );
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** The everyday calls of the command line, each a process of its own, against one that does nothing. */
export async function startUp(release: string | undefined): Promise<Record<string, object>> {
  // Node reads those certificates as it starts, which adds the same to every row and flatters the ratios.
  const { NODE_EXTRA_CA_CERTS: certificates, ...plain } = process.env;
  return {
    'A call of the command line': await callsWith(plain, release),
    ...(certificates && { 'With NODE_EXTRA_CA_CERTS': await callsWith(process.env, release) }),
  };
}
