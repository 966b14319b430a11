export type { AutoOddsOptions, AutoPlan } from './auto/question.ts';
export { autoOdds, startAutoOdds, type AutoOddsRun, type AutoProgress } from './auto/series.ts';
export { isOddsError, OddsError, UnfinishedError } from './odds-error.ts';
export { atEnd, sumOf, type Measure, type Measures } from './measures.ts';
export type { OddsOptions, OddsOrder, Plan, StartingPoint } from './question.ts';
export { ODDS_LIMITS } from './question.ts';
export type * from './result.ts';
export { odds, startOdds } from './run.ts';
export type { OddsRun, Progress } from './study.ts';
