import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXAMPLES } from './examples.ts';
import { race, type Trial } from './measure.ts';

const TRIALS = 20_000;

/** The command line of a built checkout. */
export function commandLineIn(checkout: string): string {
  const { bin } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8')) as {
    bin: { enfilade: string };
  };
  return join(checkout, bin.enfilade);
}

function sampling(checkout: string, file: string, workers: number): Trial {
  const call = [file, '--sampled', '--trials', TRIALS, '--workers', workers, '--json'].map(String);
  return () => () =>
    execFileSync(process.execPath, [commandLineIn(checkout), 'odds', ...call], { stdio: 'ignore' });
}

/** Whole calls of `odds`, on one worker and on two. `release` is another built checkout to time too. */
export async function oddsFigures(release: string | undefined): Promise<Record<string, object>> {
  const rows: Record<string, object> = {};
  for (const file of Object.values(EXAMPLES)) {
    const trials: Record<string, Trial> = {
      'one worker': sampling('.', file, 1),
      'two workers': sampling('.', file, 2),
      ...(release !== undefined && { 'the release, one worker': sampling(release, file, 1) }),
    };
    const times = Object.entries(await race(trials, { rounds: 3, warmUp: 0 }));
    rows[file] = Object.fromEntries(times.map(([name, time]) => [name, time / 1e6]));
  }
  return { [`odds --sampled --trials ${TRIALS}, in seconds`]: rows };
}
