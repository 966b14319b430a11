import { counted, MayMove, survivingVessel, type Vessel } from 'enfilade/combat';
import { handle, modify, showWorking, type Hook, type Reckoning, type View } from 'enfilade/engine';
import { hasChart, isUncontrolled, sheetOf } from 'enfilade/mechanics/damage-chart';
import { turnModeAt } from './charts.ts';
import { Steer, SteeringOrdered, type Steering } from './events.ts';
import { isBase, turnRatingOf } from './fields.ts';
import { fliesItself } from './speeds.ts';
import { Courses, speedOf } from './state.ts';
import { MayTurn, TurnMode } from './tokens.ts';

/** Movement 5: a unit's turn mode, at its present speed unless another is given. */
export function turnModeOf(view: View, vessel: Vessel, speed = speedOf(view, vessel)): Reckoning {
  return view.reckon(TurnMode, { vessel, speed }, turnModeAt(turnRatingOf(vessel), speed));
}

/** Why a standing turn or slip has to wait. */
export interface Hindrance {
  readonly reason: string;
  readonly mode?: Reckoning;
}

/** Movement 5 to 7: what keeps a unit from steering so at this step, if anything does. */
export function hindranceTo(view: View, vessel: Vessel, { slip }: Steering): Hindrance | undefined {
  const course = Courses.of(view, vessel.id);
  if (slip && course.slip === 'rested') {
    return {
      reason: 'the first step after a whole turn at speed 0 is no slip (movement 6, C4.36).',
    };
  }
  if (slip)
    return course.slip && { reason: 'two slips need another step between them (movement 6).' };

  const objection = view.objection(MayTurn, vessel);
  if (objection) return { reason: objection.reason };
  const [speed, { flown }] = [speedOf(view, vessel), course];
  if (speed === 0 || flown === undefined) return undefined;
  const mode = turnModeOf(view, vessel);
  if (flown >= mode.total) return undefined;
  const reason = `its count is ${counted(flown, 'hex', 'hexes')}, and turn mode ${turnRatingOf(vessel)} at speed ${speed} needs ${showWorking(mode)} (movement 5).`;
  return { reason, mode };
}

/** Movement 4, 5 and 7. */
export const steering: readonly Hook[] = [
  handle(Steer, (order, context) => {
    const vessel = survivingVessel(context, order.ship);
    const refusal = isBase(vessel)
      ? `${vessel.id} is of size class 1, and cannot steer (movement 7). The referee can turn it with "move".`
      : fliesItself(context, vessel);
    if (refusal) context.refuse(refusal);
    if (order.turn ?? order.slip) context.uphold([context.objection(MayMove, vessel)]);
    context.keepSecret(vessel.side);
    return SteeringOrdered(order);
  }),

  modify(TurnMode, ({ vessel }, view) =>
    hasChart(view, vessel) && isUncontrolled(sheetOf(view, vessel.id))
      ? { amount: 1, reason: 'uncontrolled', clause: '5' }
      : undefined,
  ),
];
