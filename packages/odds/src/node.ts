export type { Kit, KitSource } from './node/briefing.ts';
export { oddsOnWorkers, type WorkerOptions, type WorkerProgress } from './node/on-workers.ts';
