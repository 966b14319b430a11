import {
  BuiltForm,
  entrywise,
  FULL_SENSOR_RATING,
  hyphenated,
  points,
  settled,
  SIZE_CLASS,
  SizeClass,
  VesselForm,
  type Vessel,
} from 'enfilade/combat';
import {
  defaulted,
  defineFields,
  described,
  listOf,
  optional,
  suggest,
  whole,
  readOnly,
  type Problem,
  type View,
} from 'enfilade/engine';
import * as z from 'zod/mini';
import { cellsOf, type Chart } from './chart.ts';
import { inFull, OTHER_CELLS, spelledOut, SYSTEMS, TRACKS, WEAPON_CELLS } from './names.ts';

/** The most that a vessel's sheet may hold. Each is well above real use. */
export const BOX_LIMITS = { grouping: 1000, groupings: 50, track: 100, vessel: 10_000 } as const;

const grouping = whole(0, BOX_LIMITS.grouping);
const boxes = z.union([grouping, readOnly(listOf(grouping, 0, BOX_LIMITS.groupings))], {
  error: `Give a whole number of boxes from 0 to ${BOX_LIMITS.grouping}, or a list of groupings such as [6, 6].`,
});

/** A value for each of some systems, however their names are typed. */
export function bySystem<Value extends z.ZodMiniType>(
  value: Value,
): z.ZodMiniRecord<z.ZodMiniString<string>, Value> {
  return z
    .record(z.string().check(z.meta({ examples: [...SYSTEMS] })), value)
    .check(({ value: written, issues }) => {
      const seen = new Set<string>();
      for (const key of Object.keys(written)) {
        const name = inFull(hyphenated(key));
        if (seen.size < seen.add(name).size) continue;
        const wayOut = value === (boxes as z.ZodMiniType) ? ', with its groupings as [6, 6]' : '';
        const message = `"${name}" is listed twice. List it once${wayOut}.`;
        issues.push({ code: 'custom', input: written, path: [key], message, continue: true });
      }
    }, z.overwrite(spelledOut));
}

const systems = bySystem(boxes);
const trackBoxes = readOnly(listOf(whole(0, 100), 1, BOX_LIMITS.track));

const track = (values: readonly number[]): z.ZodMiniDefault<typeof trackBoxes> =>
  defaulted(trackBoxes, values);

/** What the chart adds to a vessel. The sheet, and not these fields, says what is left. */
export const ChartFields = defineFields(VesselForm, {
  systems: entrywise(optional(systems, 'Boxes by name: a number, or a list of groupings.')),
  sensor: described(track([FULL_SENSOR_RATING, 6, 5, 3, 1, 0]), 'A track, best value first.'),
  scanner: described(track([0, 0, 1, 3, 5, 9]), 'A track, best value first.'),
  damageControl: described(track([4, 4, 2, 2, 2, 0]), 'A track, best value first.'),
});

/** What a vessel that starts damaged brings with it from an earlier battle. */
export const LostFields = defineFields(VesselForm, {
  lost: settled(optional(bySystem(points), "Where the report's count of lost boxes starts.")),
});

/** What the chart adds to a vessel's `built`. */
export const ChartBuiltFields = defineFields(BuiltForm, {
  systems: optional(systems, 'All of them, and not only those that are damaged.'),
  sensor: optional(trackBoxes),
  scanner: optional(trackBoxes),
  damageControl: optional(trackBoxes),
});

/** Whether damage to a vessel goes to the chart: by its size class, or else if it has `systems`. */
export function hasChart({ get }: View, vessel: Vessel): boolean {
  const sizeClass = get(SizeClass, vessel);
  if (sizeClass !== undefined) return sizeClass <= SIZE_CLASS.smallestShip;
  return vessel.hull === undefined || ChartFields.of(vessel).systems !== undefined;
}

/** The names that a vessel may list under `systems`, with this chart. */
function systemsIn(chart: Chart): string[] {
  const cells = Object.values(chart).flatMap(cellsOf);
  const named = cells.map(({ name }) => name).filter((name) => !OTHER_CELLS.includes(name));
  return [...new Set([...SYSTEMS, ...named])];
}

function wayOut(name: string, known: readonly string[]): string {
  const field = TRACKS.find(([each]) => each === name)?.[1];
  if (field) return `It is a track: give it as the ship's own field "${field}".`;
  if (WEAPON_CELLS.includes(name)) return `List each weapon under the ship's "weapons".`;
  return suggest(name, known);
}

/** What is wrong with a vessel's `systems`. */
export function systemProblems(vessel: Vessel, chart: Chart, own: readonly string[]): Problem[] {
  const { systems = {} } = ChartFields.of(vessel);
  const total = Object.values(systems)
    .flat()
    .reduce((sum, count) => sum + count, 0);
  if (total > BOX_LIMITS.vessel) {
    const message = `This is ${total} boxes, and a vessel may have at most ${BOX_LIMITS.vessel}.`;
    return [{ path: ['systems'], message }];
  }
  const unusual = Object.keys(systems).filter((name) => !SYSTEMS.includes(inFull(name)));
  const known = unusual.length ? [...systemsIn(chart), ...own] : [];
  return unusual
    .filter((name) => !known.includes(name))
    .map((name) => ({
      path: ['systems', name],
      message: `There is no system "${name}". ${wayOut(name, known)}`,
    }));
}
