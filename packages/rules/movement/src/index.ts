export { hexesFlown, stepImpulses, stepsOn, turnModeAt, TURN_RATINGS } from './charts.ts';
export type { TurnRating } from './charts.ts';
export { MapLeft, Speed, SpeedFixed, SpeedOrdered, Steer, SteeringOrdered } from './events.ts';
export {
  hand,
  SteeringWaited,
  UnitSlipped,
  UnitTurned,
  type Hand,
  type Steering,
} from './events.ts';
export { CourseReset, FlightPlanned, LeftBehind, SpeedChanged, StepLost } from './events.ts';
export { moveCostOf, MovementFields, TOP_SPEED, type MoveCost } from './fields.ts';
export { hexAhead, turned } from './map.ts';
export { movement, type MovementModule } from './movement.ts';
export { outlookOf, pathOf, type Outlook } from './outlook.ts';
export * from './phases.ts';
export { hexesInTurn, planIn, planOf, recordPlan } from './plans.ts';
export { enginesOf, limitSpeed, speedLimit, speedOn, speedsAreFixed } from './speeds.ts';
export type { Engines } from './speeds.ts';
export { speedOf } from './state.ts';
export { turnModeOf } from './steering.ts';
export { paceOf } from './tactics.ts';
export * from './tokens.ts';
