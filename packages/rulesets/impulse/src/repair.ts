import {
  builtOf,
  cutToBuilt,
  neverBuilt,
  points,
  RepairForm,
  Repairs,
  type Mending,
} from 'enfilade/combat';
import { answer, defineFields, optional, type Hook, type Problem } from 'enfilade/engine';
import * as z from 'zod/mini';
import { ImpulseVesselFields, isShielded } from './fields.ts';
import { shieldStrength } from './shields.ts';
import { impulseVessel } from './state.ts';

const some = optional(points);

/** What `impulse` adds to a `repair` order. */
export const ImpulseRepairFields = defineFields(RepairForm, {
  shields: optional(
    z.strictObject({ 1: some, 2: some, 3: some, 4: some, 5: some, 6: some }),
    'Points to give back, by shield, as in { 1: 4 }.',
  ),
});

/** Combat 7: shields come back. Armor is lost for good (impulse 7). */
export const repair: Hook = answer(Repairs, (order, view) => {
  const { ship } = order;
  const unit = impulseVessel(view, ship);
  let { shields } = unit;
  return Object.entries(ImpulseRepairFields.of(order).shields ?? {}).map(
    ([name, asked = 0]): Mending | Problem => {
      const shield = Number(name);
      const built = shieldStrength(ImpulseVesselFields.of(builtOf(view, ship)).shields, shield);
      if (!built || !isShielded(unit)) return neverBuilt(ship, `shield ${name}`, ['shields', name]);
      const left = shieldStrength(shields, shield);
      const amount = cutToBuilt(asked, left, built);
      shields = shields.with(shield - 1, left + amount);
      return { kind: 'shield', name, amount, fields: { shields } };
    },
  );
});
