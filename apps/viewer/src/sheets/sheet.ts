import {
  capitalised,
  Conditions,
  factsOf,
  Sheet,
  SheetPanels,
  VesselMeasures,
  WeaponNotes,
  type Boxes,
  type Fact,
  type MapArc,
  type Panel,
  type Vessel,
} from 'enfilade/combat';
import type { Snapshot } from 'enfilade/engine';

export interface WeaponRow {
  readonly id: string;
  readonly about: string;
  readonly status: 'ready' | 'spent' | 'lost';
  /** The status in a word. */
  readonly word: string;
}

/** A row that covers a part of its ship. */
export type Shield = Boxes & { readonly arc: MapArc };

/** All that a ship's sheet shows. */
export interface ShipSheet {
  /** Points that are drawn as bars, such as the hull. */
  readonly gauges: readonly Boxes[];
  readonly shields: readonly Shield[];
  readonly facts: readonly Fact[];
  readonly conditions: readonly string[];
  readonly panels: readonly Panel[];
  readonly systems: readonly Boxes[];
  readonly weapons: readonly WeaponRow[];
}

export function weaponRows({ get }: Snapshot, vessel: Vessel): WeaponRow[] {
  return vessel.weapons.map((weapon) => {
    const { id, type, destroyed } = weapon;
    const notes = get(WeaponNotes, { vessel, weapon });
    const about = [...new Set([type, ...notes.map((note) => note.about)])].filter(Boolean);
    const spent = notes.find((note) => note.spent)?.spent;
    const status = destroyed ? 'lost' : spent ? 'spent' : 'ready';
    return { id, about: about.join(', '), status, word: destroyed ? 'lost' : (spent ?? 'ready') };
  });
}

const isShield = (row: Boxes): row is Shield => row.arc !== undefined;

export const shieldsOf = ({ get }: Snapshot, vessel: Vessel): Shield[] =>
  get(Sheet, vessel).filter(isShield);

export function sheetOf(state: Snapshot, vessel: Vessel): ShipSheet {
  const written = state.get(Sheet, vessel);
  const measured = state
    .get(VesselMeasures, vessel)
    .filter(({ label, strength }) => strength && !written.some((row) => row.label === label))
    .map(({ label, value, max = value, strength }) => ({ label, left: value, of: max, strength }));
  const rows = [...measured, ...written].filter((row) => !isShield(row));
  const isSystem = ({ strength = 'system' }: Boxes): boolean => strength === 'system';
  // A fact with the same label as a measure only repeats it, and the measure is drawn instead.
  const drawn = rows.map(({ label }) => capitalised(label));
  return {
    gauges: rows.filter((row) => !isSystem(row)),
    shields: written.filter(isShield),
    facts: factsOf(state, vessel).filter(
      ({ label, summary }) => !summary && !drawn.includes(label),
    ),
    conditions: state.get(Conditions, vessel),
    panels: state.get(SheetPanels, vessel).filter(({ lines }) => lines.length),
    systems: rows.filter(isSystem),
    weapons: weaponRows(state, vessel),
  };
}
