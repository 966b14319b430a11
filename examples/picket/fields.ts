import {
  BuiltForm,
  keyword,
  named,
  points,
  VesselForm,
  Vessels,
  WeaponForm,
  type Vessel,
} from 'enfilade/combat';
import { defineFields, type View } from 'enfilade/engine';
import * as z from 'zod';

const line = z.int().min(1).max(20);

/** A square of the board, as [column, row]. */
export const square = z.tuple([line, line]).readonly();
export type Square = z.output<typeof square>;

export const ShipFields = defineFields(VesselForm, {
  at: square,
  speed: z.int().min(0).max(20).default(2),
  screen: z.int().min(0).default(0),
  hull: points,
});

export const GunFields = defineFields(WeaponForm, { type: keyword, range: line, damage: points });

/** A ship that starts without engines still knows its speed. */
export const BuiltFields = defineFields(BuiltForm, { speed: z.int().min(0).max(20).optional() });

export type Ship = Vessel & ReturnType<typeof ShipFields.of>;

export function shipOf({ read }: View, id: string): Ship {
  const vessel = named(read(Vessels), id);
  return { ...vessel, ...ShipFields.of(vessel) };
}

/** Picket 1: a diagonal step counts as one square. */
export const squaresBetween = ([x, y]: Square, [toX, toY]: Square): number =>
  Math.max(Math.abs(toX - x), Math.abs(toY - y));

export const showSquare = (at: Square): string => `[${at.join(', ')}]`;
