export * from './entries.ts';
export type { Flaw } from './flaws.ts';
export { isStale, keep, type Save } from './keep.ts';
export { LOG_LIMITS } from './limits.ts';
export { isLogError, LogError } from './log-error.ts';
export { Log, type ReadonlyLog } from './log.ts';
export { memoryStore } from './memory-store.ts';
export { departure, readLog, salvageLog, type Salvage } from './read-log.ts';
export { headAfter, type Appended, type LogStore } from './store.ts';
