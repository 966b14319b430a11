export { ableToFire, showWeapons } from './alternatives.ts';
export * from './arithmetic.ts';
export { Damage, landAttack, ORDER_VOLLEY } from './damage.ts';
export * from './events.ts';
export * from './fields.ts';
export { judgeAttack, planAttacks, spanShot } from './gunnery.ts';
export { Pass } from './holding.ts';
export { countOf, Defer, takeCount } from './initiative.ts';
export { EndRound, Helm, isUnderWay } from './movement.ts';
export {
  compass,
  distance,
  moved,
  offBow,
  recorded,
  showPast,
  showPosition,
  thousandths,
  turnBetween,
  type Position,
} from './plane.ts';
export { span, type SpanModule } from './span.ts';
export {
  activityOf,
  Round,
  spanVessel,
  SpanVessels,
  type Activity,
  type RoundState,
} from './state.ts';
export * from './tokens.ts';
export { planePoint } from './presentation.ts';
