import { deepStrictEqual } from 'node:assert';
import { bare } from './contenders/bare.ts';
import { boardgameIo } from './contenders/boardgame-io.ts';
import { emmett } from './contenders/emmett.ts';
import { enfilade } from './contenders/enfilade.ts';
import { shots } from './job.ts';
import { race, type Trial } from './measure.ts';

const STAGES = ['live', 'replay', 'simulate'] as const;
const CONTENDERS = [enfilade, boardgameIo, emmett, bare];

/** Microseconds a command, by contender and stage. */
type Times = Record<string, Partial<Record<(typeof STAGES)[number], number>>>;

/** Times the one job on every contender, and insists that all reach the same state. */
async function inRoundsOf(commands: number, rounds: number): Promise<Times> {
  const job = shots(commands);
  const expected = await bare.live(job)();
  const entries = CONTENDERS.flatMap((contender) =>
    STAGES.flatMap((stage) => {
      const ready = contender[stage];
      return ready ? { name: contender.name, stage, trial: () => ready(job) } : [];
    }),
  );
  const trials: Record<string, Trial> = Object.fromEntries(
    entries.map(({ name, stage, trial }) => [`${name} ${stage}`, trial]),
  );
  const medians = await race(trials, {
    rounds,
    check: (name, fleet) => deepStrictEqual(fleet, expected, `${name} reached another state.`),
  });
  const times: Times = {};
  for (const { name, stage } of entries) {
    (times[name] ??= {})[stage] = (medians[`${name} ${stage}`] ?? NaN) / commands;
  }
  return times;
}

function against(times: Times): Record<string, number> {
  const [ours = {}, theirs = {}] = [times[enfilade.name], times[boardgameIo.name]];
  return Object.fromEntries(
    STAGES.map((stage) => [stage, (theirs[stage] ?? NaN) / (ours[stage] ?? NaN)]),
  );
}

/** The peers copy their logs as they grow, so short rounds are their best case. */
export async function contest(): Promise<Record<string, object>> {
  const long = await inRoundsOf(1000, 21);
  const short = await inRoundsOf(100, 101);
  return {
    'Microseconds a command, in rounds of 1,000': long,
    'Microseconds a command, in rounds of 100': short,
    'Times as fast as boardgame.io': {
      'rounds of 1,000': against(long),
      'rounds of 100': against(short),
    },
  };
}
