import { Pursuers } from 'enfilade/combat';
import { answer, type Hook, type View } from 'enfilade/engine';
import { speedOf } from 'enfilade/rules/movement';
import { hexRange, IMPULSES_IN_TURN, impulseVessel } from 'enfilade/rulesets/impulse';
import { impulsesLeft } from './ending.ts';
import { flying, unitSeen, type Flight } from './state.ts';

/** Seeking-weapons 13 (C7.22): whether a seeker gains enough on its target in the time it has left. */
function couldArrive(view: View, flight: Flight): boolean {
  const [seeker, target] = [impulseVessel(view, flight.id), impulseVessel(view, flight.target)];
  const gain = Math.max(0, flight.speed - speedOf(view, target));
  const range = hexRange(seeker.at, target.at);
  if (!gain) return range === 0;
  const needed = (range * IMPULSES_IN_TURN) / gain;
  return impulsesLeft(view, flight, needed) >= needed;
}

/** The seekers that are after a unit, for `withdraw` and `victory`. */
export const pursuit: Hook = answer(Pursuers, (vessel, view) =>
  flying(view)
    .filter(({ id, target }) => target === vessel.id && unitSeen(view, id))
    .map((flight) => ({ id: flight.id, couldArrive: couldArrive(view, flight) })),
);
