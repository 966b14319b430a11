export { isOddsError, OddsError } from './odds-error.ts';
export { atEnd, sumOf, type Measure, type Measures } from './measures.ts';
export type { OddsOptions, OddsOrder, Plan, StartingPoint } from './question.ts';
export { ODDS_LIMITS } from './question.ts';
export type * from './result.ts';
export { odds, startOdds } from './run.ts';
export type { OddsRun, Progress } from './study.ts';
