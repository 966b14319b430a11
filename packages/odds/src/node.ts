export type { Kit, KitSource } from './node/kits.ts';
export { autoOddsOnWorkers, oddsOnWorkers } from './node/on-workers.ts';
export type { AutoWorkerOptions, WorkerOptions, WorkerProgress } from './node/on-workers.ts';
