import {
  defaulted,
  defineFields,
  described,
  numbers,
  optional,
  within,
  readOnly,
} from 'enfilade/engine';
import { keyword, points, rating, VesselForm, WeaponForm, type Vessel } from 'enfilade/combat';
import * as z from 'zod/mini';
import { compass, recorded } from './plane.ts';

const FARTHEST = 1_000_000;
/** A heading may be a running total of turns, so it can go round many times. */
const MOST_DEGREES = 36_000;
const coordinate = within(-FARTHEST, FARTHEST).check(z.overwrite(recorded));
const figure = within(0, 1e12);

/** A distance in Spans. */
export const spans = within(0, FARTHEST);

/** A place, as users write it. */
export const position = described(readOnly(numbers(2, coordinate)), '[x, y] in Spans.');

/** A heading, as users write it. */
export const heading = described(
  within(-MOST_DEGREES, MOST_DEGREES).check(z.overwrite(compass)),
  'Degrees clockwise from +y.',
);

/** A Move Value. */
export const moveValue = described(within(0, 10_000), 'Spans a Round.');

/** The fields that `span` gives a weapon. */
export const SpanWeaponFields = defineFields(
  WeaponForm,
  {
    type: described(keyword, 'laser, heavy-laser, energy-lance, or any other name.'),
    mount: z.enum(['fixed', 'turret', 'missile']),
    damage: described(points, 'For each degree of success.'),
    maxDamage: optional(points),
    range: described(numbers(3, spans), '[short, medium, long] in Spans.'),
    tons: optional(figure),
    cost: optional(figure),
    power: optional(figure),
  },
  ({ range: [short, medium, long] }) =>
    short <= medium && medium <= long
      ? undefined
      : { field: 'range', message: 'These must not fall. Give them as [short, medium, long].' },
);

/** The fields that `span` gives a vessel. */
export const SpanVesselFields = defineFields(VesselForm, {
  kind: defaulted(z.enum(['ship', 'station']), 'ship'),
  at: position,
  heading: defaulted(heading, 0),
  move: defaulted(moveValue, 0),
  maxMove: optional(moveValue),
  turnRate: defaulted(within(0, 360), 90, 'Degrees a Round.'),
  initiative: described(rating, 'Its Initiative Rating.'),
  gunnery: rating,
  piloting: optional(rating, 'Without it, the vessel makes no defensive Test.'),
  offense: defaulted(rating, 0),
  defense: defaulted(rating, 0),
  hull: points,
  armor: defaulted(points, 0),
  shields: defaulted(points, 0),
  comms: defaulted(z.boolean(), true),
  immobile: defaulted(z.boolean(), false),
  enginesLost: optional(z.boolean(), 'It is immobile for want of engines, until one is repaired.'),
});

/** A weapon under `span`. */
export type SpanWeapon = ReturnType<typeof SpanWeaponFields.of> & Vessel['weapons'][number];
/** A vessel under `span`. */
export type SpanVessel = ReturnType<typeof SpanVesselFields.of> & Omit<Vessel<SpanWeapon>, 'hull'>;
