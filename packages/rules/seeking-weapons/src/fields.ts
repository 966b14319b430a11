import { anyCase, WeaponForm, type Vessel, type Weapon } from 'enfilade/combat';
import { combine, defineFields, listOf, optional, whole, type Problem } from 'enfilade/engine';
import * as z from 'zod/mini';
import { RACKS, type SeekerType } from './tables.ts';
import { typeNamed, type Types } from './types.ts';

const FULL_ROUNDS = 12;

/** What `seeking-weapons` adds to a weapon. */
export const LauncherFields = defineFields(WeaponForm, (form) => ({
  rack: optional(anyCase(z.enum(['A', 'B', 'C'])), "A drone-rack's type. Left out, it is A."),
  drones: optional(
    z.readonly(listOf(typeNamed(form, 'drone'), 0, 100)),
    'What a drone-rack holds. Left out, it is full of type I.',
  ),
  droneSpeed: optional(
    z.literal([20, 32]),
    "The speed of a drone-rack's drones. Left out, it is each type's own.",
  ),
  warhead: optional(anyCase(typeNamed(form, 'plasma')), "A plasma's size. Left out, it is S."),
  rounds: optional(whole(0, 1000), `What an add holds. Left out, it is ${FULL_ROUNDS}.`),
}));

export const isRack = ({ type }: Weapon): boolean => type === 'drone-rack';
export const isTube = ({ type }: Weapon): boolean => type === 'plasma';
export const isAdd = ({ type }: Weapon): boolean => type === 'add';
export const isLauncher = (weapon: Weapon): boolean => isRack(weapon) || isTube(weapon);

export const rackOf = (weapon: Weapon): keyof typeof RACKS => LauncherFields.of(weapon).rack ?? 'A';
export const warheadOf = (weapon: Weapon): SeekerType => LauncherFields.of(weapon).warhead ?? 'S';

/** The rounds that an `add` has left. */
export const roundsOf = (weapon: Weapon): number => LauncherFields.of(weapon).rounds ?? FULL_ROUNDS;

/** The drones that a `drone-rack` has left, in the order that it launches them by default. */
export function dronesOf(weapon: Weapon): readonly SeekerType[] {
  return LauncherFields.of(weapon).drones ?? Array(RACKS[rackOf(weapon)].spaces).fill('I');
}

const BELONGS_TO = [
  ['rack', 'drone-rack'],
  ['drones', 'drone-rack'],
  ['droneSpeed', 'drone-rack'],
  ['warhead', 'plasma'],
  ['rounds', 'add'],
] as const;

function problemsOf(types: Types, weapon: Weapon, at: number): Problem[] {
  const fields = LauncherFields.of(weapon);
  const strays = BELONGS_TO.filter(
    ([field, type]) => fields[field] !== undefined && weapon.type !== type,
  );
  if (strays.length || !isRack(weapon)) {
    return strays.map(([field, type]) => ({
      path: ['weapons', at, field],
      message: `This is for the type ${type}, and ${weapon.id} is of the type ${weapon.type}. Leave it out.`,
    }));
  }
  const spaces = dronesOf(weapon).reduce((sum, type) => sum + (types.get(type)?.spaces ?? 0), 0);
  const room = RACKS[rackOf(weapon)].spaces;
  if (spaces <= room) return [];
  const message = `These take ${spaces} spaces, and a type ${rackOf(weapon)} rack has ${room} (seeking-weapons 2). Leave some out.`;
  return [{ path: ['weapons', at, 'drones'], message }];
}

/** Fields on the wrong type of weapon, and racks that are overfull. */
export function launcherProblems(types: Types, { weapons }: Vessel): Problem[] {
  return combine.list(weapons.map((weapon, at) => problemsOf(types, weapon, at)));
}
