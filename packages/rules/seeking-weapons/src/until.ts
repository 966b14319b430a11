import { UntilForm, wakeOn } from 'enfilade/combat';
import { byId, defineFields, optional, type Hook } from 'enfilade/engine';
import { rangesInWords, untilRanges, withinRanges } from 'enfilade/rulesets/impulse';
import { flying, unitSeen } from './state.ts';

/** Once in time to turn away, and once for a last shot: from 3 hexes none can hit in an impulse. */
const USUAL_STOPS = [8, 2];

/** The field `seeker` of `until` (crews 8). */
export const SeekerUntil = defineFields(UntilForm, {
  seeker: optional(untilRanges, 'A seeker comes within this many hexes of the ship it is after.'),
});

export const until: readonly Hook[] = wakeOn(SeekerUntil, {
  holds: ({ seeker: ranges }, { ships, asBegun }, view) =>
    flying(view).flatMap(({ id: other, target: ship }) => {
      const seeker = unitSeen(view, other);
      if (ranges === undefined || !seeker || seeker.hidden || !byId(ships, ship)) return [];
      return withinRanges(view, ranges, { ship, other, asBegun });
    }),
  awaits: ({ seeker }) =>
    seeker === undefined ? undefined : `a seeker closes to ${rangesInWords(seeker)}`,
  usual: () => ({ seeker: USUAL_STOPS }),
});
