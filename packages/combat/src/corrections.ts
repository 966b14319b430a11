import {
  handle,
  problemsIn,
  showProblem,
  when,
  type Context,
  type Data,
  type Hook,
  type Loading,
  type Problem,
  type Schema,
  type Script,
  type Shape,
  type View,
} from 'enfilade/engine';
import { change, changedFields, isEntrywise, isSettled, type Changes } from './changes.ts';
import {
  Repaired,
  VesselDestroyed,
  VesselRestored,
  VesselSet,
  WeaponChanged,
  WeaponDestroyed,
} from './events.ts';
import { named, orderedVessel, orderedWeapon, vesselOf } from './fleet.ts';
import { VesselForm, VesselProblems, WeaponForm, type Vessel, type Weapon } from './forms.ts';
import { Correction } from './orders.ts';

/** A form as this battle's modules make it. */
interface LoadedForm {
  readonly shape: Shape;
  readonly schema: Schema;
}

/** Sorts an order's fields by what it does to each. */
function changesIn(given: Data, { shape }: LoadedForm): Changes {
  const fields: Record<string, unknown> = {};
  const entries: Record<string, Data> = {};
  const cleared: string[] = [];
  for (const [name, value] of Object.entries(given)) {
    const field = shape[name];
    if (value === null && !field?.safeParse(null).success) cleared.push(name);
    else if (!value || !field || !isEntrywise(field)) fields[name] = value;
    else if (Object.keys(value).length) entries[name] = value as Data;
  }
  return {
    fields,
    ...(Object.keys(entries).length > 0 && { entries }),
    ...(cleared.length > 0 && { cleared }),
  };
}

/** What a form finds wrong after a change. It ignores a field that was wrong already, after play or a fork. */
function formProblems({ shape, schema }: LoadedForm, unit: object, changes: Changes): Problem[] {
  const changed = changedFields(changes);
  const past = changed.find((name) => shape[name] && isSettled(shape[name]));
  if (past !== undefined) {
    const message =
      'No correction changes this (combat 6). Give it where the ship is first written.';
    return [{ path: [past], message }];
  }
  return problemsIn(schema, unit).filter(({ path }) => {
    const name = String(path[0]);
    return changed.includes(name) || shape[name]?.safeParse(Reflect.get(unit, name)).success;
  });
}

/** The order `set`, and the check of every change to a vessel or a weapon, whoever makes it. */
export function corrections({ fieldsOf, forms }: Loading): Hook[] {
  const vessels = { shape: fieldsOf(VesselForm), schema: forms(VesselForm) };
  const weapons = { shape: fieldsOf(WeaponForm), schema: forms(WeaponForm) };

  /** `vessel` is as the changes leave it. With `weapon`, they are that weapon's. */
  function flawIn(
    view: View,
    vessel: Vessel,
    changes: Changes,
    weapon?: string,
  ): Problem | undefined {
    const [problem] =
      weapon === undefined
        ? formProblems(vessels, vessel, changes)
        : formProblems(weapons, named(vessel.weapons, weapon), changes);
    const found = problem ?? view.get(VesselProblems, vessel)[0];
    const inWeapon = weapon !== undefined && found?.path[0] === 'weapons';
    return inWeapon ? { ...found, path: found.path.slice(2) } : found;
  }

  /** A correction of `hull` also settles whether the vessel is destroyed. */
  function* correctVessel(context: Context, vessel: Vessel, given: Data): Script {
    const { id: ship } = vessel;
    const { destroyed, ...rest } = given;
    const changes = changesIn(rest, vessels);
    const after = change({ ...vessel }, changes);
    const gone = destroyed ?? ('hull' in changes.fields ? after.hull === 0 : vessel.destroyed);
    if (!gone && after.hull === 0) {
      context.invalid('A vessel with no hull stays destroyed. Set its "hull" too.', ['destroyed']);
    }
    const flaw = flawIn(context, after, changes);
    if (flaw) context.invalid(flaw.message, flaw.path);

    const cause = changedFields(changes).length ? yield VesselSet({ ship, ...changes }) : undefined;
    if (gone === vesselOf(context, ship).destroyed) return;
    yield (gone ? VesselDestroyed : VesselRestored)({ ship }, cause);
  }

  function* correctWeapon(context: Context, vessel: Vessel, weapon: Weapon, given: Data): Script {
    const which = { ship: vessel.id, weapon: weapon.id };
    const { destroyed, ...rest } = given;
    const changes = changesIn(destroyed ? rest : given, weapons);
    const armed = vessel.weapons.map((each) =>
      each.id === weapon.id ? change({ ...each }, changes) : each,
    );
    const flaw = flawIn(context, { ...vessel, weapons: armed }, changes, weapon.id);
    if (flaw) context.invalid(flaw.message, flaw.path);

    if (changedFields(changes).length) yield WeaponChanged({ ...which, ...changes });
    if (destroyed && !weapon.destroyed) yield WeaponDestroyed(which);
  }

  function check(event: Changes & { ship: string; weapon?: string }, context: Context): void {
    const flaw = flawIn(context, vesselOf(context, event.ship), event, event.weapon);
    if (flaw) context.invalid(showProblem(flaw));
  }

  return [
    handle(Correction, ({ ship, weapon, ...given }, context) => {
      const vessel = orderedVessel(context, ship, ['ship']);
      const { shape } = weapon === undefined ? vessels : weapons;
      const names = Object.keys(given);
      if (!names.length) {
        const example = weapon === undefined ? 'hull: 20' : 'destroyed: true';
        context.invalid(`This changes nothing. Add the fields to replace, as in "${example}".`);
      }
      const stray = names.find((name) => !Object.hasOwn(shape, name));
      if (stray !== undefined) {
        const wayOut =
          weapon === undefined
            ? 'a weapon. Name the weapon too, as in "weapon: ID"'
            : 'the ship, not of a weapon. Give it in a "set" without "weapon"';
        context.invalid(`This is a field of ${wayOut}.`, [stray]);
      }
      if (weapon === undefined) return correctVessel(context, vessel, given);
      const arm = orderedWeapon(context, vessel, String(weapon), ['weapon']);
      return correctWeapon(context, vessel, arm, given);
    }),

    when(VesselSet, check),
    when(Repaired, ({ fields = {}, ...rest }, context) => check({ ...rest, fields }, context)),
    when(WeaponChanged, check),
  ];
}
