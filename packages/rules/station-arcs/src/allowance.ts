import type { Engagement } from 'enfilade/combat';
import { mention, type View } from 'enfilade/engine';
import { ableToFire, activityOf, showWeapons, type SpanVessel } from 'enfilade/rulesets/span';
import { arcOf, type Arc } from './limits.ts';

/** What the limits leave, after all that a station has fired at the target in this Round. */
export function allowance(
  view: View,
  firer: SpanVessel,
  target: string,
  limits: Record<Arc, number>,
): Record<Arc, number> {
  const shots = activityOf(view, firer.id).fired.filter((shot) => shot.target === target);
  const left = { ...limits };
  if (!shots.length) return left;
  // This runs for each weapon that fires, and a station may have hundreds.
  const fired = new Set(shots.map(({ weapon }) => weapon));
  for (const weapon of firer.weapons) {
    const arc = arcOf(weapon);
    if (arc && fired.has(weapon.id)) left[arc]--;
  }
  return left;
}

/** `At raider it may still fire 1 of north and south; tube.` */
export function showAllowance(
  view: View,
  engagement: Engagement<SpanVessel>,
  left: Record<Arc, number>,
): string {
  const { firer, target } = engagement;
  const choices = (['fixed', 'turret', undefined] as const).flatMap((arc) => {
    if (arc && left[arc] <= 0) return [];
    const among = firer.weapons.filter((weapon) => arcOf(weapon) === arc);
    const able = ableToFire(view, engagement, among);
    if (!able.length) return [];
    return arc && left[arc] < able.length
      ? `${left[arc]} of ${showWeapons(able)}`
      : showWeapons(able);
  });
  return `At ${mention(target.id)} it may still fire ${choices.join('; ') || 'nothing in this Round'}.`;
}
