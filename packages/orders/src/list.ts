import { describeSchema, type Data } from 'enfilade/engine';
import { fieldSetsOf, fieldsOf } from './fields.ts';
import { Search, type ListedOrder } from './search.ts';
import { seatAt, type ListOptions, type OrderSource } from './seat.ts';
import { FieldValues } from './values.ts';

/**
 * The orders that could be given now. Each has been tried, so it is accepted as it stands. Where a
 * field has many values, the list has the handful that the modules `offer`.
 */
export function listOrders<Rules>(
  source: OrderSource<Rules>,
  options: ListOptions & {
    /** Lists only these kinds of order, which is quicker. */
    readonly only?: readonly string[] | undefined;
  } = {},
): ListedOrder[] {
  const seat = seatAt(source, options);
  if (seat.waits) return [];
  return [...seat.simulator.rulebook.orders.values()]
    .filter(({ type }) => seat.side === undefined || type.units)
    .filter(({ type }) => options.only?.includes(type.id) ?? true)
    .flatMap((loaded) => new Search(seat, loaded).run());
}

/** The values worth offering in one field of a form, given those chosen so far. They are not tried. */
export function candidatesFor<Rules>(
  source: OrderSource<Rules>,
  blank: { readonly order: string; readonly field: string; readonly chosen?: Data },
  options: ListOptions = {},
): unknown[] {
  const seat = seatAt(source, options);
  const loaded = seat.simulator.rulebook.orders.get(blank.order);
  const fields = loaded ? fieldSetsOf(describeSchema(loaded.schema)).flatMap(fieldsOf) : [];
  const field = fields.find(({ name }) => name === blank.field);
  if (!field) return [];
  const values = new FieldValues(seat, blank.order);
  return [...values.of({ ...field, required: true }, blank.chosen ?? {}).values];
}
