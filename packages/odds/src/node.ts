export type { Kit, KitSource } from './node/messages.ts';
export { oddsOnWorkers, type WorkerOptions, type WorkerProgress } from './node/on-workers.ts';
