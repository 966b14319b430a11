import {
  builtOf,
  enemiesOf,
  offer,
  weaponsThatBear,
  type Blank,
  type Weapon,
} from 'enfilade/combat';
import type { Hook, View } from 'enfilade/engine';
import { Advance, Move } from './clock.ts';
import { Damage } from './damage-order.ts';
import { ImpulseAttackFields, ImpulseVesselFields, ImpulseWeaponFields } from './fields.ts';
import { FACINGS, hexDirection, neighbours, SHIELDS, type Facing } from './hex.ts';
import { ImpulseRepairFields } from './repair.ts';
import { shieldStrength } from './shields.ts';
import { CurrentImpulse, IMPULSES_IN_TURN } from './state.ts';
import { RELOAD_IMPULSES } from './table-schema.ts';
import { modeOfShot, tableOf, TablesInForce } from './tokens.ts';

/** The modes, besides the usual one, in which some weapon of an attack could fire. */
function modes({ ship: firer, target, chosen }: Blank, view: View): string[] | undefined {
  if (!firer) return undefined;
  const named = chosen.weapons;
  const weapons = firer.weapons.filter(({ id }) => !Array.isArray(named) || named.includes(id));
  // A phaser's low-power modes are left for a rule that charges for shots to offer.
  const unusual = (weapon: Weapon): string[] => {
    const table = tableOf(view, weapon.type);
    const usual = modeOfShot(view, { attack: { ship: firer.id }, weapon });
    const all = table.kind === 'hit-or-miss' ? table.modes : [];
    return all.flatMap((mode) => (mode === usual ? [] : (mode.name ?? [])));
  };
  const isWorthNaming = (mode: string): boolean =>
    !target ||
    weaponsThatBear(view, { firer, target }, { mode }).some(
      (weapon) => weapons.includes(weapon) && unusual(weapon).includes(mode),
    );
  return [...new Set(weapons.flatMap(unusual))].filter(isWorthNaming);
}

/** In its own hex a unit may face any way. In a new one, it faces the nearest enemy. */
function facings({ ship, chosen: { to } }: Blank, view: View): Facing[] | undefined {
  if (!ship) return undefined;
  const others = FACINGS.filter((each) => each !== ImpulseVesselFields.of(ship).facing);
  if (typeof to !== 'string') return others;
  const [enemy] = enemiesOf(view, ship);
  const direction = enemy && hexDirection(to, ImpulseVesselFields.of(enemy).at);
  if (direction === undefined) return [];
  return others.filter((each) => each === FACINGS[Math.round(direction / 60) % FACINGS.length]);
}

/** The values offered for the orders of `impulse`. */
export const candidates: readonly Hook[] = [
  offer(ImpulseAttackFields, 'mode', modes),
  // Impulse 4: the shield follows from the bearing, and the referee seldom has cause to name one.
  offer(ImpulseAttackFields, 'shield', () => []),

  offer(ImpulseWeaponFields, 'type', (_, { get }) => Object.keys(get(TablesInForce, undefined))),

  offer(Move, 'to', ({ ship }) => ship && neighbours(ImpulseVesselFields.of(ship).at)),
  offer(Move, 'facing', facings),

  offer(Advance, 'impulses', (_, { read }) => {
    const restOfTurn = IMPULSES_IN_TURN + 1 - read(CurrentImpulse).now.impulse;
    return [RELOAD_IMPULSES, restOfTurn].filter((impulses) => impulses > 1);
  }),

  offer(ImpulseRepairFields, 'shields', ({ ship }, view) => {
    if (!ship) return undefined;
    const now = ImpulseVesselFields.of(ship);
    const built = ImpulseVesselFields.of(builtOf(view, ship.id));
    const lost = SHIELDS.map(
      (n) => [n, shieldStrength(built.shields, n) - shieldStrength(now.shields, n)] as const,
    ).filter(([, points]) => points > 0);
    return lost.length ? [Object.fromEntries(lost)] : [];
  }),

  offer(Damage, 'amount', () => [10]),
  offer(Damage, 'hits', () => []),
  offer(Damage, 'internal', () => []),
];
