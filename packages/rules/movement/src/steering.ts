import { counted, MayMove, survivingVessel, type Vessel } from 'enfilade/combat';
import {
  guard,
  handle,
  mention,
  modify,
  provide,
  showWorking,
  type Hook,
  type Objection,
  type Reckoning,
  type Script,
  type View,
} from 'enfilade/engine';
import { lacksControl } from 'enfilade/mechanics/damage-chart';
import { impulseVessel, UnitMoved } from 'enfilade/rulesets/impulse';
import { turnModeAt } from './charts.ts';
import {
  CourseReset,
  Steer,
  SteeringOrdered,
  UnitSlipped,
  UnitTurned,
  type Steering,
} from './events.ts';
import { isBase, turnRatingOf } from './fields.ts';
import { fliesItself, steppingNow } from './speeds.ts';
import { speedOf, type Counts } from './state.ts';
import { MayTurn, MayTurnAtRest, ResetCourse, TurnInPlace, TurnMode } from './tokens.ts';

/** Movement 5: a unit's turn mode, at the speed that now governs its steps unless another is given. */
export function turnModeOf(view: View, vessel: Vessel, at?: number): Reckoning {
  const speed = at ?? steppingNow(view, vessel, speedOf(view, vessel));
  return view.reckon(TurnMode, { vessel, speed }, turnModeAt(turnRatingOf(vessel), speed));
}

/** Why a standing turn or slip has to wait. It is a function, since only a wait's first impulse needs the words. */
export type Hindrance = () => { readonly reason: string; readonly mode?: Reckoning };

const NO_SLIP = {
  rested: 'the first step after a whole turn at speed 0 is no slip (movement 6, C4.36).',
  barred: 'a rule has barred a slip as its next step.',
  made: 'two slips need another step between them (movement 6).',
};

/** What another rule has against a unit's turning at this speed. */
export const objectionToTurn = (view: View, vessel: Vessel, speed: number): Objection | undefined =>
  view.objection(MayTurn, vessel) ?? (speed ? undefined : view.objection(MayTurnAtRest, vessel));

/** Movement 5 to 7: what keeps a unit from steering so at this speed, if anything does. */
export function hindranceTo(
  view: View,
  vessel: Vessel,
  { slip, flown }: Counts,
  steering: Steering,
  speed: number,
): Hindrance | undefined {
  if (steering.slip) return slip && (() => ({ reason: NO_SLIP[slip === 'begun' ? 'made' : slip] }));

  const objection = objectionToTurn(view, vessel, speed);
  if (objection) return () => ({ reason: objection.reason });
  if (speed === 0 || flown === undefined) return undefined;
  const mode = turnModeOf(view, vessel, speed);
  if (flown >= mode.total) return undefined;
  return () => ({
    reason: `its count is ${counted(flown, 'hex', 'hexes')}, and turn mode ${turnRatingOf(vessel)} at speed ${speed} needs ${showWorking(mode)} (movement 5).`,
    mode,
  });
}

/** Movement 4, 5 and 7. */
export const steering: readonly Hook[] = [
  guard([CourseReset, UnitTurned, UnitSlipped]),
  handle(Steer, (order, context) => {
    const vessel = survivingVessel(context, order.ship);
    const refusal = isBase(vessel)
      ? `${mention(vessel.id)} is of size class 1, and cannot steer (movement 7). The referee can turn it with "move".`
      : fliesItself(context, vessel);
    if (refusal) context.refuse(refusal);
    if (order.turn ?? order.slip) context.uphold([context.objection(MayMove, vessel)]);
    context.keepSecret(vessel.side);
    return SteeringOrdered(order);
  }),

  provide(TurnInPlace, function* ({ ship, facing }, view): Script {
    const { at, facing: was } = impulseVessel(view, ship);
    if (facing !== was) yield UnitMoved({ ship, from: { at, facing: was }, to: { at, facing } });
  }),
  provide(ResetCourse, function* (reset): Script {
    yield CourseReset(reset);
  }),

  modify(TurnMode, ({ vessel }, view) =>
    lacksControl(view, vessel) ? { amount: 1, reason: 'uncontrolled', clause: '5' } : undefined,
  ),
];
