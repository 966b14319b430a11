import { isFighting, MayMove, MomentBeginning, VesselWithdrawn } from 'enfilade/combat';
import { during, secret, type Hook, type Script, type View } from 'enfilade/engine';
import {
  CurrentImpulse,
  IMPULSES_IN_TURN,
  ImpulseVessels,
  UnitMoved,
  UnitsStepped,
  type ImpulseVessel,
  type UnitStep,
} from 'enfilade/rulesets/impulse';
import { stepsOn } from './charts.ts';
import { MapLeft, SteeringWaited, UnitSlipped, UnitTurned, type Steering } from './events.ts';
import { isBase } from './fields.ts';
import { hexAhead, turned } from './map.ts';
import { Courses, Helms, speedOf, takesHelm } from './state.ts';
import { hindranceTo, turnModeOf } from './steering.ts';
import { AfterSteps, BeforeSteps } from './tokens.ts';

/** Steering that is being carried out, and the event that says so. */
type Steered = Steering & { readonly event?: number };

/** Movement 4: a standing turn or slip is made if it is legal, and otherwise stands. */
function* steer(view: View, unit: ImpulseVessel, impulse: number): Script<Steered> {
  const { id: ship } = unit;
  const { steering } = Helms.of(view, ship);
  if (!steering) return {};
  const { turn, slip, event: cause, waited } = steering;
  const underWay = speedOf(view, unit) > 0;
  if (slip && !underWay) return {};
  const hindrance = hindranceTo(view, unit, steering);
  if (hindrance) {
    if (!waited) yield secret(unit.side, SteeringWaited({ ship, impulse, ...hindrance }, cause));
    return {};
  }
  if (!turn) return slip ? { slip, event: yield UnitSlipped({ ship, impulse, slip }, cause) } : {};
  const count = underWay && { flown: Courses.of(view, ship).flown, mode: turnModeOf(view, unit) };
  const facing = turned(unit.facing, turn);
  return { turn, event: yield UnitTurned({ ship, impulse, turn, facing, ...count }, cause) };
}

/** Movement 3 and 7: whether a unit steps on this impulse, or is stopped and may turn in place. */
function isDue(view: View, unit: ImpulseVessel, impulse: number): boolean {
  if (!isFighting(unit) || isBase(unit) || !takesHelm(view, unit)) return false;
  const speed = speedOf(view, unit);
  const due = speed ? stepsOn(speed, impulse) : impulse === IMPULSES_IN_TURN;
  return due && !view.objection(MayMove, unit);
}

/** Movement 3 to 8: all units step together as the impulse begins. */
export const stepping: Hook = during(MomentBeginning, function* (_, view): Script {
  const { impulse } = view.read(CurrentImpulse).now;
  yield BeforeSteps({ impulse });

  const steps: UnitStep[] = [];
  const causes: number[] = [];
  for (const unit of view.read(ImpulseVessels).filter((each) => isDue(view, each, impulse))) {
    const { id: ship, at } = unit;
    const { turn, slip, event } = yield* steer(view, unit, impulse);
    const facing = turn ? turned(unit.facing, turn) : unit.facing;
    const underWay = speedOf(view, unit) > 0;
    const to = underWay && hexAhead(view, { at, facing: slip ? turned(facing, slip) : facing });
    if (to) {
      steps.push({ ship, from: at, to, facing });
      if (event !== undefined) causes.push(event);
      continue;
    }
    if (turn)
      yield UnitMoved({ ship, from: { at, facing: unit.facing }, to: { at, facing } }, event);
    if (underWay)
      yield VesselWithdrawn({ ship }, yield MapLeft({ ship, impulse, from: at }, event));
  }

  // It is logged even with no steps. Otherwise one that looks empty would reveal a hidden unit's step.
  const event = yield UnitsStepped({ steps }, causes.length ? causes : undefined);
  yield AfterSteps({ impulse, steps, event }, event);
});
