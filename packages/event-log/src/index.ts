export * from './entries.ts';
export { isLogError, LogError } from './log-error.ts';
export { Log, type ReadonlyLog } from './log.ts';
export { departure, readLog, salvageLog, type Flaw, type Salvage } from './read-log.ts';
export type { Appended, LogStore } from './store.ts';
