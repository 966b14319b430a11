import type { Hook, View } from 'enfilade/engine';
import { offer } from './candidates.ts';
import { Vessels } from './fleet.ts';
import { AttackForm, type Vessel, type Weapon } from './forms.ts';
import { Correction, Fire } from './orders.ts';
import { MayFire, type Engagement } from './shots.ts';
import { TrueRange } from './terms.ts';

/** Two vessels, one of which might attack the other. */
type Pair = Omit<Engagement, 'attack'>;

function nearestFirst(view: View, firer: Vessel, among: (other: Vessel) => boolean): Vessel[] {
  return view
    .read(Vessels)
    .filter((other) => !other.destroyed && other.id !== firer.id && among(other))
    .map((target) => ({ target, range: view.get(TrueRange, { firer, target })?.amount ?? 0 }))
    .sort((one, other) => one.range - other.range)
    .map(({ target }) => target);
}

/** The vessels of other sides that are still in the battle, nearest first. */
export function enemiesOf(view: View, vessel: Vessel): Vessel[] {
  return nearestFirst(view, vessel, ({ side }) => side !== vessel.side);
}

function bears(view: View, { firer, target }: Pair, weapon: Weapon): boolean {
  if (weapon.destroyed) return false;
  const attack = { order: Fire.id, ship: firer.id, target: target.id, weapons: [weapon.id] };
  return !view.objection(MayFire, { attack, firer, target, weapon, alongside: [], named: false });
}

/** The weapons that could each fire at a target now. */
export function weaponsThatBear(view: View, pair: Pair): Weapon[] {
  return pair.firer.weapons.filter((weapon) => bears(view, pair, weapon));
}

/**
 * Those of the weapons that bear on a target, and on no nearer enemy. A list of orders offers its
 * finer choices only for these, so that it does not grow with every pair of ships.
 */
export function weaponsNearestTo(view: View, { firer, target }: Pair): Weapon[] {
  const friendly = target.side === firer.side;
  const others = nearestFirst(view, firer, ({ side }) => (side === firer.side) === friendly);
  let weapons = firer.weapons;
  for (const other of others) {
    if (other.id === target.id)
      return weapons.filter((each) => bears(view, { firer, target }, each));
    weapons = weapons.filter((each) => !bears(view, { firer, target: other }, each));
  }
  return [];
}

/** The values offered for the orders of `combat`. */
export const candidates: readonly Hook[] = [
  offer(Fire, 'target', ({ ship }, view) => ship && enemiesOf(view, ship).map(({ id }) => id)),

  offer(AttackForm, 'weapons', ({ ship: firer, target }, view) => {
    if (!firer || !target) return undefined;
    const alone = firer.weapons.length > 1 ? weaponsNearestTo(view, { firer, target }) : [];
    return ['all', ...alone.map(({ id }) => [id])];
  }),

  offer(Correction, 'destroyed', ({ ship }) => ship && [!ship.destroyed]),
];
