import {
  counted,
  fateOf,
  isFighting,
  VesselDestroyed,
  VesselHidden,
  VesselRestored,
  VesselSpent,
  VesselSurrendered,
  VesselWithdrawn,
} from 'enfilade/combat';
import { replace, when, type Call, type Hook, type Script, type View } from 'enfilade/engine';
import {
  ImpulseEnded,
  IMPULSES_IN_TURN,
  impulsesBetween,
  nowIn,
  ResolveFire,
} from 'enfilade/rulesets/impulse';
import { PlasmaHit } from './events.ts';
import { anyFlying, flightUnderWay, flying, unitSeen, type Flight } from './state.ts';
import { seekerStrength } from './strength.ts';
import { chooseTargets, whyLost } from './targets.ts';
import { figuresOf } from './types.ts';

/** Seeking-weapons 13: what a seeker with no time limit counts as having left. */
const TURNS_WITHOUT_LIMIT = 3;

/** Seeking-weapons 7: past its table a torpedo is gone, however strong a rule has made it. */
const isBurning = (view: View, flight: Flight): boolean =>
  flight.flown <= (figuresOf(flight).plasma?.bands.at(-1) ?? 0) &&
  seekerStrength(view, flight).total > 0;

/**
 * Seeking-weapons 6, 7 and 13: the impulses after this one in which a seeker could still fly. The
 * count may stop once it is `enough`.
 */
export function impulsesLeft(view: View, flight: Flight, enough = Infinity): number {
  const { plasma, turns } = figuresOf(flight);
  if (!plasma) {
    if (turns === undefined) return TURNS_WITHOUT_LIMIT * IMPULSES_IN_TURN;
    const age = impulsesBetween(flight.launched, nowIn(view));
    return turns * IMPULSES_IN_TURN - age;
  }
  let left = 0;
  while (left < enough && isBurning(view, { ...flight, flown: flight.flown + left + 1 })) left++;
  return left;
}

/** Seeking-weapons 6, 7 and 9: why a seeker can fly no farther, if it cannot. */
function whyGone(view: View, flight: Flight): string | undefined {
  if (flight.fired) return 'it has fired its phaser';
  const lost = whyLost(view, flight.target);
  if (lost) return lost;
  const { plasma, turns = 0 } = figuresOf(flight);
  if (plasma) return isBurning(view, flight) ? undefined : 'it has no strength left';

  const launcher = unitSeen(view, flight.launcher);
  if (launcher && !isFighting(launcher)) return `its launcher ${fateOf(launcher)}`;
  if (impulsesLeft(view, flight) >= 0) return undefined;
  return `it has flown for ${counted(turns, 'turn')}`;
}

/** Takes those of these seekers out of the battle that can fly no farther. */
export function* spendLost(
  view: View,
  flights: readonly Flight[],
  cause?: number,
  why = whyGone,
): Script {
  for (const { id } of flights) {
    // One that goes takes with it any that were chasing it, or leaves them to find other targets.
    const flight = flightUnderWay(view, id);
    const reason = flight && why(view, flight);
    if (reason && unitSeen(view, id)) yield VesselSpent({ ship: id, reason }, cause);
  }
}

/** After a change to a unit, checks the seekers that it launched, those that chase it, and itself if it is one. */
function* recheck({ ship }: { readonly ship: string }, view: View): Script {
  const concerned = ({ id, launcher, target }: Flight): boolean =>
    id === ship || launcher === ship || target === ship;
  const chasing = flying(view).filter(({ target }) => target === ship);
  if (chasing.length && whyLost(view, ship)) yield* chooseTargets(view, chasing);
  yield* spendLost(view, flying(view).filter(concerned));
}

/** Seeking-weapons 9: a swordfish is gone once its fire has resolved. */
function* spendFired(view: View, resolution: Call<void>): Script {
  yield resolution;
  const fired = flying(view).filter((flight) => flight.fired);
  if (fired.length) yield* spendLost(view, fired);
}

/** Seeking-weapons 6, 7, 9 and 10: every way for a seeker to end, but for reaching its target. */
export const ending: readonly Hook[] = [
  when(VesselDestroyed, recheck),
  when(VesselWithdrawn, recheck),
  when(VesselHidden, recheck),
  when(VesselRestored, recheck),
  when(VesselSurrendered, recheck),
  when(VesselSpent, recheck),
  when(PlasmaHit, recheck),
  when(ImpulseEnded, (_, view) => (anyFlying(view) ? spendLost(view, flying(view)) : undefined)),
  replace(ResolveFire, (resolution, view, original) =>
    anyFlying(view) ? spendFired(view, original(resolution)) : original(resolution),
  ),
];
