import {
  Clock,
  combat,
  endsBattle,
  everyVessel,
  FireSealed,
  FireSettled,
  GoalForm,
  isOver,
  LIMITS,
  name,
  showEnding,
  sidesIn,
  SimultaneousFire,
  VesselLeft,
  VictoryProgress,
  type Ending,
} from 'enfilade/combat';
import {
  AfterOrder,
  answer,
  defaulted,
  defineEvent,
  defineRule,
  defineState,
  during,
  listOf,
  optional,
  OptionProblems,
  prose,
  suggest,
  whole,
  type Output,
  type Problem,
  type View,
} from 'enfilade/engine';
import * as z from 'zod/mini';
import { sideGoalsOf, writtenGoal } from './goals.ts';
import { anyShipLeft, judge, progressIn, wasLastOfSide, type Objectives } from './judgement.ts';
import { USUAL_GOALS } from './kinds.ts';

/** Logged once, as the battle ends. A rule of your own may emit it too. */
export const BattleEnded = defineEvent('battle-ended', {
  about: 'The battle is over. A `winner` of null is a draw.',
  schema: z.object({ winner: z.nullable(z.string()), reason: prose }),
  tell: showEnding,
});

const Result = defineState<{ ending?: Ending }>('victory', {
  initial: () => ({}),
  reducers: (on) => [on(BattleEnded, (result, ending) => (result.ending ??= ending))],
});

function problemsWith({ goals }: Objectives, view: View): Problem[] {
  const [sides, ships] = [sidesIn(view), everyVessel(view).map(({ id }) => id)];
  return [...goals].flatMap(([side, own]) => {
    if (!sides.includes(side)) {
      const message = `There is no side "${side}". ${suggest(side, sides)}`;
      return { path: ['goals', side], message };
    }
    return own.flatMap(({ kind, ship }, at) => {
      if (ship === undefined || ships.includes(ship)) return [];
      const message = `There is no ship "${ship}". ${suggest(ship, ships)}`;
      return { path: ['goals', side, at, kind], message };
    });
  });
}

/** Ends a battle: by the last side left, by goals, or when time is up. */
export const victory = defineRule({
  id: 'victory',
  version: '2.0.0',
  since: '0.2.0',
  marksUnits: true,
  migrations: [
    {
      from: '1.0.0',
      corrected:
        'The last side left wins only once no seeker is after it (C7.53). Under impulse a battle is also judged after steps and impacts, when a side gives up its last ship, and when every side is beaten.',
    },
  ],
  about: 'Ends the battle when one side is left, a side meets its goals, or time is up.',
  stage: 'late',
  ends: { lastTurn: 'turns' },
  requires: [combat],
  defines: [BattleEnded, Result, GoalForm, ...USUAL_GOALS],
  options: z.strictObject({
    goals: defaulted(
      z.record(name, listOf(writtenGoal, 1, LIMITS.ships)),
      {},
      'By side, a list of goals. It wins as soon as all of them hold.',
    ),
    turns: optional(whole(1, LIMITS.turns), 'The battle ends when this Round or turn does.'),
  }),

  rules: ({ goals, turns }, loading) => {
    const bySide = Object.entries(goals).map(
      ([side, list]) => [side, sideGoalsOf(side, list, loading)] as const,
    );
    const objectives = { goals: new Map(bySide), turns };
    const end = (view: View): Output => {
      const ending = judge(view, objectives);
      return ending && !isOver(view) ? BattleEnded(ending) : undefined;
    };

    return [
      // Victory 4. The last turn's last fire is judged once, together with the end of time.
      during(FireSettled, ({ turnEnding }, view) =>
        turnEnding && view.get(Clock, undefined)?.turn === turns ? undefined : end(view),
      ),
      during(VesselLeft, (ship, view) => {
        if (!view.get(SimultaneousFire, undefined) || view.get(FireSealed, undefined)) return;
        return wasLastOfSide(view, ship) ? end(view) : undefined;
      }),
      during(AfterOrder, ({ sealedTo }, view) => {
        // An ending would give a sealed order away.
        if (sealedTo !== undefined) return;
        const waitsForFire = view.get(SimultaneousFire, undefined) && anyShipLeft(view);
        return waitsForFire ? undefined : end(view);
      }),

      // Victory 5.
      ...endsBattle(({ read }) => read(Result).ending),
      answer(VictoryProgress, (_, view) => progressIn(view, objectives)),
      answer(OptionProblems, (_, view) => problemsWith(objectives, view)),
    ];
  },
});
