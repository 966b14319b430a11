export { avShares } from './shares.ts';
export { timeOnTarget } from './time-on-target.ts';
export {
  AttackRejudged,
  MayJoinInSalvo,
  Salvo,
  SalvoFailed,
  SalvoLanded,
  type ProposedSalvo,
} from './tokens.ts';
