import type { Data, Migration } from 'enfilade/engine';
import { VesselsAsBuilt } from './built.ts';

/** What becomes of one field. A bare string is its new name. */
export type FieldChange =
  | string
  | {
      /** Its new name, if it has one. */
      readonly to?: string;
      /** Its new value. For an `entrywise` field it may be given only some of the entries. */
      convert?(value: never): unknown;
    };

/** A migration, with what becomes of fields on vessels and on weapons, by their old names. */
export interface FieldMigration extends Migration {
  readonly vessel?: Readonly<Record<string, FieldChange>>;
  readonly weapon?: Readonly<Record<string, FieldChange>>;
}

type FieldChanges = NonNullable<FieldMigration['vessel']>;
type Convert = (data: Data) => Data;

function changeOf(changes: FieldChanges, name: string): Exclude<FieldChange, string> {
  const change = (Object.hasOwn(changes, name) && changes[name]) || {};
  return typeof change === 'string' ? { to: change } : change;
}

/** A `null` clears a field, and so has no value to convert. */
function inFields(changes: FieldChanges): Convert {
  return (fields) =>
    Object.fromEntries(
      Object.entries(fields).map(([name, value]) => {
        const { to = name, convert } = changeOf(changes, name);
        return [to, convert && value !== null ? convert(value as never) : value];
      }),
    );
}

function inEvent(changes: FieldChanges): Convert {
  const cleared = (names: string[]): string[] =>
    names.map((name) => changeOf(changes, name).to ?? name);
  const fields = { convert: inFields(changes) };
  return inFields({ fields, entries: fields, cleared: { convert: cleared } });
}

const inEach = (convert: Convert): FieldChange => ({
  convert: (items: Data[]) => items.map(convert),
});

/** Converts the fields first, and then runs the migration's own converter, if it has one. */
const chained =
  (ours: Convert, theirs: Convert | undefined): Convert =>
  (data) =>
    theirs ? theirs(ours(data)) : ours(data);

/** The events that carry a whole vessel. */
const CARRIERS = ['vessel-arrived', 'vessel-expected', 'vessel-revealed'];

/** A migration that converts fields wherever a log holds them: in the setup, newcomers and corrections. */
export function migrateFields({ vessel = {}, weapon = {}, ...rest }: FieldMigration): Migration {
  const { setup, orders = {}, events = {} } = rest;
  const lasting = { ...vessel, weapons: inEach(inFields(weapon)) };
  const built = { convert: inFields(lasting) };
  const armed = { ...lasting, built };
  const inSet: Convert = (set) => inFields(set.weapon === undefined ? armed : weapon)(set);
  const inCarrier = inFields({
    vessel: { convert: inFields(armed) },
    entries: { convert: inFields({ [VesselsAsBuilt.id]: built }) },
  });
  return {
    ...rest,
    setup: chained(inFields({ ships: inEach(inFields(armed)) }), setup),
    orders: {
      ...orders,
      set: chained(inSet, orders.set),
      add: chained(inFields(armed), orders.add),
    },
    events: {
      ...events,
      ...Object.fromEntries(CARRIERS.map((type) => [type, chained(inCarrier, events[type])])),
      'vessel-set': chained(inEvent(armed), events['vessel-set']),
      repaired: chained(inEvent(armed), events.repaired),
      'weapon-changed': chained(inEvent(weapon), events['weapon-changed']),
    },
  };
}
