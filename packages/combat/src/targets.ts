import type { Data, Hook, View } from 'enfilade/engine';
import { offer } from './candidates.ts';
import { isFighting, Vessels } from './fleet.ts';
import { AttackForm, type Vessel, type Weapon } from './forms.ts';
import { Correction, Fire } from './orders.ts';
import { MayAttack, MayFire, type Engagement, type ProposedShot } from './shots.ts';
import { TrueRange } from './unit-queries.ts';

/** Two vessels, one of which might attack the other. */
type Pair = Omit<Engagement, 'attack'>;

export const rangeOf = ({ get }: View, pair: Pair): number => get(TrueRange, pair)?.amount ?? 0;

const isTarget = (firer: Vessel, other: Vessel): boolean =>
  isFighting(other) && !other.hidden && other.id !== firer.id;

/** These vessels by their range from one. Those at the same range keep their order. */
export function nearestFirst(view: View, firer: Vessel, vessels: readonly Vessel[]): Vessel[] {
  return vessels
    .map((target) => ({ target, range: rangeOf(view, { firer, target }) }))
    .sort((one, other) => one.range - other.range)
    .map(({ target }) => target);
}

/** The vessels of other sides that are still fighting, nearest first. */
export function enemiesOf(view: View, firer: Vessel): Vessel[] {
  const isEnemy = (other: Vessel): boolean => other.side !== firer.side && isTarget(firer, other);
  return nearestFirst(view, firer, view.read(Vessels).filter(isEnemy));
}

/** A shot of one weapon by itself, as a `fire` order with these fields would ask for it. */
function proposal(
  { firer, target }: Pair,
  weapon: Weapon,
  fields?: Data,
  alongside: readonly Weapon[] = [],
): ProposedShot {
  const bare = { order: Fire.id, ship: firer.id, target: target.id, weapons: [weapon.id] };
  const attack = fields ? { ...fields, ...bare } : bare;
  return { attack, firer, target, weapon, alongside, named: false };
}

const bears = (view: View, pair: Pair, weapon: Weapon, fields?: Data): boolean =>
  !weapon.destroyed && !view.objection(MayFire, proposal(pair, weapon, fields));

/** Whether an order to fire just this weapon, with these fields, would pass `MayFire` and `MayAttack`. */
export const couldFire = (view: View, pair: Pair, weapon: Weapon, fields?: Data): boolean =>
  bears(view, pair, weapon, fields) && !view.objection(MayAttack, proposal(pair, weapon, fields));

/** The weapons that could each fire at a target now, in an attack with these fields, such as a `mode`. */
export function weaponsThatBear(view: View, pair: Pair, fields?: Data): Weapon[] {
  return pair.firer.weapons.filter((weapon) => bears(view, pair, weapon, fields));
}

/** The weapons that could fire at a target in one attack, where some limit how many others may. */
export function weaponsTogether(view: View, pair: Pair): Weapon[] {
  const alongside: Weapon[] = [];
  for (const weapon of pair.firer.weapons) {
    const shot = proposal(pair, weapon, undefined, [...alongside]);
    if (!weapon.destroyed && !view.objection(MayFire, shot)) alongside.push(weapon);
  }
  return alongside;
}

/**
 * Those of the weapons that bear on a target, and on no nearer enemy. A list of orders offers
 * single weapons only among these, so that it does not grow with every pair of ships.
 */
export function weaponsNearestTo(view: View, { firer, target }: Pair): Weapon[] {
  let weapons = weaponsThatBear(view, { firer, target });
  const range = rangeOf(view, { firer, target });
  let passed = false;
  for (const other of view.read(Vessels)) {
    if (!weapons.length) break;
    passed ||= other.id === target.id;
    if (!isTarget(firer, other) || other.id === target.id) continue;
    if ((other.side === firer.side) !== (target.side === firer.side)) continue;
    const pair = { firer, target: other };
    // Of two that are as near, the one listed first counts as nearer.
    const nearer = passed ? rangeOf(view, pair) < range : rangeOf(view, pair) <= range;
    if (nearer) weapons = weapons.filter((weapon) => !bears(view, pair, weapon));
  }
  return weapons;
}

/** The values offered for the orders of `combat`. */
export const candidates: readonly Hook[] = [
  offer(Fire, 'target', ({ ship }, view) =>
    ship?.weapons.length ? enemiesOf(view, ship).map(({ id }) => id) : ship && [],
  ),

  offer(AttackForm, 'weapons', ({ ship: firer, target }, view) => {
    if (!firer || !target) return undefined;
    const alone = firer.weapons.length > 1 ? weaponsNearestTo(view, { firer, target }) : [];
    return ['all', ...alone.map(({ id }) => [id])];
  }),

  offer(Correction, 'destroyed', ({ ship }) => ship && [!ship.destroyed]),
];
