export type { Goal } from './goals.ts';
export { BattleEnded, victory } from './victory.ts';
