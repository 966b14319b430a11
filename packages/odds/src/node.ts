export { autoOddsOnWorkers, type AutoWorkerOptions } from './node/auto-on-workers.ts';
export type { Kit, KitSource } from './node/messages.ts';
export { oddsOnWorkers, type WorkerOptions, type WorkerProgress } from './node/on-workers.ts';
