import { refersTo } from '#internal/engine';
import { attempt } from '#internal/event-log';
import {
  fateOf,
  isFighting,
  nameOf,
  playerOf,
  TrueRange,
  Vessels,
  type Vessel,
} from 'enfilade/combat';
import { byId, isData } from 'enfilade/engine';
import type { Data, Live, Path, View } from 'enfilade/engine';
import { candidatesFor, type FormBlank } from 'enfilade/orders';
import type { Offer } from '../forms/guide.ts';
import { blankOf, fieldsIn } from '../forms/values.ts';
import { shortened } from '../map/labels.ts';
import type { OrderKind } from './kinds.ts';
import type { Order } from './seat.ts';

/** Ships under their sides, with the range from one ship if that is given. */
export function shipOffers(state: View, ships: readonly Vessel[], from?: Vessel): Offer<string>[] {
  // A closed list cuts off the end of a long name, which may be all that tells it apart.
  const names = shortened(ships.map(({ id }) => nameOf(state, id)));
  return ships.map((ship, at) => {
    const range =
      from && from.id !== ship.id && state.get(TrueRange, { firer: from, target: ship });
    const note = isFighting(ship) ? range && range.text : fateOf(ship).replace(/^(is|has) /, '');
    const notes = [playerOf(ship), note].filter(Boolean).join(', ');
    const label = `${names[at]}${notes && ` (${notes})`}`;
    return { value: ship.id, label, group: ship.side };
  });
}

/** The candidates for a field. A form half filled in can hold what no module expects, and then has none. */
export function candidates(view: Live, blank: FormBlank): unknown[] {
  return attempt(() => candidatesFor(view, { guess: false, ...blank })) ?? [];
}

/** The ship that a field belongs with: the nearest `ship` on the way to it. */
function shipOn(data: Data, path: Path): unknown {
  let [part, ship]: unknown[] = [data, data.ship];
  for (const key of path) {
    part = typeof part === 'object' && part !== null ? Reflect.get(part, key) : undefined;
    if (isData(part)) ship = part.ship ?? ship;
  }
  return ship;
}

/** An order's ship is offered as its own target only where the rules would allow that. */
function mayNameItself(view: Live, { order, data }: Order, [field, ...within]: Path): boolean {
  if (within.length) return true;
  return view.rehearseRaw(order, { ...data, [`${field}`]: data.ship }).status === 'allowed';
}

/** The ids that a field may hold, where it is known what they are the ids of. */
export function idsFor(view: Live, order: Order, path: Path, refers: string): Offer[] | undefined {
  const { state } = view;
  const fleet = state.read(Vessels);
  const ship = byId(fleet, `${shipOn(order.data, path)}`);
  if (refers === 'ship') {
    if (path.at(-1) === 'ship') return shipOffers(state, fleet);
    const ships = fleet.filter((each) => each !== ship || mayNameItself(view, order, path));
    return shipOffers(state, ships, ship);
  }
  if (refers === 'side')
    return [...new Set(fleet.map(({ side }) => side))].map((value) => ({ value }));
  if (refers !== 'weapon') return undefined;
  return ship?.weapons.map(({ id, destroyed }) => ({
    value: id,
    label: destroyed ? `${id} (destroyed)` : id,
  }));
}

const MOST_TRIED = 12;

/** A new order for a ship, with the likeliest of each id that it must name, and allowed if it can be. */
export function startOf(view: Live, kind: OrderKind, ship: string | undefined): Data {
  const data = { ...(kind.hasShip && { ship }), ...fieldsIn(blankOf(kind.schema)) };
  const [first, ...rest] = kind.required.filter(
    (name) => !(name in data) && refersTo(kind.fields[name]) !== undefined,
  );
  if (first === undefined) return data;
  const idsOf = (name: string, chosen: Data): unknown[] =>
    candidates(view, { order: kind.id, field: name, chosen, guess: true });
  const startWith = (id: unknown): Data =>
    rest.reduce<Data>((chosen, name) => ({ ...chosen, [name]: idsOf(name, chosen)[0] }), {
      ...data,
      [first]: id,
    });
  const ids = idsOf(first, data).slice(0, MOST_TRIED);
  const allowed = ids.find((id) => view.rehearseRaw(kind.id, startWith(id)).status === 'allowed');
  return startWith(allowed ?? ids[0]);
}
