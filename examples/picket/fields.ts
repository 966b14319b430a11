import { BuiltForm, keyword, points, squareBoard, VesselForm, WeaponForm } from 'enfilade/combat';
import { defineFields } from 'enfilade/engine';
import * as z from 'zod';

/** Picket 1. */
export const board = squareBoard(20, 20);

const speed = z.int().min(0).max(20);

export const ShipFields = defineFields(VesselForm, {
  at: board.place,
  speed: speed.default(2),
  screen: z.int().min(0).default(0),
  hull: points,
});

export const GunFields = defineFields(WeaponForm, {
  type: keyword,
  range: z.int().min(1).max(20),
  damage: points,
});

/** A ship that starts without engines still knows its speed. */
export const BuiltFields = defineFields(BuiltForm, { speed: speed.optional() });
