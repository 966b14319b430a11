import { fieldSetsAt } from '#internal/engine';
import { IsLeftToReferee } from 'enfilade/combat';
import {
  describeSchema,
  type AnyOrderType,
  type Data,
  type Sender,
  type View,
} from 'enfilade/engine';
import { fieldsOf } from './fields.ts';
import { Search, type ListedOrder } from './search.ts';
import { contextFor, type OrderSource } from './sender.ts';
import { FieldValues } from './values.ts';

/** What `listOrders` takes. */
export interface ListOptions extends Sender {
  /** Lists only these kinds of order. */
  readonly only?: readonly string[] | undefined;
  /** Lists only the orders that are for this ship, alone or with others. */
  readonly ship?: string | undefined;
  /** Give `false` to leave out the orders that would be a `lastResort`, which is quicker. */
  readonly lastResorts?: boolean | undefined;
  /** The most of one kind for one ship. By default it is 200 for one or two ships, and 6 for twelve. */
  readonly most?: number | undefined;
}

/** A fleet has more ships to order and more to choose among, so each ship's share falls by the square. */
const shareFor = (ships: number): number =>
  Math.min(200, Math.max(6, Math.floor(900 / ships ** 2)));

const isForSides = ({ get }: View, { id, units }: AnyOrderType): boolean =>
  units !== undefined && !get(IsLeftToReferee, { order: id });

/**
 * The orders that could be given now. Each has been tried, so it is accepted as it stands. Where a
 * field has many values, the list has the handful that the modules `offer`, the best first.
 */
export function listOrders<Rules>(
  source: OrderSource<Rules>,
  options: ListOptions = {},
): ListedOrder[] {
  const context = contextFor(source, options);
  if (context.waits) return [];
  const { only, ship, lastResorts = true, most = shareFor(context.fleet.length) } = options;
  return [...context.simulator.rulebook.orders.values()]
    .filter(({ type }) => context.side === undefined || isForSides(context.view, type))
    .filter(({ type }) => only?.includes(type.id) ?? true)
    .flatMap((loaded) => new Search(context, loaded, most, lastResorts).run(ship))
    .filter(({ ships }) => ship === undefined || ships.includes(ship));
}

/** A field of a form, and what has been chosen in the others. */
export interface FormBlank {
  readonly order: string;
  readonly field: string;
  readonly chosen?: Data;
  /** With `false`, a field for which no module offers values has none, and not its schema's. */
  readonly guess?: boolean;
}

/** The values worth offering in one field of a form, given those chosen so far. They are not tried. */
export function candidatesFor<Rules>(
  source: OrderSource<Rules>,
  blank: FormBlank,
  options: Sender = {},
): unknown[] {
  const context = contextFor(source, options);
  const loaded = context.simulator.rulebook.orders.get(blank.order);
  const fields = loaded ? fieldSetsAt(describeSchema(loaded.schema)).flatMap(fieldsOf) : [];
  const field = fields.find(({ name }) => name === blank.field);
  if (!field) return [];
  const values = new FieldValues(context, blank.order);
  const { likely, offered } = values.of({ ...field, required: true }, blank.chosen ?? {});
  return offered || blank.guess !== false ? [...likely] : [];
}
