import { availableParallelism, cpus } from 'node:os';
import { contest, type Contest } from './contest.ts';
import { REAL, realFigures, secondWorker, type RealFigures } from './real-battles.ts';
import {
  idleRules,
  longLog,
  replayUnderHeap,
  type LongLog,
  type MillionEvents,
} from './scaling.ts';

export interface Figures extends Contest, LongLog {
  readonly machine: string;
  readonly realBattles: Readonly<Record<keyof typeof REAL, RealFigures>>;
  readonly idleRules: number;
  readonly secondWorker: number;
  readonly millionEvents: MillionEvents;
}

function millionEvents(): MillionEvents {
  const battle = REAL.span.start();
  REAL.span.playUntil(battle, (events) => events >= 1_000_000);
  return replayUnderHeap(battle.save(), battle.lastEvent());
}

/** Takes every measure. The contest comes first, while the heap is small and the code unmixed. */
export async function measureAll(announce: (stage: string) => void): Promise<Figures> {
  const after = <Result>(stage: string, measure: () => Result): Result => {
    announce(stage);
    return measure();
  };
  const processor = cpus()[0]?.model.replace('unknown', '') || process.arch;
  return {
    machine: `${availableParallelism()} cores (${processor}), ${process.platform}, Node ${process.versions.node}`,
    ...(await after('the contest', contest)),
    idleRules: await after('idle rules', idleRules),
    ...(await after('a long log', longLog)),
    realBattles: {
      span: await after('span', () => realFigures(REAL.span)),
      impulse: await after('impulse', () => realFigures(REAL.impulse)),
    },
    secondWorker: await after('odds', () => secondWorker(REAL.span)),
    millionEvents: after('a million events', millionEvents),
  };
}
