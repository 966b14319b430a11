import {
  BoardInPlay,
  OrderToward,
  PlaceAt,
  PointOfPlace,
  takesPlace,
  VesselFigure,
  WeaponNotes,
  WeaponReach,
} from 'enfilade/combat';
import { answer } from 'enfilade/engine';
import { GunFields, ShipFields, showSquare, square } from './fields.ts';
import { Sail } from './movement.ts';
import { hasFired } from './state.ts';

/** A square's column and row serve as its point on the map. */
export const presentation = [
  answer(BoardInPlay, () => ({ grid: 'squares' as const, unit: 'square', field: 'at' })),
  answer(VesselFigure, (ship) => ({ at: ShipFields.of(ship).at })),
  answer(PointOfPlace, (value) => square.safeParse(value).data),
  answer(PlaceAt, (point) => {
    const at = square.safeParse(point.map(Math.round)).data;
    return at && { value: at, label: showSquare(at), at };
  }),
  answer(OrderToward, ({ vessel, to }) => ({
    order: Sail.id,
    data: { ship: vessel.id, to: to.map(Math.round) },
  })),
  takesPlace(Sail, 'to'),
  answer(WeaponReach, ({ weapon }) => ({ ranges: [GunFields.of(weapon).range] })),
  answer(WeaponNotes, ({ vessel, weapon }, view) =>
    hasFired(view, vessel.id, weapon.id) ? { spent: 'fired' } : undefined,
  ),
];
