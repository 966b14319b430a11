import { asBuilt, combat, keyword, VesselProblems } from 'enfilade/combat';
import {
  answer,
  defaulted,
  defineRule,
  listOf,
  optional,
  suggest,
  readOnly,
  type Problem,
  type AnyRule,
} from 'enfilade/engine';
import * as z from 'zod/mini';
import { cellsOf, STANDARD_CHART, writtenChart, writtenRows, type Chart } from './chart.ts';
import { defender } from './defender.ts';
import { destroying } from './destroying.ts';
import {
  BoxesDestroyed,
  boxesLost,
  ControlLost,
  ControlRegained,
  namedBoxesLost,
  RowStruck,
} from './events.ts';
import { ChartBuiltFields, ChartFields, LostFields, systemProblems } from './fields.ts';
import { fromVersion1 } from './migration.ts';
import { inFull, OTHER_CELLS, SYSTEMS } from './names.ts';
import { placing } from './placing.ts';
import { presentation } from './presentation.ts';
import { ChartRepairFields, repair } from './repair.ts';
import { report } from './report.ts';
import { DamageSheets } from './state.ts';
import {
  AskDefender,
  ChartInForce,
  chartOf,
  ChooseBox,
  ChooseRow,
  DestroyBoxes,
  MayBreakLock,
  PlaceHit,
  RowAfterExcess,
  WalkRow,
} from './tokens.ts';

const definition = defineRule({
  id: 'damage-chart',
  version: '2.0.0',
  since: '0.1.0',
  marksUnits: true,
  migrations: [fromVersion1],
  about: "Places internal damage on a vessel's boxes, by 2d6 and a chart.",
  stage: 'core',
  requires: [combat],
  rolls: { chart: '2d6 for the row that internal damage goes to' },
  choices: { box: 'The weapon or the engine that a point takes, where several qualify' },
  options: z.strictObject({
    chart: optional(
      writtenChart,
      'Another chart: for each row from 2 to 12, its cells. A star marks once-only.',
    ),
    rows: optional(writtenRows, 'Rows that replace those of the chart.'),
    systems: defaulted(
      readOnly(listOf(keyword, 0, 100)),
      [],
      'Systems of your own, for cells and vessels to name.',
    ),
  }),
  // prettier-ignore
  defines: [
    ChartFields, DamageSheets, RowStruck, boxesLost, ControlLost, ChartInForce, MayBreakLock,
    ChartBuiltFields, LostFields, ChartRepairFields, ControlRegained,
    PlaceHit, ChooseRow, WalkRow, AskDefender, ChooseBox, RowAfterExcess,
    DestroyBoxes, BoxesDestroyed, namedBoxesLost,
  ],

  rules: (options, { reject }) => {
    for (const [at, name] of options.systems.entries()) {
      if (inFull(name) === name) continue;
      reject(
        ['systems', at],
        `"${name}" is short for "${inFull(name)}". Take it off this list, or give your own system another name.`,
      );
    }
    const known = [...SYSTEMS, ...OTHER_CELLS, ...options.systems];
    const chart: Record<string, Chart[number]> = { ...STANDARD_CHART };
    for (const option of ['chart', 'rows'] as const) {
      for (const [row, cells] of Object.entries(options[option] ?? {})) {
        if (!cells) continue;
        chart[row] = cells;
        for (const { name, column } of cellsOf(cells).filter(({ name }) => !known.includes(name))) {
          reject(
            [option, row, column],
            `There is no system "${name}". ${suggest(name, known)} To add one, list it in the option "systems".`,
          );
        }
      }
    }

    return [
      answer(ChartInForce, () => chart),
      answer(VesselProblems, (vessel, view) => {
        const problemsOf = (written: typeof vessel): Problem[] =>
          systemProblems(written, chartOf(view, vessel), options.systems);
        const problems = problemsOf(vessel);
        const built = asBuilt(vessel);
        if (problems.length || built === vessel) return problems;
        return problemsOf(built).map((each) => ({
          ...each,
          path: ['built', ...each.path],
        }));
      }),
      ...placing,
      destroying,
      ...defender,
      ...repair,
      ...report,
      presentation,
    ];
  },
});

/** The type of `damageChart`, by which a plugin's declaration file refers to it. */
export type DamageChartModule = typeof definition & AnyRule;

/** Places internal damage on a vessel's boxes, by 2d6 and a chart. It runs under either ruleset. */
export const damageChart: DamageChartModule = definition;
