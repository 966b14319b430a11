import {
  changedFields,
  HullDamaged,
  VesselDestroyed,
  VesselSet,
  WeaponDestroyed,
} from 'enfilade/combat';
import type { LoggedEvent } from 'enfilade/engine';
import { RowStruck } from 'enfilade/mechanics/damage-chart';
import { DefencesStruck } from 'enfilade/rulesets/impulse';

/** Something that one event took from a ship. */
export interface Harm {
  readonly ship: string;
  readonly event: number;
  /** `points` are hull, shields or armor. `field` is whatever a correction replaced. */
  readonly kind: 'points' | 'boxes' | 'weapon' | 'ship' | 'field';
  /** A row of the sheet, a weapon's id or a field's name. */
  readonly name: string;
  readonly count: number;
}

export const shieldRow = (shield: number): string => `shield ${shield}`;

export function harmsIn(event: LoggedEvent<unknown>): Harm[] {
  const harm = (ship: string, kind: Harm['kind'], name: string, count = 1): Harm[] =>
    count ? [{ ship, event: event.n, kind, name, count }] : [];

  if (HullDamaged.is(event)) return harm(event.data.ship, 'points', 'hull', event.data.amount);
  if (WeaponDestroyed.is(event)) return harm(event.data.ship, 'weapon', event.data.weapon);
  if (VesselDestroyed.is(event)) return harm(event.data.ship, 'ship', event.data.ship);
  if (RowStruck.is(event)) {
    const { ship, losses } = event.data;
    return losses.flatMap(({ box, count }) => harm(ship, 'boxes', box, count));
  }
  if (DefencesStruck.is(event)) {
    const { ship, shields, armor } = event.data;
    return [
      ...shields.flatMap(({ shield, taken }) => harm(ship, 'points', shieldRow(shield), taken)),
      ...harm(ship, 'points', 'armor', armor),
    ];
  }
  if (VesselSet.is(event)) {
    return changedFields(event.data).flatMap((field) => harm(event.data.ship, 'field', field));
  }
  return [];
}

/** The points of damage in some harms. Where a ship has hull points, its boxes only repeat them. */
export function damageIn(harms: readonly Harm[], hasHull: boolean): number {
  const counts = ({ kind }: Harm): boolean => kind === 'points' || (kind === 'boxes' && !hasHull);
  return harms.filter(counts).reduce((sum, { count }) => sum + count, 0);
}

/** The harms of some events, by ship. */
export function harmsByShip(events: readonly LoggedEvent[]): Map<string, Harm[]> {
  const byShip = new Map<string, Harm[]>();
  for (const harm of events.flatMap(harmsIn)) {
    const harms = byShip.get(harm.ship) ?? [];
    harms.push(harm);
    byShip.set(harm.ship, harms);
  }
  return byShip;
}
