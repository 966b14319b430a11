import { defineOrder, type Context, type OrderOf, type Script } from 'enfilade/engine';
import { VesselDestroyed, VesselRestored, VesselSet } from './events.ts';
import { orderedVessel } from './fleet.ts';
import { AttackForm, VesselForm, VesselProblems } from './forms.ts';
import { shipName } from './schemas.ts';

/** Each ruleset handles this in its own way. */
export const Fire = defineOrder('fire', {
  about: "Fires some of a vessel's weapons at one target.",
  schema: (form) => form(AttackForm, { target: shipName }),
  units: ({ ship }) => [ship],
  tell: ({ ship, target }) => `${ship} fires at ${target}.`,
});

/** The `set` order. */
export const Correction = defineOrder('set', {
  about: "The referee's correction: replaces whole fields of a vessel, even a destroyed one.",
  schema: (form) => form.changes(VesselForm, { ship: shipName }),
  tell: ({ ship }) => `The referee corrects ${ship}.`,
});

/** A correction of `hull` also settles whether the vessel is destroyed. */
export function* correct(order: OrderOf<typeof Correction>, context: Context): Script {
  const { ship, destroyed, ...fields } = order;
  const vessel = orderedVessel(context, ship, ['ship']);
  if (Object.keys(order).length === 1) {
    context.invalid('This changes nothing. Add the fields to replace, as in "hull: 20".');
  }
  const gone = destroyed ?? (fields.hull === undefined ? vessel.destroyed : fields.hull === 0);
  if (!gone && (fields.hull ?? vessel.hull) === 0) {
    context.invalid('A vessel with no hull stays destroyed. Set its "hull" too.', ['destroyed']);
  }
  const [problem] = context.ask(VesselProblems, { ...vessel, ...fields }).flat();
  if (problem) context.invalid(problem.message, problem.path);

  const cause = Object.keys(fields).length ? yield VesselSet({ ship, fields }) : undefined;
  if (gone !== vessel.destroyed) yield (gone ? VesselDestroyed : VesselRestored)({ ship }, cause);
}
