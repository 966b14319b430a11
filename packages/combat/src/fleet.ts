import {
  byId,
  defineState,
  mention,
  suggest,
  type AnyFields,
  type AnyRule,
  type Context,
  type Fields,
  type FormList,
  type ItemWith,
  type OnOrPeek,
  type Path,
  type State,
  type StateRef,
  type Token,
  type View,
} from 'enfilade/engine';
import type { Reducer } from 'enfilade/reducer';
import { change } from './changes.ts';
import {
  HullDamaged,
  Repaired,
  VesselDestroyed,
  VesselRestored,
  VesselSet,
  WeaponChanged,
  WeaponDestroyed,
} from './events.ts';
import {
  VesselArrived,
  VesselHidden,
  VesselRevealed,
  VesselSpent,
  VesselSurrendered,
  VesselTracked,
  VesselWithdrawn,
} from './fleet-events.ts';
import { VesselForm, WeaponForm, type Vessel, type Weapon } from './forms.ts';
import { EntersHidden, expectedVessels, Roster } from './roster.ts';
import { named, takeOut, track, untrack } from './ship-state.ts';

/** Every vessel as it stands, in the order that they came into view, whichever ruleset keeps them. */
export const Vessels = defineState<Vessel[]>('vessels', {
  // This only names the slice, for reading. The one that is loaded comes from `defineFleet`.
  initial: () => [],
  reducers: () => [],
}) as StateRef<Vessel[]> as FormList<Vessel, 'vessel', { weapons: 'weapon' }>;

/** A vessel with the fields of these modules, or these `Fields`, on itself and on its weapons. */
export type VesselWith<Sources> = ItemWith<typeof Vessels, Sources>;

export { named };

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** The `Vessels` slice, which a ruleset owns: the shared reducers, and its own. */
export function defineFleet<Unit extends Vessel>(
  reducers: (on: OnOrPeek<Writable<Unit>[]>) => readonly Reducer[],
): State<Unit[]> {
  return defineState<Writable<Unit>[]>(Vessels.id, {
    initial: () => [],
    reducers: (on) => [
      // The ruleset's own fields on the form are what make each a `Unit`.
      on(VesselArrived, (fleet, { vessel }) => fleet.push(vessel as Unit)),
      on(VesselWithdrawn, (fleet, { ship }) => (named(fleet, ship).withdrawn = true)),
      on(VesselSurrendered, (fleet, { ship, to }) => {
        const unit = named(fleet, ship);
        Object.assign(unit, { surrendered: true, side: to ?? unit.side });
      }),

      on(EntersHidden, (fleet, { ship }) => (named(fleet, ship).hidden = true)),
      on(VesselTracked, (fleet, { ship }) => track(byId(fleet, ship))),
      on(VesselHidden, (fleet, { ship }) => {
        if (untrack(named(fleet, ship))) named(fleet, ship).hidden = true;
        else takeOut(fleet, ship);
      }),
      on(VesselRevealed, (fleet, { ship, vessel }) => {
        const unit = takeOut(fleet, ship) ?? (vessel as Writable<Unit>);
        untrack(unit);
        delete unit.hidden;
        fleet.push(unit);
      }),

      // A view is shown a sealed order late, and its ship may have vanished by then.
      on(VesselSet, (fleet, set) => change(byId(fleet, set.ship) ?? {}, set)),
      on.peek(VesselDestroyed, (fleet, { ship }) => (named(fleet, ship).destroyed = true)),
      on.peek(VesselSpent, (fleet, { ship }) => (named(fleet, ship).destroyed = true)),
      on(VesselRestored, (fleet, { ship }) => (named(fleet, ship).destroyed = false)),
      on.peek(HullDamaged, (fleet, { ship, amount }) => {
        const unit = named(fleet, ship);
        if (unit.hull !== undefined) unit.hull = Math.max(0, unit.hull - amount);
      }),
      on.peek(WeaponDestroyed, (fleet, { ship, weapon }) =>
        Object.assign(named(named(fleet, ship).weapons, weapon), { destroyed: true }),
      ),
      on(WeaponChanged, (fleet, changed) => {
        const unit = byId(fleet, changed.ship);
        if (unit) change(named(unit.weapons, changed.weapon), changed);
      }),
      on(Repaired, (fleet, { ship, kind, name = '', fields = {}, entries, cleared }) => {
        const unit = change(named(fleet, ship), { fields, entries, cleared });
        if (kind === 'weapon') Object.assign(named(unit.weapons, name), { destroyed: false });
      }),
      ...reducers(on),
    ],
  });
}

/**
 * A vessel as it stands. From a battle's state, it has the types of the loaded modules' fields. In a
 * rule, list the modules and `Fields` that it should have. For a name that a user typed, ask
 * `orderedVessel` first.
 */
export function vesselOf<Rules = unknown>(
  view: View & { readonly '~rules'?: Rules },
  id: string,
): VesselWith<Rules>;
export function vesselOf<Sources extends readonly (AnyFields | AnyRule)[]>(
  view: View,
  id: string,
  ...sources: Sources
): VesselWith<Sources[number]>;
export function vesselOf({ read }: View, id: string, ...sources: (AnyFields | AnyRule)[]): Vessel {
  const vessel = named(read(Vessels), id);
  return sources.length ? sources.reduce(withDefaults, vessel) : vessel;
}

/** A vessel that entered before a fork added a module lacks that module's defaults. */
function withDefaults(vessel: Vessel, source: Token | AnyRule): Vessel {
  if (source.kind === 'rule') {
    return [...source.requires, ...source.defines].reduce(withDefaults, vessel);
  }
  if (source.kind !== 'fields') return vessel;
  const { id, of } = source as Fields<string, object, unknown>;
  if (id === VesselForm.id) return of(vessel) as Vessel;
  return id === WeaponForm.id ? { ...vessel, weapons: vessel.weapons.map(of) as Weapon[] } : vessel;
}

/** The vessels that have entered, whatever their fate, and then those still to arrive. */
export function everyVessel(view: View): Vessel[] {
  const vessels: Vessel[] = [...view.read(Vessels)];
  for (const { vessel } of view.read(Roster).expected) vessels.push(vessel);
  return vessels;
}

/** Whether a vessel is neither destroyed, withdrawn nor surrendered. */
export function isFighting({ destroyed, withdrawn, surrendered }: Vessel): boolean {
  return !destroyed && !withdrawn && !surrendered;
}

/** Whether a vessel is there to be hit: neither destroyed nor withdrawn. */
export function isPresent({ destroyed, withdrawn }: Vessel): boolean {
  return !destroyed && !withdrawn;
}

/** How a vessel that is not fighting has ended, to follow its name: `has withdrawn`. */
export function fateOf({ destroyed, withdrawn }: Vessel): string {
  if (destroyed) return 'is destroyed';
  return withdrawn ? 'has withdrawn' : 'has surrendered';
}

/** Whether a side can see a vessel. The referee, with no side, sees them all. */
export function isSeenBy(side: string | undefined, vessel: Vessel): boolean {
  return !vessel.hidden || side === undefined || side === vessel.side;
}

/** Whether a view has a vessel's secrets: it is the referee's, or that of the vessel's own side. */
export const knowsSecretsOf = ({ viewer }: View, { side }: Vessel): boolean =>
  viewer === undefined || viewer === side;

/**
 * The vessel that an order names at `path`. If its sender can see none, the order is invalid, and
 * if it is still to arrive, refused.
 */
export function orderedVessel(context: Context, id: string, path: Path): Vessel {
  const { read, sender } = context;
  const vessel = byId(read(Vessels), id);
  if (vessel && isSeenBy(sender, vessel)) return vessel;
  const due = byId(expectedVessels(context), id);
  if (due && (sender ?? due.side) === due.side) {
    const reason = `${mention(id)} arrives in turn ${due.arrives}, and no order may name it until then (combat 3).`;
    context.uphold([{ rule: 'combat', reason }]);
  }
  const ids = read(Vessels).flatMap((each) => (isSeenBy(sender, each) ? each.id : []));
  return context.invalid(`There is no ship "${id}". ${suggest(id, ids)}`, path);
}

/** The vessel that an order is aimed at. If it is destroyed or withdrawn, the order is moot. */
export function presentVessel(context: Context, id: string, path: Path = ['ship']): Vessel {
  const vessel = orderedVessel(context, id, path);
  return isPresent(vessel) ? vessel : context.moot(`${mention(id)} ${fateOf(vessel)}.`);
}

/** The vessel that an order is given to, as its `ship`. If it is not fighting, the order is moot. */
export function survivingVessel(context: Context, id: string): Vessel {
  const vessel = orderedVessel(context, id, ['ship']);
  return isFighting(vessel) ? vessel : context.moot(`${mention(id)} ${fateOf(vessel)}.`);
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
