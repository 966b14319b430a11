import {
  enemiesOf,
  Fire,
  offer,
  weaponsNearestTo,
  weaponsThatBear,
  type Blank,
} from 'enfilade/combat';
import type { Hook, View } from 'enfilade/engine';
import { AimField, Intel, type Aim } from './fields.ts';
import { cannotAimAt, LEVEL_NEEDED, weaponCannotAim, type Limits } from './limits.ts';
import { HitAimField } from './ordered-aim.ts';
import { gunnerOf } from './state.ts';

/** On the standard chart these lead to the bridge, the phasers, a warp engine and the torpedoes. */
const TELLING_ROWS = [2, 4, 9, 11];

/** D202.1: an attack of several weapons on a near target is aimed, with those of them that can aim. */
function aims({ ship: firer, target, chosen }: Blank, view: View, limits: Limits): Aim[] {
  if (!firer || !target || target.side === firer.side || chosen.weapons !== 'all') return [];
  const pair = { firer, target };
  // D202.11: a combination that is paid for costs nothing more.
  const held = gunnerOf(view, firer.id).locks.filter((lock) => lock.target === target.id);
  if (cannotAimAt(view, pair, limits)) return [];
  if (!held.length && !weaponsNearestTo(view, pair).length) return [];

  const firing = weaponsThatBear(view, pair);
  const attack = { ...chosen, order: Fire.id, ship: firer.id, target: target.id, weapons: [] };
  const able = firing.filter(
    (weapon) => !weaponCannotAim(view, { ...pair, attack, weapon }, limits),
  );
  if (!able.length) return [];
  return [...held.map(({ row }) => row), ...TELLING_ROWS].map((row) =>
    able.length === firing.length ? row : Object.fromEntries(able.map(({ id }) => [id, row])),
  );
}

/** The values offered for `aim` and `intel`. */
export const candidates = (limits: Limits): Hook[] => [
  offer(AimField, 'aim', (blank, view) => aims(blank, view, limits)),
  offer(HitAimField, 'aim', ({ chosen }) => (chosen.shield === undefined ? TELLING_ROWS : [])),
  offer(Intel, 'target', ({ ship }, view) => ship && enemiesOf(view, ship).map(({ id }) => id)),
  offer(Intel, 'level', () => [LEVEL_NEEDED]),
];
