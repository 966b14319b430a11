import {
  couldFire,
  enemiesOf,
  Facts,
  isFighting,
  listed,
  LongestRange,
  MayMove,
  named,
  Readiness,
  Sheet,
  TrueRange,
  VesselReport,
  type Vessel,
  type Weapon,
} from 'enfilade/combat';
import { answer, type Hook, type View } from 'enfilade/engine';
import { cannotMove } from './clock.ts';
import { isShielded } from './fields.ts';
import { shieldStrength } from './shields.ts';
import { FullStrengths, impulseVessel } from './state.ts';
import { MayPlace, modesOf, shieldsInForce } from './tokens.ts';

/** The label of a shield's row on the sheet. */
export const shieldRow = (shield: number): string => `shield ${shield}`;

/** Whether an order to fire a weapon, in some mode, at one of these would pass its checks. */
function hasTarget(
  view: View,
  firer: Vessel,
  weapon: Weapon,
  nearestFirst: readonly Vessel[],
): boolean {
  const reach = view.get(LongestRange, weapon) ?? -1;
  const ways = [{}, ...modesOf(view, weapon.type).map((mode) => ({ mode }))];
  for (const target of nearestFirst) {
    if ((view.get(TrueRange, { firer, target })?.amount ?? 0) > reach) break;
    if (ways.some((way) => couldFire(view, { firer, target }, weapon, way))) return true;
  }
  return false;
}

/** How a battle under `impulse` stands, for reports, tables and sheets. */
export const report: readonly Hook[] = [
  answer(Readiness, ({ id }, view) => {
    const unit = impulseVessel(view, id);
    if (!isFighting(unit)) return undefined;
    const enemies = unit.weapons.length ? enemiesOf(view, unit) : [];
    const ready = unit.weapons
      .filter((weapon) => hasTarget(view, unit, weapon, enemies))
      .map((weapon) => weapon.id);
    const stays =
      cannotMove(view, id) ?? view.objection(MayMove, unit) ?? view.objection(MayPlace, unit);
    const move = stays ? [] : ['move'];
    return [...move, ...(ready.length ? [`fire ${listed(ready)}`] : [])].join('; ') || undefined;
  }),

  answer(VesselReport, ({ id }, view) => {
    const unit = impulseVessel(view, id);
    const { facing, armor, hull } = unit;
    const shields = isShielded(unit) ? unit.shields : unit.shields.map(() => 0);
    return { facing, shields, armor, ...(hull !== undefined && { hull }) };
  }),

  answer(Facts, ({ id }, view) => {
    const unit = impulseVessel(view, id);
    const hasArmor = named(view.read(FullStrengths), id).armor > 0;
    return [
      { label: 'Facing', text: unit.facing },
      isShielded(unit)
        ? { label: 'Shields', text: shieldsInForce(view, unit).join('/'), summary: true }
        : { label: 'Hull', text: String(unit.hull) },
      ...(hasArmor ? [{ label: 'Armor', text: String(unit.armor) }] : []),
    ];
  }),

  answer(Sheet, ({ id }, view) => {
    const unit = impulseVessel(view, id);
    const { armor, hull = 0 } = unit;
    const shields = shieldsInForce(view, unit);
    const full = named(view.read(FullStrengths), id);
    return [
      ...(isShielded(unit) ? full.shields : []).map((of, at) => {
        const left = shieldStrength(shields, at + 1);
        const kept = shieldStrength(unit.shields, at + 1);
        return {
          label: shieldRow(at + 1),
          left,
          of,
          ...(left < kept && { idle: kept, note: `down, keeps ${kept}` }),
          strength: 'defence' as const,
          arc: [(60 * at + 330) % 360, 60 * at + 30] as const,
          lostAs: [{ kind: 'shield' as const, name: String(at + 1) }],
        };
      }),
      { label: 'armor', left: armor, of: full.armor, strength: 'defence' as const },
      { label: 'hull', left: hull, of: full.hull, strength: 'hull' as const },
    ]
      .map((row) => (row.left > row.of ? { ...row, of: row.left } : row))
      .filter(({ of }) => of > 0);
  }),
];
