import { enemiesOf, offer, type Blank } from 'enfilade/combat';
import type { Hook, View } from 'enfilade/engine';
import { Advance, Move } from './clock.ts';
import { Damage } from './damage-order.ts';
import { ImpulseAttackFields, ImpulseVesselFields } from './fields.ts';
import { FACINGS, hexDirection, neighbours, type Facing } from './hex.ts';
import { CurrentImpulse, IMPULSES_IN_TURN } from './state.ts';
import { RELOAD_IMPULSES } from './table-schema.ts';
import { tableOf } from './tokens.ts';

/** The named modes of the weapons that an attack has chosen. */
function modes({ ship, chosen: { weapons: named } }: Blank, view: View): string[] | undefined {
  return ship?.weapons
    .filter(({ id, destroyed }) => !destroyed && (!Array.isArray(named) || named.includes(id)))
    .map(({ type }) => tableOf(view, type))
    .flatMap((table) => (table.kind === 'hit-or-miss' ? table.modes : []))
    .flatMap(({ name }) => name ?? []);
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

  offer(Move, 'to', ({ ship }) => ship && neighbours(ImpulseVesselFields.of(ship).at)),
  offer(Move, 'facing', facings),

  offer(Advance, 'impulses', (_, { read }) => {
    const restOfTurn = IMPULSES_IN_TURN + 1 - read(CurrentImpulse).now.impulse;
    return [RELOAD_IMPULSES, restOfTurn].filter((impulses) => impulses > 1);
  }),

  offer(Damage, 'amount', () => [10]),
  offer(Damage, 'hits', () => []),
  offer(Damage, 'internal', () => []),
];
