import {
  combine,
  defineQuery,
  firstMismatch,
  type Data,
  type Shape,
  type View,
} from 'enfilade/engine';
import { asBuilt, builtOf, type Built } from './built.ts';
import { IsExpendable } from './expendables.ts';
import { loadedFields } from './fields-of.ts';
import { everyVessel } from './fleet.ts';
import { BuiltForm, VesselForm, WeaponForm, type Vessel } from './forms.ts';

/** Answer this for a field whose present value is in your own state. `undefined` leaves one behind. */
export const CarriedOver = defineQuery<Vessel, Data>(
  'carried-over',
  "Fields that a vessel takes into its next battle, where they are not the vessel's own as it stands.",
).combinedBy(combine.merge);

/** Answer this with the fields of yours that hold for one battle only, such as a heading. */
export const PassingFields = defineQuery<void, readonly string[]>(
  'passing-fields',
  "The vessel's fields that no ship takes into its next battle.",
).combinedBy(combine.list);

const isSame = (one: unknown, other: unknown): boolean => !firstMismatch(one, other);

/** The fields that a form takes, but for those that are at their defaults. */
function worthWriting(shape: Shape, unit: object): Data {
  const fields = Object.entries(shape).flatMap(([name, schema]) => {
    const value: unknown = Reflect.get(unit, name);
    const goesWithoutSaying =
      value === undefined || isSame(value, schema.safeParse(undefined).data);
    return goesWithoutSaying ? [] : [[name, value]];
  });
  return Object.fromEntries(fields);
}

/** The empty value of a field's type, for a field that a vessel was built without. */
function noneOf(value: unknown): unknown {
  if (typeof value === 'number') return 0;
  if (Array.isArray(value)) return [];
  return typeof value === 'object' ? {} : undefined;
}

/** Combat 9: a vessel as it stands, and under `built` whatever it was built with that differs. */
function writeOut(view: View, vessel: Vessel): Data {
  const [vessels, weapons] = [loadedFields(view, VesselForm), loadedFields(view, WeaponForm)];
  const undamaged = (built: Built): Data => ({
    ...built,
    weapons: built.weapons.map((weapon) => worthWriting(weapons, { ...weapon, destroyed: false })),
  });

  // No module has any state for a vessel that never arrived.
  const { arrives, ...written } = vessel;
  const arrived = arrives === undefined;
  const ship = { ...written, ...(arrived && view.get(CarriedOver, vessel)) };
  const [now, then] = [
    undamaged(ship),
    undamaged(arrived ? builtOf(view, ship.id) : asBuilt(ship)),
  ];
  const built = Object.keys(loadedFields(view, BuiltForm))
    .map((name) => [name, then[name] ?? noneOf(now[name])] as const)
    .filter(([name, value]) => value !== undefined && !isSame(value, now[name]));
  const leftOut = ['built', 'weapons', ...view.get(PassingFields, undefined)];
  const blanks = Object.fromEntries(leftOut.map((name) => [name, undefined]));
  return {
    ...worthWriting(vessels, { ...ship, ...blanks }),
    ...(ship.weapons.length > 0 && {
      weapons: ship.weapons.map((weapon) => worthWriting(weapons, weapon)),
    }),
    ...(built.length > 0 && { built: Object.fromEntries(built) }),
  };
}

/** Combat 9: the ships that are not destroyed, of one side or of all, as the next battle's `ships`. */
export function survivorsOf(view: View, side?: string): Data[] {
  return everyVessel(view)
    .filter((vessel) => side === undefined || vessel.side === side)
    .filter((vessel) => !vessel.destroyed && !view.get(IsExpendable, vessel))
    .map((vessel) => writeOut(view, vessel));
}
