import { fateOf, isPresent, VesselSpent } from 'enfilade/combat';
import { guard, provide, type Hook, type Script, type View } from 'enfilade/engine';
import { SeekerRetargeted } from './events.ts';
import { flightOf, flightUnderWay, unitSeen, type Flight } from './state.ts';
import { ChooseTarget, RetargetSeeker } from './tokens.ts';

/** Seeking-weapons 6: why a unit can be chased no more, if it cannot. */
export function whyLost(view: View, id: string): string | undefined {
  const target = unitSeen(view, id);
  if (!target || target.hidden) return 'its target has vanished';
  return isPresent(target) ? undefined : `its target ${fateOf(target)}`;
}

/** Lets the rules choose the target of each of these seekers afresh. */
export function* chooseTargets(view: View, flights: readonly Pick<Flight, 'id'>[]): Script {
  for (const { id: seeker } of flights) {
    const flight = flightUnderWay(view, seeker);
    if (!flight || !unitSeen(view, seeker)) continue;
    const before = flight.target;
    const target = yield* ChooseTarget(flight);
    if (target !== before) yield RetargetSeeker({ seeker, target });
  }
}

/** Seeking-weapons 14: a seeker keeps its target, unless a rule gives it another. */
export const targets: readonly Hook[] = [
  provide(ChooseTarget, ({ target }) => target),
  guard(RetargetSeeker, ({ seeker, target }, view) => {
    if (!flightOf(view, { id: seeker }))
      return `"${seeker}" is no seeker. Name one that flying(view) lists.`;
    return target === seeker ? `"${seeker}" cannot be its own target.` : undefined;
  }),
  provide(RetargetSeeker, function* ({ seeker, target, reason }, view): Script {
    const flight = flightUnderWay(view, seeker);
    if (!flight || flight.target === target) return;
    // `ChooseTarget` leads here from within this module, which no guard checks.
    if (target === seeker) throw new Error(`"${seeker}" cannot be its own target`);
    const lost =
      target === undefined ? (reason ?? 'it has lost its target') : whyLost(view, target);
    if (lost !== undefined) yield VesselSpent({ ship: seeker, reason: lost });
    else if (target !== undefined) yield SeekerRetargeted({ seeker, target, reason });
  }),
];
