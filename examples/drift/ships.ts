import { keyword, openPlane, VesselForm, WeaponForm } from 'enfilade/combat';
import { defineFields } from 'enfilade/engine';
import * as z from 'zod';

/** Drift 1. */
export const board = openPlane('mark');

const speed = z.number().min(-1e6).max(1e6);
export const vector = z.tuple([speed, speed]).readonly();

export const ShipFields = defineFields(VesselForm, {
  at: board.place,
  velocity: vector.default([0, 0]).describe('[x, y] in marks a turn.'),
  heading: z.int().min(0).max(359).default(0).describe('Degrees clockwise from +y.'),
  thrust: z.int().min(0).max(20).default(2),
  screen: z.int().min(0).max(2).default(0),
  hull: z.int().min(0).max(1000),
});

export const BeamFields = defineFields(WeaponForm, {
  type: keyword,
  dice: z.int().min(1).max(10),
  arc: z.enum(['fore', 'all']).default('all'),
});
