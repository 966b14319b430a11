import {
  answer,
  byId,
  combine,
  defineForm,
  defineOrder,
  defineQuery,
  handle,
  listOf,
  optional,
  type Hook,
  type OrderOf,
  type Path,
  type PayloadOf,
  type Problem,
} from 'enfilade/engine';
import { builtOf } from './built.ts';
import { offer } from './candidates.ts';
import { Repaired } from './events.ts';
import { named, orderedVessel, orderedWeapon, vesselOf } from './fleet.ts';
import { LIMITS, points, shipName, weaponName } from './schemas.ts';
import { BoxOf } from './unit-queries.ts';

/** A `repair` order. A module adds a field for each thing that it can give back. */
export const RepairForm = defineForm('repair', {
  ship: shipName,
  hull: optional(points, 'Hull points to give back.'),
  weapons: optional(listOf(weaponName, 1, LIMITS.weapons), 'Destroyed weapons to give back.'),
});

/** The `repair` order. */
export const Repair = defineOrder('repair', {
  about: 'The referee gives a vessel back what it has lost, up to what it was built with.',
  schema: (form) => form(RepairForm),
  tell: ({ ship }) => `The referee repairs ${ship}.`,
});

/** One thing that a repair gives back, as its `Repaired` event will say. With an amount of 0, none is logged. */
export type Mending = Omit<PayloadOf<typeof Repaired>, 'ship'>;

/** Answer this for your own fields on `RepairForm`. Any problem makes the whole order a mistake. */
export const Repairs = defineQuery<OrderOf<typeof Repair>, readonly (Mending | Problem)[]>(
  'repairs',
  'What a repair order gives back, and what is wrong with it.',
).combinedBy(combine.list);

/** Combat 7: how much of a repair is made. It is 0 if nothing is missing. */
export function cutToBuilt(asked: number, left: number, built: number): number {
  return Math.max(0, Math.min(asked, built - left));
}

/** The mistake of repairing, at `path` in the order, something that a vessel was not built with. */
export function neverBuilt(
  ship: string,
  what: string,
  path: Path,
  wayOut = 'Leave it out.',
): Problem {
  return {
    path,
    message: `${ship} was built with no ${what}, so there is none to repair. ${wayOut}`,
  };
}

/** Combat 7: the order, and the repair of what every vessel has. */
export const repair: readonly Hook[] = [
  handle(Repair, (order, context) => {
    const { ship, weapons = [] } = order;
    const vessel = orderedVessel(context, ship, ['ship']);
    if (Object.keys(order).length === 1) {
      context.invalid('This repairs nothing. Add what to give back, as in "weapons: [ID]".');
    }
    for (const [at, id] of weapons.entries()) orderedWeapon(context, vessel, id, ['weapons', at]);
    const repairs = context
      .get(Repairs, order)
      .map((each) => ('message' in each ? context.invalid(each.message, each.path) : each));
    if (vessel.destroyed) context.moot(`${ship} is destroyed.`);
    return repairs.filter(({ amount }) => amount > 0).map((each) => Repaired({ ship, ...each }));
  }),

  offer(Repair, 'hull', ({ ship }, view) => {
    if (ship?.hull === undefined) return [];
    return [Math.max(0, (builtOf(view, ship.id).hull ?? 0) - ship.hull)];
  }),
  offer(Repair, 'weapons', ({ ship }) => {
    const lost = ship?.weapons.flatMap(({ id, destroyed }) => (destroyed ? id : [])) ?? [];
    return lost.length ? [lost, ...lost.map((id) => [id])] : [];
  }),

  answer(Repairs, ({ ship, hull: asked }, view): (Mending | Problem)[] => {
    if (asked === undefined) return [];
    const [{ hull }, { hull: built }] = [vesselOf(view, ship), builtOf(view, ship)];
    if (!built || hull === undefined) {
      const wayOut = 'Hull boxes go under "systems", as in { forward-hull: 2 }.';
      return [neverBuilt(ship, 'hull points', ['hull'], wayOut)];
    }
    const amount = cutToBuilt(asked, hull, built);
    return [{ kind: 'hull', amount, fields: { hull: hull + amount } }];
  }),

  answer(Repairs, ({ ship, weapons = [] }, view) =>
    [...new Set(weapons)].map((name): Mending | Problem => {
      if (!byId(builtOf(view, ship).weapons, name)) {
        const wayOut = 'To bring back one that was added since, "set" it to "destroyed: false".';
        return neverBuilt(ship, `weapon "${name}"`, ['weapons', weapons.indexOf(name)], wayOut);
      }
      const weapon = named(vesselOf(view, ship).weapons, name);
      const box = view.get(BoxOf, weapon)?.kind;
      return { kind: 'weapon', name, amount: weapon.destroyed ? 1 : 0, box };
    }),
  ),
];
