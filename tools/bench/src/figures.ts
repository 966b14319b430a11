import { availableParallelism, cpus } from 'node:os';
import { captainFigures, type CaptainFigures } from './captains/figures.ts';
import { contest, type Contest } from './contest.ts';
import { orderLists, type OrderList } from './order-lists.ts';
import {
  realBattles,
  realFigures,
  secondWorker,
  type RealBattle,
  type RealBattles,
  type RealFigures,
} from './real-battles.ts';
import {
  idleRules,
  longLog,
  replayUnderHeap,
  type LongLog,
  type MillionEvents,
} from './scaling.ts';
import { servingFigures, type ServingFigures } from './serving.ts';
import { turnUnderWay, type TurnUnderWay } from './under-way.ts';

export interface Figures extends Contest, LongLog {
  readonly machine: string;
  readonly realBattles: Readonly<Record<keyof RealBattles, RealFigures>>;
  readonly orderLists: Readonly<Record<keyof RealBattles, OrderList>>;
  readonly underWay: TurnUnderWay;
  readonly serving: ServingFigures;
  readonly captains: CaptainFigures;
  readonly idleRules: number;
  readonly secondWorker: number;
  readonly millionEvents: MillionEvents;
}

function millionEvents(real: RealBattle): MillionEvents {
  const battle = real.start();
  real.playUntil(battle, (events) => events >= 1_000_000);
  return replayUnderHeap(battle.save(), battle.lastEvent());
}

/** Takes every measure. The contest comes first, while the heap is small and the code unmixed. */
export async function measureAll(
  announce: (stage: string) => void,
  battles?: number,
): Promise<Figures> {
  const after = <Result>(stage: string, measure: () => Result): Result => {
    announce(stage);
    return measure();
  };
  const processor = cpus()[0]?.model.replace('unknown', '') || process.arch;
  const job = {
    ...(await after('the contest', contest)),
    idleRules: await after('idle rules', idleRules),
    ...(await after('a long log', longLog)),
  };
  const { span, impulse } = realBattles();
  return {
    machine: `${availableParallelism()} cores (${processor}), ${process.platform}, Node ${process.versions.node}`,
    ...job,
    realBattles: {
      span: await after('span', () => realFigures(span)),
      impulse: await after('impulse', () => realFigures(impulse)),
    },
    orderLists: await after('lists of orders', orderLists),
    underWay: await after('a turn under way', turnUnderWay),
    serving: await after('the server', servingFigures),
    captains: await after('captains', () => captainFigures(battles)),
    secondWorker: await after('odds', () => secondWorker(span)),
    millionEvents: after('a million events', () => millionEvents(span)),
  };
}
