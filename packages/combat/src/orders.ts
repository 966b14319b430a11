import { defineOrder, optional, type Shape } from 'enfilade/engine';
import * as z from 'zod/mini';
import { withFieldsOf } from './fields-of.ts';
import { AttackForm, VesselForm, WeaponForm } from './forms.ts';
import { shipName, weaponName } from './schemas.ts';
import { typed } from './words.ts';

/** Each ruleset handles this in its own way. */
export const Fire = defineOrder('fire', {
  about: "Fires some of a vessel's weapons at one target.",
  schema: (form) => form(AttackForm, { target: shipName }),
  units: ({ ship }) => [ship],
  tell: ({ ship, target }) => `${ship} fires at ${target}.`,
});

/** Fields that mean the same for a vessel and a weapon. Any other that both have may differ in type. */
const ALIKE = ['ship', 'destroyed'];

/** One set of fields out of two. A union would not say which field of an order is wrong. */
function either<One extends z.ZodMiniType, Other extends z.ZodMiniType>(
  one: One,
  other: Other,
): z.ZodMiniType<z.output<One | Other>, z.input<One | Other>> {
  const shapeOf = (object: z.ZodMiniType): Shape => (object as z.ZodMiniObject<Shape>).shape;
  const shape = { ...shapeOf(one) };
  for (const [name, field] of Object.entries(shapeOf(other))) {
    const first = shape[name];
    if (!first) shape[name] = field;
    else if (!ALIKE.includes(name)) shape[name] = optional(z.union([first, field]));
  }
  return withFieldsOf(z.strictObject(shape), 'vessel', 'weapon') as never;
}

const weapon = optional(weaponName, "With this, the fields are that weapon's.");

/** The `set` order. */
export const Correction = defineOrder('set', {
  about: `The referee's correction of a vessel, even a destroyed one, or of one weapon. It can clear an optional field, as in "notes: null".`,
  schema: (form) =>
    either(
      form.changes(VesselForm, { ship: shipName }),
      form.changes(WeaponForm, { ship: shipName, weapon }),
    ),
  tell: ({ ship, weapon, ...fields }) =>
    weapon === undefined
      ? `The referee corrects ${ship}.`
      : `The referee corrects ${ship}'s ${weapon}: ${typed(fields)}.`,
});
