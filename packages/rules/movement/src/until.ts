import { MayMove, UntilForm, wakeOn, type Vessel } from 'enfilade/combat';
import { defineFields, mention, optional, type Hook, type View } from 'enfilade/engine';
import * as z from 'zod/mini';
import { carrierOf } from './moves.ts';
import { steppingNow } from './speeds.ts';
import { Courses, Helms, speedOf, takesHelm } from './state.ts';
import { hindranceTo } from './steering.ts';

/** The field `mayTurn` of `until` (crews 8). */
export const TurnUntil = defineFields(UntilForm, {
  mayTurn: optional(z.boolean(), 'A moving ship with no "steer" could turn at its next step.'),
});

function isFreeToTurn(view: View, ship: Vessel, asBegun: boolean): boolean {
  const { steering, wasSteering } = Helms.of(view, ship.id);
  if ((asBegun ? wasSteering : undefined) ?? steering) return false;
  if (!takesHelm(view, ship) || carrierOf(view, ship) !== undefined) return false;
  const speed = steppingNow(view, ship, speedOf(view, ship));
  if (!speed || view.objection(MayMove, ship)) return false;
  return !hindranceTo(view, ship, Courses.of(view, ship.id), { turn: 'left' }, speed);
}

export const until: readonly Hook[] = wakeOn(TurnUntil, {
  holds: ({ mayTurn }, { ships, asBegun }, view) =>
    ships
      .filter((ship) => mayTurn && isFreeToTurn(view, ship, asBegun))
      .map(({ id }) => `${mention(id)} may turn at its next step`),
  awaits: ({ mayTurn }) => (mayTurn ? 'a ship may turn' : undefined),
  usual: () => ({ mayTurn: true }),
});
