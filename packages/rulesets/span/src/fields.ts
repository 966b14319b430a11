import { defineFields } from 'enfilade/engine';
import { keyword, points, rating, VesselForm, WeaponForm, type Vessel } from 'enfilade/combat';
import * as z from 'zod';
import { compass, recorded } from './plane.ts';

const FARTHEST = 1_000_000;
const coordinate = z.number().min(-FARTHEST).max(FARTHEST).overwrite(recorded);
const figure = z.number().min(0).max(1e12);

/** A distance in Spans. */
export const spans = z.number().min(0).max(FARTHEST);

/** A place, as users write it. */
export const position = z.tuple([coordinate, coordinate]).readonly().describe('[x, y] in Spans.');

/** A heading, as users write it. */
export const heading = z
  .number()
  .min(-360)
  .max(360)
  .overwrite(compass)
  .describe('Degrees clockwise from +y.');

/** A Move Value. */
export const moveValue = z.number().min(0).max(10_000).describe('Spans a Round.');

/** The fields that `span` gives a weapon. */
export const SpanWeaponFields = defineFields(
  WeaponForm,
  {
    type: keyword.describe('laser, heavy-laser, energy-lance, or any other name.'),
    mount: z.enum(['fixed', 'turret', 'missile']),
    damage: points.describe('For each degree of success.'),
    maxDamage: points.optional(),
    range: z.tuple([spans, spans, spans]).describe('[short, medium, long] in Spans.'),
    tons: figure.optional(),
    cost: figure.optional(),
    power: figure.optional(),
  },
  ({ range: [short, medium, long] }) =>
    short <= medium && medium <= long
      ? undefined
      : { field: 'range', message: 'These must not fall. Give them as [short, medium, long].' },
);

/** The fields that `span` gives a vessel. */
export const SpanVesselFields = defineFields(VesselForm, {
  kind: z.enum(['ship', 'station']).default('ship'),
  at: position,
  heading: heading.default(0),
  move: moveValue.default(0),
  maxMove: moveValue.optional(),
  turnRate: z.number().min(0).max(360).default(90).describe('Degrees a Round.'),
  initiative: rating.describe('Its Initiative Rating.'),
  gunnery: rating,
  piloting: rating.optional().describe('Without it, the vessel makes no defensive Test.'),
  offense: rating.default(0),
  defense: rating.default(0),
  hull: points,
  armor: points.default(0),
  shields: points.default(0),
  comms: z.boolean().default(true),
  immobile: z.boolean().default(false),
});

/** A weapon under `span`. */
export type SpanWeapon = ReturnType<typeof SpanWeaponFields.of> & Vessel['weapons'][number];
/** A vessel under `span`. */
export type SpanVessel = ReturnType<typeof SpanVesselFields.of> & Omit<Vessel<SpanWeapon>, 'hull'>;
