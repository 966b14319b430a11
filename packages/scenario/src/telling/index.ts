export { eventWorthAsking, tellReckoning, tellWhy } from './explanation.ts';
export type { ToldLine } from './lines.ts';
export { narrate, Narrator, skipInWords, tellEntry } from './narration.ts';
export * from './play.ts';
export * from './standing.ts';
export { tellOpening, termsBefore, termsChanged } from './terms.ts';
export { tellTrace } from './trace.ts';
export type { FieldDescription } from './fields.ts';
export { describeRule, type RuleDescription, type TokenDescription } from './modules.ts';
