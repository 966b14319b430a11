import { fieldsMarked, isEntrywise, isSettled } from '#internal/combat';
import { kindIn } from '#internal/engine';
import { Correction, VesselForm, WeaponForm } from 'enfilade/combat';
import { byId, describeSchema, isData, type Data, type SchemaDescription } from 'enfilade/engine';
import { useState } from 'preact/compat';
import { fieldSet, fieldsIn, isAlike, withField } from '../forms/values.ts';
import type { Ordering } from './use-ordering.ts';

/** What a correction's form shows, which is more than its order holds. */
interface Correcting {
  readonly value: Data;
  /** The fields of the ship, or else of the weapon. */
  readonly schema: SchemaDescription;
  onChange(value: Data): void;
}

/** What is corrected comes first. The list of weapons is long, and each can be corrected alone. */
const rankOf = (name: string): number => ({ weapon: -1, weapons: 1 })[name] ?? 0;

const changedFrom = (present: Data, shown: Data): Data =>
  Object.fromEntries(Object.entries(shown).filter(([name, it]) => !isAlike(it, present[name])));

/** For the referee's correction: the form starts from the present values, and the order has only those changed. */
export function useCorrection(ordering: Ordering): Correcting | undefined {
  const { seat, kind, vessel, data, change } = ordering;
  // A box that is emptied changes nothing, but must stay empty to be typed in.
  const [typed, setTyped] = useState<{ present: Data; data: Data; shown: Data }>();
  if (kind.id !== Correction.id || !vessel) return undefined;

  const weapon = typeof data.weapon === 'string' ? byId(vessel.weapons, data.weapon) : undefined;
  const { forms } = seat.view.rulebook;
  const form = weapon ? forms(WeaponForm) : forms(VesselForm);
  const own = kindIn(describeSchema(form), 'fields')?.fields ?? {};
  const present = Object.fromEntries(
    Object.entries(weapon ?? vessel).filter(([name]) => name in kind.fields),
  );
  const settled = fieldsMarked(form, isSettled);
  const fields = Object.entries(kind.fields)
    .filter(([name]) => !settled.includes(name))
    .filter(([name]) => name === 'weapon' || name in own || name in present)
    .sort(([one], [other]) => rankOf(one) - rankOf(other));
  const entrywise = fieldsMarked(form, isEntrywise);
  const merged = entrywise
    .filter((name) => isData(data[name]))
    .map((name) => [name, { ...fieldsIn(present[name]), ...fieldsIn(data[name]) }]);

  function onChange(shown: Data): void {
    if (shown.weapon !== data.weapon)
      return change(withField({ ship: data.ship }, 'weapon', shown.weapon));
    let changes = changedFrom(present, shown);
    for (const name of entrywise.filter((each) => isData(changes[each]))) {
      const entries = changedFrom(fieldsIn(present[name]), fieldsIn(shown[name]));
      changes = withField(changes, name, Object.keys(entries).length ? entries : undefined);
    }
    setTyped({ present, data: changes, shown });
    change(changes);
  }

  const isCurrent = typed && isAlike([typed.present, typed.data], [present, data]);
  return {
    value: isCurrent ? typed.shown : { ...present, ...data, ...Object.fromEntries(merged) },
    schema: fieldSet(fields),
    onChange,
  };
}
