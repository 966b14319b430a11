import {
  combine,
  defaulted,
  defineFields,
  defineForm,
  defineQuery,
  described,
  listOf,
  optional,
  prose,
  SetupForm,
  whole,
  type Frozen,
  type Problem,
} from 'enfilade/engine';
import * as z from 'zod/mini';
import { settled } from './changes.ts';
import { distinctIds, LIMITS, name, points, shipId, shipName, weaponName } from './schemas.ts';

/** A weapon. The ruleset adds its type and its figures. */
export const WeaponForm = defineForm('weapon', {
  id: name,
  destroyed: defaulted(z.boolean(), false),
});

/** The field `built` of a vessel. A module adds those of its fields that a vessel can lose. */
export const BuiltForm = defineForm('built', (form) => ({
  hull: optional(points),
  weapons: optional(listOf(form(WeaponForm), 0, LIMITS.weapons).check(distinctIds('weapon'))),
}));

/** A ship, a station or any other unit. The ruleset adds its position and its defences. */
export const VesselForm = defineForm('vessel', (form) => ({
  id: shipId,
  name: optional(name, 'Shown in place of its id. Orders use the id.'),
  side: name,
  notes: optional(prose.check(z.maxLength(LIMITS.notesLength)), 'Free text. No rule reads it.'),
  arrives: optional(whole(1, LIMITS.turns), 'The Round or turn at whose start it enters.'),
  destroyed: defaulted(z.boolean(), false),
  weapons: defaulted(listOf(form(WeaponForm), 0, LIMITS.weapons).check(distinctIds('weapon')), []),
  built: settled(
    optional(
      form(BuiltForm),
      'For a vessel that starts damaged: the fields that it was built with.',
    ),
  ),
}));

/** One vessel's part in a `fire` order or a salvo. */
export const AttackForm = defineForm('attack', {
  ship: shipName,
  weapons: described(
    z.union([z.literal('all'), listOf(weaponName, 1, LIMITS.weapons)], {
      error: 'Give a list of weapon ids, or "all".',
    }),
    'Weapon ids, or "all" for those that can fire at the target now.',
  ),
});

/** The field `ships` of the setup. */
export const Ships = defineFields(SetupForm, (form) => ({
  ships: listOf(form(VesselForm), 1, LIMITS.ships).check(distinctIds('ship')),
}));

/** What every weapon has. Read other fields with their module's `Fields.of`. */
export interface Weapon {
  readonly id: string;
  readonly type: string;
  readonly destroyed: boolean;
}

/** What every vessel has. Read other fields with their module's `Fields.of`. */
export interface Vessel<Arms extends Weapon = Weapon> {
  readonly id: string;
  readonly name?: string | undefined;
  readonly side: string;
  readonly notes?: string | undefined;
  /** Only on a vessel that is still to arrive. */
  readonly arrives?: number | undefined;
  readonly destroyed: boolean;
  /** It has left the battle, and is kept only for the report. */
  readonly withdrawn?: true;
  readonly surrendered?: true;
  /** Only its own side and the referee can see it. */
  readonly hidden?: true;
  /** Absent where a ruleset tracks damage some other way. */
  readonly hull?: number | undefined;
  readonly weapons: readonly Arms[];
}

/** Asked of each vessel of the setup, and of a vessel as a correction would leave it. */
export const VesselProblems = defineQuery<Vessel, readonly Problem[]>(
  'vessel-problems',
  'What is wrong with a vessel, beyond what its schema finds. Answer without reading state.',
).combinedBy(combine.list);

/** An attack as it was ordered. */
export type OrderedAttack = Frozen<{ ship: string; weapons: 'all' | string[] }>;
