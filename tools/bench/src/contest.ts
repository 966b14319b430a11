import { deepStrictEqual } from 'node:assert';
import { bare } from './contenders/bare.ts';
import { boardgameIo } from './contenders/boardgame-io.ts';
import { emmett } from './contenders/emmett.ts';
import { enfilade } from './contenders/enfilade.ts';
import { shots } from './job.ts';
import { race, type Trial } from './measure.ts';

/** Few enough that the peers, which copy their logs as they grow, are not made to look slow. */
const COMMANDS = 1000;
const ROUNDS = 21;

export interface Contest {
  /** By contender and stage, such as `Enfilade live`. */
  readonly microsecondsPerCommand: Readonly<Record<string, number>>;
  readonly vsBoardgameIo: {
    readonly live: number;
    readonly replay: number;
    readonly simulate: number;
  };
}

/** Times the one job on every contender, and insists that all reach the same state. */
export async function contest(): Promise<Contest> {
  const job = shots(COMMANDS);
  const expected = await bare.live(job)();
  const trials: Record<string, Trial> = {};
  for (const contender of [enfilade, boardgameIo, emmett, bare]) {
    for (const stage of ['live', 'replay', 'simulate'] as const) {
      const ready = contender[stage];
      if (ready) trials[`${contender.name} ${stage}`] = () => ready(job);
    }
  }

  const times = await race(trials, {
    rounds: ROUNDS,
    check: (name, fleet) => deepStrictEqual(fleet, expected, `${name} reached another state.`),
  });
  const ratio = (theirs: string, ours: string): number =>
    (times[`${boardgameIo.name} ${theirs}`] ?? NaN) / (times[`${enfilade.name} ${ours}`] ?? NaN);
  return {
    microsecondsPerCommand: Object.fromEntries(
      Object.entries(times).map(([name, time]) => [name, time / COMMANDS]),
    ),
    vsBoardgameIo: {
      live: ratio('live', 'live'),
      replay: ratio('replay', 'replay'),
      simulate: ratio('live', 'simulate'),
    },
  };
}
