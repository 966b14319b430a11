import {
  answer,
  folded,
  grouped,
  UnitNames,
  type Hook,
  type Loading,
  type View,
} from 'enfilade/engine';
import { VesselSet } from './events.ts';
import { Vessels } from './fleet.ts';
import { expectedVessels } from './roster.ts';
import { defineShipState, takeOut } from './ship-state.ts';

/** The names of the vessels that have one. A view keeps that of one that has vanished from it. */
export const ShipNames = defineShipState<{ name: string }>('ship-names', {
  initial: ({ name }) => (name === undefined ? undefined : { name }),
  reducers: (on) => [
    on(VesselSet, (names, { ship, fields: { name }, cleared }) => {
      if (name !== undefined || cleared?.includes('name')) takeOut(names, ship);
      if (typeof name === 'string') names.push({ id: ship, name });
    }),
  ],
});

/** Combat 1: a name stands for its id, and has the id beside it where two would be shown alike. */
function namesShown(view: View): Map<string, string> | undefined {
  const all = [...expectedVessels(view), ...view.read(ShipNames)];
  const names = new Map(all.flatMap(({ id, name }) => (name === undefined ? [] : [[id, name]])));
  if (!names.size) return undefined;
  const ids = new Set([...view.read(Vessels), ...all].map(({ id }) => id));
  const alike = grouped(ids, (id) => folded(names.get(id) ?? id));
  for (const [id, name] of names) {
    if (alike.get(folded(name))?.length !== 1) names.set(id, `${name} (${id})`);
  }
  return names;
}

/** What to call a unit on a sheet or a page: its name, or else its id. In narration, use `mention`. */
export const nameOf = ({ get }: View, id: string): string =>
  get(UnitNames, undefined)?.get(id) ?? id;

/** A replay that lacks its ruleset has no fleet, and shows ids. */
export const naming = ({ ownerOf }: Loading): Hook =>
  answer(UnitNames, (_, view) => (ownerOf(Vessels) ? namesShown(view) : undefined));
