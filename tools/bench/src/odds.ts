import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parse } from 'yaml';
import { EXAMPLES } from './examples.ts';
import { race, type Trial } from './measure.ts';

const [TRIALS, MANY] = [10_000, 50_000];

/** The command line of a built checkout. */
export function commandLineIn(checkout: string): string {
  const { bin } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8')) as {
    bin: { enfilade: string };
  };
  return join(checkout, bin.enfilade);
}

function sampling(checkout: string, file: string, workers = 1, trials = TRIALS): Trial {
  const call = [file, '--sampled', '--trials', trials, '--workers', workers, '--json'].map(String);
  return () => () =>
    execFileSync(process.execPath, [commandLineIn(checkout), 'odds', ...call], { stdio: 'ignore' });
}

/** A copy of a scenario that scripts no roll, so that its trials have no opening in common. */
function withFreeDice(file: string, folder: string): string {
  const { orders, ...rest } = parse(readFileSync(file, 'utf8'), { merge: true }) as {
    orders: (string | object)[];
  };
  const free = orders.map((order) =>
    typeof order === 'string' ? order : { ...order, rolls: undefined },
  );
  const copy = join(folder, `${basename(file)}.json`);
  writeFileSync(copy, JSON.stringify({ ...rest, orders: free }));
  return copy;
}

async function secondsFor(trials: Record<string, Trial>): Promise<object> {
  const times = Object.entries(await race(trials, { rounds: 3, warmUp: 0 }));
  return Object.fromEntries(times.map(([name, time]) => [name, time / 1e6]));
}

/** Whole calls of `odds`. `release` is another built checkout to time too. */
export async function oddsFigures(release: string | undefined): Promise<Record<string, object>> {
  const folder = mkdtempSync(join(tmpdir(), 'enfilade-bench-'));
  const alone = (file: string): Promise<object> =>
    secondsFor({
      now: sampling('.', file),
      ...(release !== undefined && { 'the release': sampling(release, file) }),
    });
  try {
    const rows: Record<string, object> = {};
    for (const file of Object.values(EXAMPLES)) {
      rows[file] = await alone(file);
      rows[`${file}, with no rolls`] = await alone(withFreeDice(file, folder));
    }
    const free = withFreeDice(EXAMPLES.span, folder);
    return {
      [`Seconds for ${TRIALS} trials on one worker`]: rows,
      [`Seconds for ${MANY} trials of ${EXAMPLES.span}, with no rolls`]: await secondsFor({
        'one worker': sampling('.', free, 1, MANY),
        'two workers': sampling('.', free, 2, MANY),
      }),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
