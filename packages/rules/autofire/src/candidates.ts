import { AttackForm, offer, weaponsNearestTo, weaponsThatBear, type Blank } from 'enfilade/combat';
import type { Hook, View } from 'enfilade/engine';
import { BurstFields, isBumped } from './tokens.ts';

/** The weapons that an attack has chosen, or else all that bear. */
function firing(
  { ship: firer, target, chosen }: Blank,
  view: View,
): { bumped: string[]; all: number } {
  const named = chosen.weapons;
  const weapons =
    firer && target && firer.weapons.some(isBumped) ? weaponsThatBear(view, { firer, target }) : [];
  const going = weapons.filter(({ id }) => !Array.isArray(named) || named.includes(id));
  return { bumped: going.filter(isBumped).map(({ id }) => id), all: going.length };
}

/** Clause 6: only bumped weapons fire a burst, so they are offered apart from the rest. */
export const candidates: readonly Hook[] = [
  offer(AttackForm, 'weapons', (blank, view) => {
    const { bumped, all } = firing(blank, view);
    const { ship: firer, target } = blank;
    if (!firer || !target || !bumped.length || bumped.length === all) return undefined;
    return weaponsNearestTo(view, { firer, target }).length ? [bumped] : undefined;
  }),
  offer(BurstFields, 'burst', (blank, view) => {
    const { bumped, all } = firing(blank, view);
    return all && bumped.length === all ? [true] : [];
  }),
];
