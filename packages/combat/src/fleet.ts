import {
  byId,
  defineState,
  suggest,
  type Context,
  type On,
  type Path,
  type State,
  type StateRef,
  type View,
} from 'enfilade/engine';
import type { Reducer } from 'enfilade/reducer';
import { change } from './changes.ts';
import {
  HullDamaged,
  VesselDestroyed,
  VesselRestored,
  VesselSet,
  WeaponChanged,
  WeaponDestroyed,
} from './events.ts';
import { Ships, type Vessel } from './forms.ts';

/** Every vessel as it stands, in the order listed, whichever ruleset keeps them. */
export const Vessels: StateRef<Vessel[]> = { kind: 'state', id: 'vessels' };

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** The item with that id, which must be there. */
export function named<Item extends { readonly id: string }>(
  items: readonly Item[],
  id: string,
): Item {
  const item = byId(items, id);
  if (item) return item;
  throw new Error(`there is nothing named "${id}"`);
}

/** The `Vessels` slice, which a ruleset owns: the shared reducers, and its own. */
export function defineFleet<Unit extends Vessel>(
  reducers: (on: On<Writable<Unit>[]>) => readonly Reducer[],
): State<Unit[]> {
  return defineState<Writable<Unit>[]>(Vessels.id, {
    initial: (setup) =>
      // The ruleset's own fields on the form are what make each a `Unit`.
      (Ships.of(setup).ships as unknown as Unit[]).map((unit) =>
        unit.hull === 0 ? { ...unit, destroyed: true } : unit,
      ),
    reducers: (on) => [
      on(VesselSet, (fleet, set) => change(named(fleet, set.ship), set)),
      on(VesselDestroyed, (fleet, { ship }) => (named(fleet, ship).destroyed = true)),
      on(VesselRestored, (fleet, { ship }) => (named(fleet, ship).destroyed = false)),
      on(HullDamaged, (fleet, { ship, amount }) => {
        const unit = named(fleet, ship);
        if (unit.hull !== undefined) unit.hull = Math.max(0, unit.hull - amount);
      }),
      on(WeaponDestroyed, (fleet, { ship, weapon }) =>
        Object.assign(named(named(fleet, ship).weapons, weapon), { destroyed: true }),
      ),
      on(WeaponChanged, (fleet, changed) =>
        change(named(named(fleet, changed.ship).weapons, changed.weapon), changed),
      ),
      ...reducers(on),
    ],
  });
}

/** A vessel as it stands. For a name that a user typed, ask `orderedVessel`. */
export function vesselOf({ read }: View, id: string): Vessel {
  return named(read(Vessels), id);
}

/** The vessel that an order names at `path`. If there is none, the order is invalid. */
export function orderedVessel({ read, invalid }: Context, id: string, path: Path): Vessel {
  const fleet = read(Vessels);
  const ids = (): string[] => fleet.map((each) => each.id);
  return byId(fleet, id) ?? invalid(`There is no ship "${id}". ${suggest(id, ids())}`, path);
}

/** The vessel that an order names as its `ship`. If it is destroyed, the order is moot. */
export function survivingVessel(context: Context, id: string): Vessel {
  const vessel = orderedVessel(context, id, ['ship']);
  return vessel.destroyed ? context.moot(`${id} is destroyed.`) : vessel;
}

/** The weapon that an order names at `path`. If there is none, the order is invalid. */
export function orderedWeapon<Arms extends Vessel['weapons'][number]>(
  { invalid }: Context,
  { id: ship, weapons }: Vessel<Arms>,
  id: string,
  path: Path,
): Arms {
  const ids = (): string[] => weapons.map((each) => each.id);
  return byId(weapons, id) ?? invalid(`${ship} has no weapon "${id}". ${suggest(id, ids())}`, path);
}
