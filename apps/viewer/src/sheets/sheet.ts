import {
  Conditions,
  factsOf,
  measuresOf,
  Sheet,
  type Boxes,
  type Fact,
  type Vessel,
} from 'enfilade/combat';
import type { Frozen, Snapshot } from 'enfilade/engine';
import { EwSettings, ewOf } from 'enfilade/mechanics/electronic-warfare';
import { gunnerOf, Gunners, type Lock } from 'enfilade/rules/selective-targetting';
import { ImpulseWeaponFields, reloadsUntil } from 'enfilade/rulesets/impulse';
import { activityOf, SpanWeaponFields } from 'enfilade/rulesets/span';
import { keeps, shieldsOf, surfaceOf, type Strength } from '../map/board.ts';
import { shieldRow } from '../story/harm.ts';

export interface WeaponRow {
  readonly id: string;
  readonly about: string;
  readonly status: 'ready' | 'fired' | 'lost';
}

/** All that a ship's sheet shows. */
export interface ShipSheet {
  readonly hull: Strength | undefined;
  readonly shields: readonly Strength[];
  readonly facts: readonly Fact[];
  readonly conditions: readonly string[];
  readonly systems: readonly Boxes[];
  readonly weapons: readonly WeaponRow[];
  readonly locks: readonly Frozen<Lock>[];
}

export function weaponRows(state: Snapshot, { id: ship, weapons }: Vessel): WeaponRow[] {
  const onPlane = surfaceOf(state) === 'plane';
  return weapons.map((weapon) => {
    const { id, type, destroyed } = weapon;
    const fired = onPlane
      ? activityOf(state, ship).fired.some((shot) => shot.weapon === id)
      : reloadsUntil(state, ship, id);
    const bears = onPlane
      ? SpanWeaponFields.of(weapon).mount
      : ImpulseWeaponFields.of(weapon).arcs?.join('+');
    const about = bears && bears !== type ? `${type}, ${bears}` : type;
    return { id, about, status: destroyed ? 'lost' : fired ? 'fired' : 'ready' };
  });
}

function warfareOf(state: Snapshot, ship: string): Fact[] {
  if (!keeps(state, EwSettings)) return [];
  const { ecm, eccm } = ewOf(state, ship);
  return [{ label: 'ECM/ECCM', text: `${ecm}/${eccm}` }];
}

/** The columns that the sheet draws as gauges instead. */
const DRAWN = ['Hull', 'Shields'];

export function sheetOf(state: Snapshot, vessel: Vessel): ShipSheet {
  const { id } = vessel;
  const hull = measuresOf(state, vessel).find(
    ({ label, strength }) => label === 'hull' && strength === 'hull',
  );
  const shields = shieldsOf(state, id);
  const gauges = ['hull', ...shields.map((_, at) => shieldRow(at + 1))];
  return {
    hull: hull && { left: hull.value, of: hull.max ?? hull.value },
    shields,
    facts: [
      ...factsOf(state, vessel).filter(({ label }) => !DRAWN.includes(label)),
      ...warfareOf(state, id),
    ],
    conditions: state.get(Conditions, vessel),
    systems: state
      .get(Sheet, vessel)
      .filter(({ label, strength }) => !(strength && gauges.includes(label))),
    weapons: weaponRows(state, vessel),
    locks: keeps(state, Gunners) ? gunnerOf(state, id).locks : [],
  };
}
