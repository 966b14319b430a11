import { listed, type Engagement } from 'enfilade/combat';
import type { View } from 'enfilade/engine';
import type { SpanVessel, SpanWeapon } from './fields.ts';
import { MayFire } from './tokens.ts';

const MOST_SHOWN = 12;

/**
 * For a refusal's way out: the ids of those weapons that could each fire at the target now. It
 * stops once it has more than a message shows. A veto may call it only for a `named` weapon.
 */
export function ableToFire(
  view: View,
  { attack, firer, target }: Engagement<SpanVessel>,
  among: readonly SpanWeapon[],
): string[] {
  const able: string[] = [];
  for (const weapon of among) {
    if (able.length > MOST_SHOWN) break;
    const alone = { ...attack, weapons: [weapon.id] };
    const shot = { attack: alone, firer, target, weapon, alongside: [], named: false };
    if (!weapon.destroyed && !view.objection(MayFire, shot)) able.push(weapon.id);
  }
  return able;
}

/** `fore and aft`. A long list is cut short. */
export function showWeapons(ids: readonly string[]): string {
  return listed(ids.length > MOST_SHOWN ? [...ids.slice(0, MOST_SHOWN), 'others'] : ids);
}
