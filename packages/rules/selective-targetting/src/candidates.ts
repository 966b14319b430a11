import {
  enemiesOf,
  Fire,
  offer,
  weaponsNearestTo,
  weaponsThatBear,
  Worth,
  type Blank,
  type Vessel,
} from 'enfilade/combat';
import { answer, type Hook, type View } from 'enfilade/engine';
import { CONTROLS, ENGINES, sheetOf } from 'enfilade/mechanics/damage-chart';
import { AimField, Intel, type Aim } from './fields.ts';
import { cannotAimAt, LEVEL_NEEDED, weaponCannotAim, type Limits } from './limits.ts';
import { HitAimField } from './ordered-aim.ts';
import { gunnerOf } from './state.ts';

/** On the standard chart these lead to the bridge, the phasers, a warp engine and the torpedoes. */
const TELLING_ROWS = [2, 4, 9, 11];
/** Between them, these lead to every control box. */
const CONTROL_ROWS = [2, 12];
/** In points of damage. One is a step to an uncontrolled ship, and the other is power in every turn. */
const A_CONTROL_BOX = 3;
const AN_ENGINE = 1;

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
  const shared = (rows: readonly number[]): Aim =>
    Object.fromEntries(able.map(({ id }, at) => [id, rows[at % rows.length] ?? 0]));
  const single = [...held.map(({ row }) => row), ...TELLING_ROWS].map((row) =>
    able.length === firing.length ? row : shared([row]),
  );
  return [...single, shared(CONTROL_ROWS)];
}

/** Where a gunner can pick its boxes, a captain must know which are worth more than any other. */
function worthOf({ id }: Vessel, view: View): number {
  return sheetOf(view, id).lost.reduce(
    (sum, { id, count }) =>
      sum - count * (CONTROLS.includes(id) ? A_CONTROL_BOX : ENGINES.includes(id) ? AN_ENGINE : 0),
    0,
  );
}

/** The values offered for `aim` and `intel`, and what a captain is told of boxes. */
export const candidates = (limits: Limits): Hook[] => [
  offer(AimField, 'aim', (blank, view) => aims(blank, view, limits)),
  answer(Worth, worthOf),
  offer(HitAimField, 'aim', ({ chosen }) => (chosen.shield === undefined ? TELLING_ROWS : [])),
  offer(Intel, 'target', ({ ship }, view) => ship && enemiesOf(view, ship).map(({ id }) => id)),
  offer(Intel, 'level', () => [LEVEL_NEEDED]),
];
