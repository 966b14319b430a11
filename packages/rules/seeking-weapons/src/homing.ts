import { answer, type Hook } from 'enfilade/engine';
import { turned } from 'enfilade/rules/movement';
import {
  afterStep,
  offBow,
  type Facing,
  type Hex,
  type Placement,
} from 'enfilade/rulesets/impulse';
import { SeekerCourse } from './tokens.ts';

/** Seeking-weapons 3: the way that ends at the least range, then nearest the bow, straight, left. */
export function homingFacing({ at, facing }: Placement, target: Hex): Facing {
  return [facing, turned(facing, 'left'), turned(facing, 'right')]
    .map((way) => ({ way, after: afterStep({ at, facing: way }, target) }))
    .reduce((best, each) => {
      const worse =
        each.after.range - best.after.range ||
        offBow(each.after.bearing) - offBow(best.after.bearing);
      // Bearings that mirror each other may differ in their last digit.
      return worse < -1e-4 ? each : best;
    }).way;
}

/** Seeking-weapons 3: the first step is straight, and the others home. */
export const homing: Hook = answer(SeekerCourse, ({ flight, seeker, target }) =>
  flight.flown ? homingFacing(seeker, target.at) : seeker.facing,
);
