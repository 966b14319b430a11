import type { Data } from 'enfilade/event-log';
import { combine } from '../plugin/combine.ts';
import { defineQuery } from '../plugin/queries.ts';

/** Asked as an event or a refusal is put in words. */
export const UnitNames = defineQuery<void, ReadonlyMap<string, string>>(
  'unit-names',
  'By id, what to show for each unit that is not shown by its id.',
).combinedBy(combine.first);

/** Asked of each event, and with no event of each order and question. */
export const HiddenUnits = defineQuery<
  { readonly type: string; readonly data: Data } | void,
  ReadonlyMap<string, string>
>('hidden-units', 'By id, the only side that may see each hidden unit named.').combinedBy(
  combine.first,
);

/** Asked as a battle starts or its rules change, to keep these out of the options that others see. */
export const ExpectedUnits = defineQuery<void, ReadonlyMap<string, string>>(
  'expected-units',
  'By id, the only side that may know of each unit that is still to arrive.',
).combinedBy(combine.first);

/** Spares fields, by name, from the search for ids in a module that does not set `marksUnits`. */
export const WordFields = defineQuery<void, readonly string[]>(
  'word-fields',
  'The fields of events and orders that never name a unit, however their words are spelt.',
).combinedBy(combine.list);
