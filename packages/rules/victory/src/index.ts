export { lastTurnOf } from 'enfilade/combat';
export { endingFor } from './ending.ts';
export type { Goal } from './goals.ts';
export { BattleEnded, victory } from './victory.ts';
