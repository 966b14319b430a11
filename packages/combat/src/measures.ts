import { answer, combine, defineQuery, type Hook, type View } from 'enfilade/engine';
import { VesselsAsBuilt } from './built.ts';
import type { Vessel } from './forms.ts';
import { Facts, Sheet, VesselReport, type Boxes, type Fact, type StrengthKind } from './report.ts';
import { capitalised } from './words.ts';

/** A number about a vessel, for tables, plots, odds and captains alike. */
export interface VesselMeasure {
  readonly label: string;
  readonly value: number;
  /** What it counts, in the plural: `points`, `degrees`. Absent for a bare number. */
  readonly unit?: string | undefined;
  /** What it keeps besides its `value`, out of use but not lost. */
  readonly idle?: number | undefined;
  /** Its value at its best. */
  readonly max?: number | undefined;
  /** Present if more is better and harm wears it down. A heading or a Rating has none. */
  readonly strength?: StrengthKind | undefined;
}

/** Answer this to give a vessel a measure. Read them with `measuresOf`, which adds the sheet. */
export const VesselMeasures = defineQuery<Vessel, readonly VesselMeasure[]>(
  'vessel-measures',
  'Numbers about a vessel, each with a label, a unit and a maximum.',
).combinedBy(combine.list);

/** A vessel's hull is a measure under any ruleset. */
export const hullMeasure = answer(VesselMeasures, ({ id, hull }, view) => {
  if (hull === undefined) return undefined;
  const max = Math.max(hull, VesselsAsBuilt.of(view, id).hull ?? 0);
  return [{ label: 'hull', value: hull, unit: 'points', max, strength: 'hull' as const }];
});

/**
 * Gives a ruleset's measures once, for the report, the table of ships, plots and odds. One with a
 * `max` is a row of the sheet, which the losses in `lostAs` cross off. `hull` needs no mention.
 */
export function showMeasures(
  measure: (vessel: Vessel, view: View) => readonly (VesselMeasure & Pick<Boxes, 'lostAs'>)[],
): Hook[] {
  return [
    answer(VesselReport, (vessel, view) => ({
      ...(vessel.hull !== undefined && { hull: vessel.hull }),
      ...Object.fromEntries(measure(vessel, view).map(({ label, value }) => [label, value])),
    })),
    answer(VesselMeasures, (vessel, view) =>
      measure(vessel, view).filter(({ max }) => max === undefined),
    ),
    answer(Sheet, (vessel, view) =>
      measure(vessel, view).flatMap(({ value, max, unit, ...row }) =>
        max ? { ...row, left: value, of: max } : [],
      ),
    ),
  ];
}

function rowAsMeasure({ label, left, of, idle, strength = 'system' }: Boxes): VesselMeasure {
  const unit = strength === 'system' ? 'boxes' : 'points';
  return { label, value: left, unit, max: of, strength, ...(idle && { idle }) };
}

/** All of a vessel's measures: the modules' answers, then each row of its sheet. */
export function measuresOf({ get }: View, vessel: Vessel): VesselMeasure[] {
  const rows = get(Sheet, vessel).map(rowAsMeasure);
  const hasRow = ({ label, strength }: VesselMeasure): boolean =>
    rows.some((row) => row.label === label && row.strength === strength);
  return [...get(VesselMeasures, vessel).filter((measure) => !hasRow(measure)), ...rows];
}

/**
 * The damage that a vessel could still take, and could at its best: its defences, and its hull or
 * else its systems. A wreck may have some left, so look at `destroyed` too.
 */
export function strengthOf(view: View, vessel: Vessel): Pick<Boxes, 'left' | 'of' | 'idle'> {
  const measures = measuresOf(view, vessel);
  // Where there are hull points, lost boxes only repeat them.
  const inside = measures.some(({ strength }) => strength === 'hull') ? 'hull' : 'system';
  let [left, of, idle] = [0, 0, 0];
  for (const { strength, value, max = value, idle: kept = 0 } of measures) {
    if (strength !== 'defence' && strength !== inside) continue;
    left += value;
    of += max;
    idle += kept;
  }
  return { left, of, ...(idle && { idle }) };
}

function inWords({ label, value, unit, max }: VesselMeasure): Fact {
  const after = max === undefined ? (unit ? ` ${unit}` : '') : `/${max}`;
  return { label: capitalised(label), text: `${value}${after}` };
}

/** A vessel's columns in the table of ships: its facts, then each measure that no fact has the label of. */
export function factsOf({ get }: View, vessel: Vessel): Fact[] {
  const facts = get(Facts, vessel);
  const isWorded = ({ label }: Fact): boolean => facts.some((fact) => fact.label === label);
  const measures = get(VesselMeasures, vessel).map(inWords);
  return [...facts, ...measures.filter((measure) => !isWorded(measure))];
}
