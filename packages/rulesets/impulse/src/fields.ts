import {
  anyCase,
  AttackForm,
  BuiltForm,
  keyword,
  name,
  points,
  SIZE_CLASS,
  VesselForm,
  WeaponForm,
  type Vessel,
} from 'enfilade/combat';
import { defaulted, defineFields, described, optional, whole, type Problem } from 'enfilade/engine';
import * as z from 'zod/mini';
import { arcs } from './arcs.ts';
import { FACINGS } from './hex.ts';
import { weaponType } from './weapon-types.ts';

const error = 'Give a hex as its column and row, two digits each, as in "0712".';

const digits = z.string().check(z.regex(/^\s*\d{1,4}\s*$/, error));
const number = z.int().check(z.gte(0, error), z.lte(9999, error));
const padded = z.transform((written: string | number) => String(written).trim().padStart(4, '0'));

/** A hex, as users write it: `"0712"`, `"712"` or `712`. */
export const hex = described(
  z.pipe(z.union([digits, number], { error }), padded),
  'A hex: "0712" is column 7, row 12.',
);

/** A facing, as users write it. */
export const facing = anyCase(z.enum(FACINGS));

/** A shield's number, as users write it. */
export const shieldNumber = whole(1, 6);

const strengths = z
  .array(points, { error: 'Give six numbers, for shields 1 to 6, as in [20, 16, 12, 12, 12, 16].' })
  .check(z.length(6));

/** What `impulse` adds to a weapon. */
export const ImpulseWeaponFields = defineFields(WeaponForm, {
  type: described(weaponType, 'phaser-1, disruptor, or any other type that has a table.'),
  arcs: optional(arcs, 'As in FA+L, [LF, 180] or 150-210. Left out, it bears all round.'),
  bank: optional(name, 'Weapons of one type and bank stand side by side.'),
  maxRange: optional(points, "Left out, it is the table's."),
});

/** What `impulse` adds to a vessel. */
export const ImpulseVesselFields = defineFields(VesselForm, {
  at: hex,
  facing: defaulted(facing, 'A', 'A, the default, points to lower row numbers.'),
  sizeClass: defaulted(
    whole(1, SIZE_CLASS.seekingWeapon),
    3,
    '1 is a starbase, 5 a patrol boat, 6 a shuttle, 7 a seeking weapon.',
  ),
  shields: defaulted(
    z.readonly(strengths),
    [0, 0, 0, 0, 0, 0],
    'Shields 1 to 6, clockwise from the bow.',
  ),
  armor: defaulted(points, 0),
  hull: optional(points, 'For size classes 6 and 7, in place of shields and a chart.'),
});

/** What `impulse` adds to a vessel's `built`. */
export const ImpulseBuiltFields = defineFields(BuiltForm, {
  shields: optional(z.readonly(strengths)),
  armor: optional(points),
});

/** What `impulse` adds to a `fire` order. */
export const ImpulseAttackFields = defineFields(AttackForm, {
  mode: optional(keyword, 'For those of the weapons that have it, such as overload.'),
  shield: optional(shieldNumber, "The referee's only: the shield struck, where several could be."),
});

/** A weapon under `impulse`. */
export type ImpulseWeapon = ReturnType<typeof ImpulseWeaponFields.of> & Vessel['weapons'][number];

/** A unit under `impulse`. */
export type ImpulseVessel = ReturnType<typeof ImpulseVesselFields.of> & Vessel<ImpulseWeapon>;

/** A unit's size class. It is wanted many times an impulse, so the usual case skips `Fields.of`. */
export const sizeClassOf = (vessel: Vessel & Partial<Pick<ImpulseVessel, 'sizeClass'>>): number =>
  vessel.sizeClass ?? ImpulseVesselFields.of(vessel).sizeClass;

/** Whether a unit has shields and a chart, and not hull points. */
export function isShielded({ sizeClass }: Pick<ImpulseVessel, 'sizeClass'>): boolean {
  return sizeClass <= SIZE_CLASS.smallestShip;
}

/** Size classes 6 and 7 need `hull`, which then stands in for any shields and systems. */
export function sizeProblems(vessel: Vessel): Problem[] {
  const { sizeClass, hull } = ImpulseVesselFields.of(vessel);
  if (isShielded({ sizeClass }) === (hull === undefined)) return [];
  const words =
    hull === undefined
      ? 'hull points. Give them, as in "hull: 6".'
      : 'a damage chart and no "hull" points. Give hull boxes under "systems", or make it size class 6 or 7.';
  return [{ path: ['hull'], message: `A unit of size class ${sizeClass} has ${words}` }];
}
