import { keyword, points, shipName, weaponName } from 'enfilade/combat';
import {
  defineForm,
  defineOrder,
  labelled,
  optional,
  whole,
  within,
  type Forms,
  type OrderOf,
  type Schema,
  type Shape,
  type Slot,
} from 'enfilade/engine';
import { FlightPlanForm } from 'enfilade/rules/movement';
import * as z from 'zod/mini';

const onShield = (shield: number): z.ZodMiniOptional<typeof points> =>
  labelled(optional(points), `Shield ${shield}`);
const reinforce = z.strictObject({
  1: onShield(1),
  2: onShield(2),
  3: onShield(3),
  4: onShield(4),
  5: onShield(5),
  6: onShield(6),
  general: optional(points, 'It buys a point for 2, against damage from any side.'),
});

const halves = within(0, 1000).check(z.multipleOf(0.5, 'Give a multiple of 0.5, such as 1.5.'));
const loading = z.union([keyword, z.strictObject({ overload: halves })]);

/** What `arm` says of one weapon. */
export type LoadOrder = Readonly<z.output<typeof loading>>;

/** The fields of `allocate`. `defineLine` adds to them. */
export const AllocationForm = defineForm('allocation', {
  ship: shipName,
  speed: optional(whole(0, 999), "Left out, as much of last turn's as can be paid."),
  ecm: labelled(optional(points), 'ECM'),
  eccm: labelled(optional(points), 'ECCM'),
  reinforce: optional(reinforce, 'Energy by shield, as in { 1: 4, general: 6 }.'),
  arm: optional(
    z.record(weaponName, loading),
    'By weapon: standard, overload, proximity, delay or none. { overload: 1.5 } is part of one.',
  ),
  phasers: optional(within(0, 10_000), 'What goes into the capacitor.'),
});

type Types = NonNullable<(typeof AllocationForm)['~types']>;

const shapeOf = (schema: Schema): Shape => (schema as z.ZodMiniObject<Shape>).shape;

/** The allocation's fields and the flight plan's together, since `allocate` also does the work of `speed`. */
function withFlightPlan(
  form: Forms,
): Schema<Types['parsed'], Types['typed'] & Slot<'allocation' | 'flight-plan'>> {
  const [own, plan] = [shapeOf(form(AllocationForm)), shapeOf(form(FlightPlanForm))];
  const clash = Object.keys(plan).find((name) => name in own);
  if (clash)
    throw new Error(
      `"${clash}" is both a line of "allocate" and a field of the flight plan. Rename one`,
    );
  return form(FlightPlanForm, own) as never;
}

/** The `allocate` order. */
export const Allocate = defineOrder('allocate', {
  about: "Spends a ship's power for the turn, in secret. What it leaves out gets its default.",
  schema: withFlightPlan,
  units: ({ ship }) => [ship],
  tell: ({ ship }) => `${ship} allocates its energy.`,
});

/** What an `allocate` order names. All else gets its default. */
export type Allocation = Omit<OrderOf<typeof Allocate>, 'ship'>;
