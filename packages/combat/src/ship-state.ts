import {
  byId,
  defineState,
  type Frozen,
  type OnOrPeek,
  type Schema,
  type State,
  type Token,
  type View,
} from 'enfilade/engine';
import { copy, type Reducer } from 'enfilade/reducer';
import { VesselArrived, VesselHidden, VesselRevealed, VesselTracked } from './fleet-events.ts';
import type { Vessel } from './forms.ts';

/** What a module keeps for one ship, under that ship's id. */
export type ShipEntry<Entry> = Entry & { id: string };

/** How ships get their entries. */
export interface ShipEntries<Entry> {
  /** A ship's entry as it enters the battle, or `undefined` if it has none yet. */
  readonly initial: (vessel: Vessel) => Entry | undefined;
  /** Whether the entries are their own sides' secrets, which revealing a ship does not give away. */
  readonly secret?: boolean;
  /** Under `marksUnits`, a schema of those fields of an entry that name other ships. */
  readonly references?: Schema;
}

/** A slice that holds a list of ships' entries. */
export interface HoldsShips<Value> extends State<Value> {
  readonly references?: Schema | undefined;
  /** The entry that other sides are given when this ship is revealed. */
  shownOf(view: View, ship: string): ShipEntry<object> | undefined;
}

export const holdsShips = (token: Token): token is HoldsShips<object> =>
  token.kind === 'state' && 'shownOf' in token;

/** The item with that id, which must be there. */
export function named<Item extends { readonly id: string }>(
  items: readonly Item[],
  id: string,
): Item {
  const item = byId(items, id);
  if (item) return item;
  throw new Error(`there is nothing named "${id}"`);
}

/** Takes an item out of a list, if it is there. */
export function takeOut<Item extends { readonly id: string }>(
  items: Item[],
  id: string,
): Item | undefined {
  const item = byId(items, id);
  if (item) items.splice(items.indexOf(item), 1);
  return item;
}

// A hidden ship's own side and the referee keep its entries, while other views drop or replace them.
// A reducer is not told whose view it builds, so `vessel-tracked`, which only those two see, marks
// the entries. The `vessel-hidden` or `vessel-revealed` that follows it looks for the mark.
const TRACKED = '~tracked';

export const track = (entry: object | undefined): unknown =>
  entry && Reflect.set(entry, TRACKED, true);

/** Whether an entry was marked. It no longer is. */
export const untrack = (entry: object | undefined): boolean =>
  entry !== undefined && TRACKED in entry && Reflect.deleteProperty(entry, TRACKED);

/** `defineShipState`, for a list that is part of a larger slice: one with a clock, say. */
export function withShips<Value extends object, Entry extends object>(
  slice: State<Value>,
  list: (state: Value) => ShipEntry<Entry>[],
  { initial, secret = false, references }: ShipEntries<NoInfer<Omit<Entry, 'id'>>>,
): HoldsShips<Value> {
  const fresh = (vessel: Vessel): ShipEntry<Entry> | undefined => {
    const entry = initial(vessel);
    return entry && ({ id: vessel.id, ...copy(entry) } as ShipEntry<Entry>);
  };
  const shared = defineState<Value>(slice.id, {
    initial: (setup) => slice.initial(setup) as Value,
    reducers: (on) => [
      // It does not peek, since a plugin's `initial` may change what it is given, as by `sort`.
      on(VesselArrived, (state, { vessel }) => {
        const entry = fresh(vessel);
        if (entry) list(state).push(entry);
      }),
      on(VesselTracked, (state, { ship }) => track(byId(list(state), ship))),
      on(VesselHidden, (state, { ship }) => untrack(byId(list(state), ship))),
      // It goes last, which is the one place that is the same in every view.
      on(VesselRevealed, (state, { ship, vessel, entries }) => {
        const known = takeOut(list(state), ship);
        const shown = entries[slice.id] as ShipEntry<Entry> | undefined;
        const kept = (untrack(known) || secret ? known : shown) ?? fresh(vessel);
        if (kept) list(state).push(kept);
      }),
    ],
  });
  return {
    ...shared,
    references,
    reducers: [...shared.reducers, ...slice.reducers],
    shownOf: ({ read }, ship) => (secret ? undefined : byId(list(read(slice) as Value), ship)),
  };
}

/** What `defineShipState` takes. */
export interface ShipStateDefinition<Entry> extends ShipEntries<Entry> {
  /** Each is given the list of every ship's entry. */
  readonly reducers: (on: OnOrPeek<ShipEntry<Entry>[]>) => readonly Reducer[];
}

/** A slice with an entry for each ship. */
export interface ShipState<Entry> extends HoldsShips<ShipEntry<Entry>[]> {
  /** A ship's entry, which must be there. */
  of(view: View, ship: string): Frozen<ShipEntry<Entry>>;
}

/** Defines what a module keeps for each ship. It follows ships that arrive, hide and are revealed. */
export function defineShipState<Entry extends object>(
  id: string,
  { reducers, ...entries }: ShipStateDefinition<Entry>,
): ShipState<Entry> {
  const slice = defineState<ShipEntry<Entry>[]>(id, { initial: () => [], reducers });
  return {
    ...withShips<ShipEntry<Entry>[], Entry>(slice, (list) => list, entries),
    of: ({ read }, ship) =>
      named(read(slice) as readonly ShipEntry<Entry>[], ship) as Frozen<ShipEntry<Entry>>,
  };
}
