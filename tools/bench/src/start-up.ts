import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { race, type Trial } from './measure.ts';

const MAIN = resolve('dist/apps/cli/src/main.js');
const SCENARIO = resolve('examples/bastion.yaml');
const BARE = 'node -e 0';

/** The everyday calls of the command line, each a process of its own, against one that does nothing. */
export async function startUp(): Promise<Record<string, object>> {
  const cwd = mkdtempSync(join(tmpdir(), 'enfilade-bench-'));
  const node = (...words: string[]): unknown => execFileSync(process.execPath, words, { cwd });
  const call =
    (...words: string[]): Trial =>
    () => {
      copyFileSync(join(cwd, 'saved.jsonl'), join(cwd, 'battle.jsonl'));
      return () => node(MAIN, ...words);
    };
  try {
    node(MAIN, 'run', SCENARIO, '--log', 'saved.jsonl');
    node(MAIN, 'new-rule', 'flak');
    writeFileSync(join(cwd, 'orders.yaml'), '- end-round');
    const times = await race(
      {
        [BARE]: () => () => node('-e', '0'),
        run: call('run', SCENARIO),
        status: call('status', 'battle.jsonl'),
        continue: call('continue', 'battle.jsonl', 'orders.yaml'),
        replay: call('replay', 'battle.jsonl'),
        'run, with a plugin': call('run', 'flak.yaml', '--plugin', 'flak.ts'),
      },
      { rounds: 15, warmUp: 1 },
    );
    const rows = Object.entries(times).map(([name, time]) => [
      name,
      { milliseconds: time / 1000, times: time / times[BARE] },
    ]);
    // Node reads those as it starts, which adds the same to every row and flatters the ratios.
    const note = process.env.NODE_EXTRA_CA_CERTS ? ', with NODE_EXTRA_CA_CERTS set' : '';
    return { [`A call of the command line${note}`]: Object.fromEntries(rows) };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
