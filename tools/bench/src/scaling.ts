import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Ships } from 'enfilade/combat';
import {
  defineCheck,
  defineEvent,
  defineRule,
  defineState,
  openReplay,
  react,
  veto,
  type AnyRule,
} from 'enfilade/engine';
import { map } from 'rxjs';
import * as z from 'zod';
import { play, scatter, startBattle } from './contenders/enfilade.ts';
import { example, EXAMPLES } from './examples.ts';
import { shots } from './job.ts';
import { median, race } from './measure.ts';
import { commandLineIn } from './odds.ts';

const BATCH = 500;
const ROUNDS = 21;
const LONG = 100_000;
const SEEKS = 200;

/** A rule with state, a veto and a reaction, none of which the job ever touches. */
function idleRule(n: number): AnyRule {
  const Stirred = defineEvent(`stirred-${n}`, { schema: z.object({}) });
  const MayStir = defineCheck<void>(`may-stir-${n}`);
  const Stirs = defineState(`stirs-${n}`, {
    initial: () => ({ count: 0 }),
    reducers: (on) => [on(Stirred, (stirs) => stirs.count++)],
  });
  return defineRule({
    id: `idle-${n}`,
    version: '1.0.0',
    defines: [Stirred, MayStir, Stirs],
    rules: () => [
      veto(MayStir, () => 'It is idle.'),
      react(Stirred, (stirred$) => stirred$.pipe(map(() => undefined))),
    ],
  });
}

/** The cost of a command with 30 idle rules loaded, against none. */
async function idleRules(): Promise<number> {
  const job = shots(BATCH * 2);
  const playing = (others: readonly AnyRule[]) => () => {
    const battle = startBattle(others);
    return () => play(battle, job);
  };
  const idle = Array.from({ length: 30 }, (_, n) => idleRule(n));
  const { loaded, bare } = await race(
    { loaded: playing(idle), bare: playing([]) },
    { rounds: ROUNDS * 2 },
  );
  return loaded / bare;
}

interface LongLog {
  /** The cost of commands from the 100,000th on, against that of those from the 1,000th on. */
  readonly lateCommand: number;
  /** The slowest of 200 seeks in the opened log, as a share of a full replay. */
  readonly seek: number;
}

async function longLog(): Promise<LongLog> {
  const job = shots(BATCH);
  const long = play(startBattle(), shots(LONG));
  const text = long.save();
  const { late, early } = await race(
    {
      late: () => () => play(long, job),
      early: () => {
        const short = play(startBattle(), shots(1000));
        return () => play(short, job);
      },
    },
    { rounds: ROUNDS },
  );

  const open = (): ReturnType<typeof openReplay> => openReplay(text, { rules: [scatter] });
  const { whole } = await race({ whole: () => () => open().state }, { rounds: 3, warmUp: 0 });
  const replay = open();
  replay.at(LONG);
  const seeks = Array.from({ length: SEEKS }, (_, n) => {
    const times = [1, 2, 3].map(() => {
      replay.at(0);
      const start = performance.now();
      replay.at((n * 7919 * 13) % LONG);
      return (performance.now() - start) * 1000;
    });
    return median(times);
  });
  return { lateCommand: late / early, seek: Math.max(...seeks) / whole };
}

/** An example's orders, over and over. No battle lasts so long unless its ships are set right between. */
function millionEvents(): string {
  const { start, orders } = example(EXAMPLES.span);
  const battle = start('bench');
  const corrections = Ships.of(battle.log.header.setup).ships.map(({ id, ...fields }) => ({
    order: 'set',
    data: { ship: id, ...fields },
  }));
  while (battle.lastEvent() < 1_000_000) {
    const before = battle.log.length;
    for (const { order, data } of [...orders, { order: 'end-round', data: {} }, ...corrections]) {
      battle.sendRaw(order, data);
    }
    if (battle.log.length - before <= corrections.length)
      throw new Error('The battle has stalled.');
  }
  return battle.save();
}

/** The seconds that the command line takes to narrate a saved log under a small heap. Throws if it fails. */
function replayUnderHeap(text: string): number {
  const folder = mkdtempSync(join(tmpdir(), 'enfilade-bench-'));
  try {
    const log = join(folder, 'long.jsonl');
    writeFileSync(log, text);
    const start = performance.now();
    const { status, stderr } = spawnSync(
      process.execPath,
      ['--max-old-space-size=256', commandLineIn('.'), 'replay', log],
      { stdio: ['ignore', 'ignore', 'pipe'], encoding: 'utf8' },
    );
    if (status !== 0) throw new Error(`The replay failed:\n${stderr}`);
    return (performance.now() - start) / 1000;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function scaling(): Promise<Record<string, object>> {
  const idle = await idleRules();
  const { lateCommand, seek } = await longLog();
  return {
    'As a battle grows': {
      '30 idle rules, against none': idle,
      'the 100,000th command, against the 1,000th': lateCommand,
      'a full replay, against the slowest seek': 1 / seek,
      'seconds to replay a million events in a 256 MB heap': replayUnderHeap(millionEvents()),
    },
  };
}
