import { isPresent, MomentBeginning, VesselWithdrawn } from 'enfilade/combat';
import { during, secret, type Hook, type Script, type View } from 'enfilade/engine';
import {
  ImpulseVessels,
  nowIn,
  UnitsStepped,
  type ImpulseVessel,
  type UnitStep,
} from 'enfilade/rulesets/impulse';
import {
  LeftBehind,
  MapLeft,
  SteeringWaited,
  StepLost,
  UnitSlipped,
  UnitTurned,
} from './events.ts';
import { carrierOf, motionOf, moverOf, type Motion, type Mover } from './moves.ts';
import {
  AboutToStep,
  AfterImpacts,
  AfterSteps,
  BeforeSteps,
  MovementOver,
  ShipsStepped,
  type StepsMade,
} from './phases.ts';
import { changeSpeeds } from './speeds.ts';
import { Courses, Helms, takesHelm } from './state.ts';
import { HasWalls, TurnInPlace } from './tokens.ts';

/** Movement 4: logs a standing turn or slip as made, or as waiting. It gives the event of one made. */
function* steer(
  view: View,
  { id: ship, side }: ImpulseVessel,
  { turn, slip, facing, mode, hindrance }: Motion,
  impulse: number,
): Script<number | undefined> {
  const { event: cause, waited } = Helms.of(view, ship).steering ?? {};
  if (hindrance && !waited)
    yield secret(side, SteeringWaited({ ship, impulse, ...hindrance() }, cause));
  if (slip) return yield UnitSlipped({ ship, impulse, slip }, cause);
  if (!turn) return undefined;
  if (!mode) return yield UnitTurned({ ship, impulse, turn, facing }, cause);
  const { flown } = Courses.of(view, ship);
  return yield UnitTurned({ ship, impulse, turn, facing, flown, mode }, cause);
}

/** Movement 3 to 8, and 10: all units step together. */
function* stepAll(view: View, impulse: number): Script<StepsMade> {
  const movers = (id: string): Mover => moverOf(view, id);
  const motions: { unit: ImpulseVessel; motion: Motion }[] = [];
  for (const unit of view.read(ImpulseVessels)) {
    if (!isPresent(unit) || !(takesHelm(view, unit) || carrierOf(view, unit))) continue;
    const motion = motionOf(view, unit.id, impulse, movers);
    if (motion.way ?? motion.turn ?? motion.hindrance) motions.push({ unit, motion });
  }

  const steps: UnitStep[] = [];
  const causes: number[] = [];
  for (const { unit, motion } of motions) {
    const { id: ship, at: from } = unit;
    const { turn, facing, way, to, carrier } = motion;
    const isSteered = turn ?? motion.slip ?? motion.hindrance;
    const event = isSteered && (yield* steer(view, unit, motion, impulse));
    if (to) {
      const step = { ship, from, to, facing };
      steps.push(carrier === undefined ? step : { ...step, carried: true });
      if (event !== undefined) causes.push(event);
      continue;
    }
    if (turn) yield TurnInPlace({ ship, facing }, event);
    if (!way) continue;
    if (carrier !== undefined) yield LeftBehind({ ship, impulse, carrier });
    else if (view.get(HasWalls, undefined)) yield StepLost({ ship, impulse, at: from }, event);
    else yield VesselWithdrawn({ ship }, yield MapLeft({ ship, impulse, from }, event));
  }

  // It is logged even with no steps. Otherwise one that looks empty would reveal a hidden unit's step.
  const event = yield UnitsStepped({ steps }, causes.length ? causes : undefined);
  return { impulse, steps, event };
}

/** All that moves as an impulse begins, in order. */
export const stepping: Hook = during(MomentBeginning, function* (_, view): Script {
  const { impulse } = nowIn(view);
  yield BeforeSteps({ impulse });
  if (impulse > 1) yield* changeSpeeds(view, impulse);
  yield AboutToStep({ impulse });
  const made = yield* stepAll(view, impulse);
  yield ShipsStepped(made, made.event);
  yield AfterSteps(made, made.event);
  yield AfterImpacts({ impulse });
  yield MovementOver({ impulse });
});
