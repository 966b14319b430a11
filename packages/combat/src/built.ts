import { type View } from 'enfilade/engine';
import * as z from 'zod/mini';
import { loadedFields, withFieldsOf } from './fields-of.ts';
import { BuiltForm, type Vessel } from './forms.ts';
import { defineShipState, type ShipState } from './ship-state.ts';

/** What every vessel was built with. */
export type Built = Pick<Vessel, 'hull' | 'weapons'>;

/** A vessel as it is written, with the values under its `built` in place of its present ones. */
export function asBuilt(vessel: Vessel): Vessel {
  const { built } = vessel as { built?: object };
  return built ? { ...vessel, ...built } : vessel;
}

const builtEntries = defineShipState<Vessel>('vessels-as-built', {
  initial: asBuilt,
  references: withFieldsOf(z.looseObject({}), 'vessel'),
  reducers: () => [],
});

/** Combat 6 and 7: every vessel as it was built. No loss or correction alters it. */
export const VesselsAsBuilt: ShipState<Vessel> = {
  ...builtEntries,
  // A revealed vessel shows what it was built with, but not where it entered.
  shownOf: (view, id) => ({ id, ...builtOf(view, id) }),
};

/** What a vessel was built with: those of its fields that are on `BuiltForm`. Read them with `Fields.of`. */
export function builtOf(view: View, id: string): Built {
  const fields = loadedFields(view, BuiltForm);
  const built = builtEntries.of(view, id);
  const lasting: Record<string, unknown> = {};
  for (const name in built) if (name in fields) lasting[name] = Reflect.get(built, name);
  return Object.assign(lasting, { weapons: built.weapons });
}
