import { orderedWeapon, survivingVessel, VesselProblems, WeaponChanged } from 'enfilade/combat';
import { answer, handle, mention, nearest, type Hook, type Script } from 'enfilade/engine';
import { spanVessel, SpanWeaponFields } from 'enfilade/rulesets/span';
import {
  BUMP_PERCENT,
  bumpableTypes,
  bumpClass,
  bumpedFigures,
  overload,
  type AddedTypes,
} from './pricing.ts';
import { BumpFields, CapacityFields, Refit, WeaponBumped } from './tokens.ts';

/** Clauses 3 and 4: why a type that is neither standard nor heavy cannot be bumped. */
function whyNot(type: string, added: AddedTypes): string {
  if (bumpClass(type) === 'barred') return `No ${type} can have autofire (autofire 3).`;
  const guess = nearest(type, bumpableTypes(added));
  const wayOut = guess ? `Did you mean "${guess}"? If not, add` : 'Add';
  return `The type "${type}" is neither standard nor heavy (autofire 4). ${wayOut} it to the option "standard" or "heavy".`;
}

/** What is wrong with a weapon that is written down as bumped already, if anything is. */
function falseClaim(weapon: object, added: AddedTypes): string | undefined {
  const { type } = SpanWeaponFields.of(weapon);
  if (!BumpFields.of(weapon).autofire || bumpableTypes(added).includes(type)) return undefined;
  return `${whyNot(type, added)} As it stands, this weapon must do without "autofire: true".`;
}

/** Clauses 1 to 5: how a weapon comes to be bumped. */
export const refitting = (added: AddedTypes): Hook[] => [
  handle(Refit, function* ({ ship, weapon: id }, context): Script {
    survivingVessel(context, ship);
    const vessel = spanVessel(context, ship);
    const weapon = orderedWeapon(context, vessel, id, ['weapon']);
    const refuse = (reason: string): never =>
      context.refuse(`${mention(ship)}'s ${id} cannot be bumped. ${reason}`);

    if (weapon.destroyed) context.moot(`${mention(ship)}'s ${id} is destroyed.`);
    if (BumpFields.of(weapon).autofire) refuse('It has autofire already (autofire 4).');
    const list = bumpClass(weapon.type, added);
    if (!list || list === 'barred') return refuse(whyNot(weapon.type, added));

    const percent = BUMP_PERCENT[list];
    const to = bumpedFigures(weapon, percent);
    const refitted = vessel.weapons.map((each) => (each.id === id ? to : each));
    const over = overload(CapacityFields.of(vessel).capacity ?? {}, vessel.weapons, refitted);
    if (over) {
      refuse(
        `The weapons would come to ${over.total} ${over.figure}, and ${mention(ship)} has capacity for ${over.limit} (autofire 5).`,
      );
    }

    const from = { tons: weapon.tons, cost: weapon.cost, power: weapon.power };
    const bumped = yield WeaponBumped({ ship, weapon: id, class: list, percent, from, to });
    yield WeaponChanged({ ship, weapon: id, fields: { autofire: true, ...to } }, bumped);
  }),

  answer(VesselProblems, ({ weapons }) =>
    weapons.flatMap((weapon, at) => {
      const message = falseClaim(weapon, added);
      return message ? { path: ['weapons', at, 'autofire'], message } : [];
    }),
  ),
];
