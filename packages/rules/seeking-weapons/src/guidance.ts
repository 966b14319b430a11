import { counted, sensorRatingOf, type Vessel, type Weapon } from 'enfilade/combat';
import { definePoint, mention, modify, showWorking, wholeSum } from 'enfilade/engine';
import type { Hook, View } from 'enfilade/engine';
import { sheetOf, trackValue } from 'enfilade/mechanics/damage-chart';
import { hexRange, impulseVessel, type ImpulseVessel } from 'enfilade/rulesets/impulse';
import { flying, unitSeen, type Flight } from './state.ts';
import { figuresOf } from './types.ts';

const LONGEST_GUIDANCE = 35;

/** A launch, which may be from no weapon. */
export interface ProposedLaunch {
  readonly firer: Vessel;
  readonly weapon?: Weapon;
  readonly target: Vessel;
}

/** The point at which a rule lengthens or shortens a range that a drone's guidance depends on. */
export const GuidanceRange = definePoint<{
  readonly from: ImpulseVessel;
  readonly to: ImpulseVessel;
}>('guidance-range', {
  about:
    "The effective range from a drone's launcher to it or its target, or from it to its target.",
  basis: 'true range',
  combine: wholeSum,
});

const scannerOf = (view: View, id: string): number => trackValue(sheetOf(view, id), 'scanner');

/** Impulse 8: an effective range has the scanner value of the unit that it is taken from. */
export const scanners: Hook = modify(GuidanceRange, ({ from }, view) => {
  const amount = view.derive(scannerOf, from.id);
  return amount ? { amount, reason: 'scanner', clause: '6' } : undefined;
});

/** Seeking-weapons 6 (F3.31): the sum, if the effective range from one unit to another is too long. */
function tooLong(view: View, from?: ImpulseVessel, to?: ImpulseVessel): string | undefined {
  if (!from || !to) return undefined;
  const range = view.reckon(GuidanceRange, { from, to }, hexRange(from.at, to.at));
  if (range.total <= LONGEST_GUIDANCE) return undefined;
  // The figure would tell where a hidden ship is.
  if (from.hidden) return 'its launcher is too far off to guide it';
  return `the effective range from ${mention(from.id)} to ${mention(to.id)} is ${showWorking(range)}, and a drone needs at most ${LONGEST_GUIDANCE}`;
}

/** Seeking-weapons 6 (F3.31): why a drone in flight is past guiding, if it is. */
export function pastGuiding(view: View, flight: Flight): string | undefined {
  if (figuresOf(flight).plasma) return undefined;
  const launcher = unitSeen(view, flight.launcher);
  const drone = unitSeen(view, flight.id);
  const target = unitSeen(view, flight.target);
  const why =
    tooLong(view, launcher, drone) ??
    tooLong(view, launcher, target) ??
    tooLong(view, drone, target);
  return why && `${why} (F3.31)`;
}

/** Seeking-weapons 6 (F3.31): no drone is launched at a target that is past guiding it to. */
export function tooFar({ firer, weapon, target }: ProposedLaunch, view: View): string | undefined {
  const why = tooLong(view, impulseVessel(view, firer.id), impulseVessel(view, target.id));
  return (
    why &&
    `${mention(firer.id)}${weapon ? `'s ${weapon.id}` : ''} cannot launch: ${why} (seeking-weapons 6, F3.31). Close the range first.`
  );
}

/** Seeking-weapons 6: a ship guides no more seekers than its sensor rating. */
export function cannotGuide({ firer }: ProposedLaunch, view: View): string | undefined {
  const rating = sensorRatingOf(view, firer);
  const guided = flying(view).filter(({ launcher }) => launcher === firer.id).length;
  if (guided < rating) return undefined;
  const wayOut = rating
    ? `Wait until ${guided - rating + 1} of them ${guided === rating ? 'has' : 'have'} hit or gone.`
    : 'Its sensors need repair first.';
  return `${mention(firer.id)} guides ${counted(guided, 'seeker')}, and its sensor rating allows ${rating} (seeking-weapons 6). ${wayOut}`;
}
