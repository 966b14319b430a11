export type { AutoOddsOptions, AutoPlan } from './auto/question.ts';
export { autoOdds, startAutoOdds, type AutoOddsRun, type AutoProgress } from './auto/auto-run.ts';
export { isOddsError, OddsError, UnfinishedError } from './odds-error.ts';
export { atEnd, sumOf, type Measure, type Measures } from './measures.ts';
export { withNewcomers } from './playing/newcomers.ts';
export type { OddsOptions, OddsOrder, Plan, StartingPoint } from './question.ts';
export { ODDS_LIMITS } from './question.ts';
export type * from './result.ts';
export { odds, startOdds, type OddsRun, type Progress } from './scripted-run.ts';
