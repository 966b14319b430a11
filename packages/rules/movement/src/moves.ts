import { isPresent, MayMove, Vessels, type Vessel } from 'enfilade/combat';
import { byId, type Reckoning, type View } from 'enfilade/engine';
import {
  IMPULSES_IN_TURN,
  impulseVessel,
  type Facing,
  type Hex,
  type ImpulseVessel,
} from 'enfilade/rulesets/impulse';
import { stepsOn } from './charts.ts';
import type { Steering } from './events.ts';
import { mayFly } from './fields.ts';
import { hexAhead, turned } from './map.ts';
import { plottedSpeed, steppingSpeed } from './speeds.ts';
import { Courses, Helms, takesHelm, type Counts } from './state.ts';
import { hindranceTo, turnModeOf, type Hindrance } from './steering.ts';
import { CarriedBy, HasWalls, OwnSpeed, StepDirection } from './tokens.ts';

// Nothing here changes the battle, so that the course shown ahead is worked out as the real one is.

/** A unit before an impulse's step: as it is, or as it will be by then. */
export interface Mover {
  readonly unit: ImpulseVessel;
  readonly counts: Readonly<Counts>;
  readonly steering: Steering | undefined;
}

/** A unit as it is. */
export const moverOf = (view: View, id: string): Mover => ({
  unit: impulseVessel(view, id),
  counts: Courses.of(view, id),
  steering: Helms.of(view, id).steering,
});

/** What a unit does in one impulse, with the turn or slip that it makes. */
export interface Motion extends Steering {
  readonly facing: Facing;
  /** For a turn with a step: the turn mode that it met. */
  readonly mode?: Reckoning | undefined;
  /** Why its steering waits. */
  readonly hindrance?: Hindrance | undefined;
  /** The direction of its step, if it has one. */
  readonly way?: Facing | undefined;
  /** Where that leads, unless either it or its carrier would leave the map. */
  readonly to?: Hex | undefined;
  /** Whose step it is, if not its own. */
  readonly carrier?: string;
}

/** The unit that carries this one, if any does. */
export function carrierOf(view: View, vessel: Vessel): string | undefined {
  const id = isPresent(vessel) ? view.get(CarriedBy, vessel) : undefined;
  const carrier = id === undefined ? undefined : byId(view.read(Vessels), id);
  return carrier && takesHelm(view, carrier) ? id : undefined;
}

/** Movement 4 to 7: a step at this speed, or with 0 a turn at rest. Steering is made if it is legal. */
function steered(view: View, mover: Mover, speed: number): Motion {
  const { unit, counts, steering = {} } = mover;
  const { turn, slip } = steering;
  const hindrance =
    (turn ?? (speed && slip)) ? hindranceTo(view, unit, counts, steering, speed) : undefined;
  if (slip && speed && !hindrance)
    return { facing: unit.facing, way: turned(unit.facing, slip), slip };
  if (hindrance || !turn)
    return { facing: unit.facing, way: speed ? unit.facing : undefined, hindrance };
  const facing = turned(unit.facing, turn);
  if (speed <= 0) return { facing, turn };
  return { facing, way: facing, turn, mode: turnModeOf(view, unit, speed) };
}

/** Movement 3 and 7: what a unit does by itself. One that is carried can only turn at rest. */
function ownMotion(view: View, mover: Mover, impulse: number, carried: boolean): Motion {
  const { unit } = mover;
  const still = { facing: unit.facing };
  if (!mayFly(unit)) return still;
  const own = view.get(OwnSpeed, unit);
  const speed = own ?? plottedSpeed(view, unit, impulse);
  const stepping = carried ? 0 : (own ?? steppingSpeed(view, unit, impulse, speed));
  const due = stepping ? stepsOn(stepping, impulse) : !speed && impulse === IMPULSES_IN_TURN;
  const usual: Motion = due ? steered(view, mover, stepping) : still;
  const asked = { vessel: unit, impulse, way: usual.way };
  const instead = carried || own !== undefined ? undefined : view.get(StepDirection, asked);
  if (!(due || instead) || view.objection(MayMove, unit)) return still;
  if (instead === 'none') return usual.way ? still : usual;
  const way = instead ?? usual.way;
  if (!way) return usual;
  const { facing, turn, slip, mode, hindrance } = usual;
  const to = hexAhead(view, { at: unit.at, facing: way });
  return { facing, way, to, turn, slip, mode, hindrance };
}

/** What a unit does in an impulse. `carrying` lists the units that it carries, so that a ring of carriers ends. */
export function motionOf(
  view: View,
  id: string,
  impulse: number,
  movers: (id: string) => Mover,
  carrying: readonly string[] = [],
): Motion {
  const mover = movers(id);
  const carrier = carrierOf(view, mover.unit);
  const own = ownMotion(view, mover, impulse, carrier !== undefined);
  if (carrier === undefined || carrying.includes(carrier)) return own;

  const lead = motionOf(view, carrier, impulse, movers, [...carrying, id]);
  const stays = !lead.to && (lead.carrier !== undefined || view.get(HasWalls, undefined));
  if (!lead.way || stays) return own;
  const to = lead.to && hexAhead(view, { at: mover.unit.at, facing: lead.way });
  return { ...own, carrier, way: lead.way, to };
}
