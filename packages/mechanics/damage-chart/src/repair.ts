import {
  builtOf,
  cutToBuilt,
  EnginesRestored,
  hyphenated,
  neverBuilt,
  offer,
  points,
  Repaired,
  RepairForm,
  Repairs,
  vesselOf,
  type Mending,
} from 'enfilade/combat';
import {
  answer,
  byId,
  defineFields,
  optional,
  suggest,
  when,
  type Hook,
  type Problem,
  type View,
} from 'enfilade/engine';
import { ControlRegained } from './events.ts';
import { bySystem, ChartFields, hasChart } from './fields.ts';
import { CONTROLS, ENGINES, TRACKS, WEAPON_CELLS } from './names.ts';
import { boxesLeft, newSheet, sum } from './sheet.ts';
import { sheetOf } from './state.ts';

/** What the chart adds to a `repair` order. */
export const ChartRepairFields = defineFields(RepairForm, {
  systems: optional(bySystem(points), 'Boxes to give back, by system or track.'),
});

/** Combat 7: the first grouping is filled first. */
function repairSystem(
  name: string,
  asked: number,
  left: readonly number[],
  built: readonly number[],
): Mending {
  const amount = cutToBuilt(asked, sum(left), sum(built));
  const groupings = [...left];
  let spare = amount;
  for (const [at, full] of built.entries()) {
    const had = left[at] ?? 0;
    const given = cutToBuilt(spare, had, full);
    groupings[at] = had + given;
    spare -= given;
  }
  return { kind: 'box', name, amount, entries: { systems: { [name]: groupings } } };
}

function repairBoxes(view: View, ship: string, typed: string, asked: number): Mending | Problem {
  const sheet = sheetOf(view, ship);
  const built = newSheet(ChartFields.of(builtOf(view, ship)));
  const charted = hasChart(view, vesselOf(view, ship));
  const [name = typed, field] = TRACKS.find((names) => names.map(hyphenated).includes(typed)) ?? [];
  const rows = charted ? [...built.systems, ...built.tracks].filter(({ of }) => of > 0) : [];
  const row = byId(rows, name);
  if (!row) {
    const names = rows.map(({ id }) => id);
    const guess = names.length ? suggest(name, names) : undefined;
    const wayOut = WEAPON_CELLS.includes(name) ? 'Name each weapon under "weapons".' : guess;
    return neverBuilt(ship, `"${name}" box`, ['systems', typed], wayOut);
  }
  if (!field) return repairSystem(name, asked, byId(sheet.systems, name)?.left ?? [], row.left);

  // A track gets back the boxes that it lost last.
  const left = byId(sheet.tracks, name)?.left ?? [];
  const amount = cutToBuilt(asked, left.length, row.of);
  const gone = row.of - left.length;
  return {
    kind: 'box',
    name,
    amount,
    fields: { [field]: [...row.left.slice(gone - amount, gone), ...left] },
  };
}

/** Combat 7: boxes come back, and what followed from their loss ends. */
export const repair: readonly Hook[] = [
  answer(Repairs, (order, view) =>
    Object.entries(ChartRepairFields.of(order).systems ?? {}).map(([name, asked]) =>
      repairBoxes(view, order.ship, name, asked),
    ),
  ),

  offer(ChartRepairFields, 'systems', ({ ship }, view) => {
    if (!ship) return undefined;
    const sheet = sheetOf(view, ship.id);
    const { systems } = newSheet(ChartFields.of(builtOf(view, ship.id)));
    const lost = systems.map(({ id, of }) => [id, of - boxesLeft(sheet, id)] as const);
    return [Object.fromEntries(lost.filter(([, boxes]) => boxes > 0))];
  }),

  when(Repaired, ({ ship, kind, name = '', amount }, view) => {
    const sheet = sheetOf(view, ship);
    const isFirstOf = (systems: readonly string[]): boolean =>
      kind === 'box' &&
      systems.includes(name) &&
      sum(systems.map((system) => boxesLeft(sheet, system))) === amount;
    if (isFirstOf(ENGINES)) return EnginesRestored({ ship });
    return isFirstOf(CONTROLS) ? ControlRegained({ ship }) : undefined;
  }),
];
