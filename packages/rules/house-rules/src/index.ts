export { houseRules } from './house-rules.ts';
export type { HouseRule } from './options.ts';
export { HouseRuleApplied } from './tokens.ts';
