import {
  answer,
  combine,
  defineQuery,
  type AnyFields,
  type AnyOrderType,
  type Data,
  type Form,
  type Hook,
  type View,
} from 'enfilade/engine';
import type { Vessel } from './forms.ts';

/** A field of an order that is being filled in, and what has been chosen before it. */
export interface Blank {
  readonly order: string;
  /** The form that the field is on, such as `attack`, if it is on one. */
  readonly form?: string | undefined;
  readonly field: string;
  /** The fields so far. For a part of an order, such as a salvo's attack, the order's are here too. */
  readonly chosen: Data;
  /** The vessels that `chosen.ship` and `chosen.target` name. */
  readonly ship?: Vessel | undefined;
  readonly target?: Vessel | undefined;
  /** The side that would send the order. Absent for the referee. */
  readonly side?: string | undefined;
}

/** Answer this with `offer`. It comes to `undefined` if no module has anything to say. */
export const Candidates = defineQuery<Blank, readonly unknown[]>(
  'candidates',
  'The values worth trying in one field of an order, given the fields chosen so far.',
).combinedBy((answers) => (answers.length ? combine.list(answers) : undefined));

/**
 * Offers a handful of values for a field of an order, or of a form wherever an order uses it. Give
 * the best first, `[]` for none, or `undefined` to leave it to the schema. They need not all be
 * legal, since each order is tried before it is listed.
 */
export function offer(
  owner: AnyOrderType | Form | AnyFields,
  field: string,
  values: (blank: Blank, view: View) => readonly unknown[] | undefined,
): Hook {
  const where = owner.kind === 'order' ? 'order' : 'form';
  const hook = answer(Candidates, (blank, view) =>
    blank.field === field && blank[where] === owner.id ? values(blank, view) : undefined,
  );
  return { ...hook, about: { owner, field } };
}

/** Answer this with `leftToReferee`. With no `field`, it asks about the whole order. */
export const IsLeftToReferee = defineQuery<
  Pick<Blank, 'order' | 'form'> & { readonly field?: string | undefined },
  boolean
>(
  'is-left-to-referee',
  "Whether an order, or one of its fields, is kept off a side's forms.",
).combinedBy(combine.any);

/** Keeps an order, or a field of an order or a form, off a side's forms and list. It takes a veto to refuse it. */
export function leftToReferee(owner: AnyOrderType | Form, field?: string): Hook {
  const where = owner.kind === 'order' ? 'order' : 'form';
  const hook = answer(
    IsLeftToReferee,
    (asked) => (asked.field === field && asked[where] === owner.id) || undefined,
  );
  return { ...hook, about: { owner, field } };
}

/** An id that a list may hold, or a key that a record may have. */
export interface OfferedPart {
  readonly id: string;
  /** Words to show beside it. */
  readonly about?: string | undefined;
  /** In a record, every value that it can take. */
  readonly values?: readonly unknown[] | undefined;
}

const partsOf = (field: string): string => `${field}.*`;

/** Says all that an order's list of ids, or its record, may hold now. A form then shows no more. */
export function offerParts(
  order: AnyOrderType,
  field: string,
  parts: (blank: Blank, view: View) => readonly OfferedPart[] | undefined,
): Hook {
  return { ...offer(order, partsOf(field), parts), about: { owner: order, field } } as Hook;
}

/** What modules have said with `offerParts`, if any has. */
export function partsOffered({ get }: View, blank: Blank): readonly OfferedPart[] | undefined {
  return get(Candidates, { ...blank, field: partsOf(blank.field) }) as OfferedPart[] | undefined;
}
