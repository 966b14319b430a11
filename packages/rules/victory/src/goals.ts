import {
  expectedVessels,
  GoalForm,
  listed,
  shipName,
  Vessels,
  type GoalKind,
} from 'enfilade/combat';
import {
  byId,
  optional,
  problemsIn,
  Speller,
  suggest,
  type Frozen,
  type Loading,
  type View,
} from 'enfilade/engine';
import * as z from 'zod/mini';
import { NEARLY, USUAL_GOALS } from './kinds.ts';

/** Options are read before the other modules are known, so their goals are checked by `sideGoalsOf`. */
export const writtenGoal = z
  .looseObject(
    Object.fromEntries(
      USUAL_GOALS.map(({ name, rule }) => [name, optional(shipName, rule.about)]),
    ) as Record<'destroy' | 'disable' | 'escape' | 'survive', z.ZodMiniOptional<typeof shipName>>,
  )
  .check(
    z.meta({ fieldsOf: [GoalForm.id] }),
    z.refine(
      (given) => Object.values(given).filter((value) => value !== undefined).length === 1,
      'A goal is one word, such as destroy, disable, escape or survive, with a ship. List each by itself, as in "[destroy: anvil, escape: tern]".',
    ),
  );

/** One of a side's goals, as it is written. */
export type Goal = Frozen<z.output<typeof writtenGoal>>;

type Rule = GoalKind['rule'];

/** One of a side's goals, with the rule that judges it. */
export interface SideGoal {
  readonly side: string;
  readonly kind: string;
  readonly rule: Rule;
  readonly value: unknown;
  /** The value again, if it names a ship. */
  readonly ship: string | undefined;
}

/** Stands in for a goal whose plugin a replay does not have. */
const UNKNOWN: Rule = { about: '', met: '', takes: z.unknown(), holds: () => undefined };

/** A side's goals, by the kinds that the battle's modules define. It rejects any that does not fit. */
export function sideGoalsOf(side: string, goals: readonly Goal[], loading: Loading): SideGoal[] {
  const { tokens, reject } = loading;
  // Of two kinds with one name, the form has the field of the one that holds in this battle.
  const fields = loading.fieldsOf(GoalForm);
  const kinds = tokens
    .filter((token): token is GoalKind => token.id === GoalForm.id && 'rule' in token)
    .filter(({ name, shape }) => shape[name] === fields[name]);
  const names = new Speller(kinds.map(({ name }) => name));
  return goals.map((written, at) => {
    const [typed = '', given] =
      Object.entries(written).find(([, each]) => each !== undefined) ?? [];
    // A file's reader knows the spelling of the usual goals alone.
    const kind = names.find(typed) ?? typed;
    const path = ['goals', side, at, typed];
    const { rule = UNKNOWN } = kinds.find(({ name }) => name === kind) ?? {};
    if (rule === UNKNOWN) reject(path, `There is no goal "${kind}". ${suggest(kind, names.words)}`);
    const schema = rule.takes ?? shipName;
    for (const { message } of problemsIn(schema, given)) reject(path, message);
    const value = schema.safeParse(given).data;
    return { side, kind, rule, value, ship: rule.takes ? undefined : String(value) };
  });
}

const isDue = (view: View, ship: string): boolean => !!byId(expectedVessels(view), ship);

/** Victory 2: whether a goal holds. There is no answer if this view does not show its ship. */
export function holds(view: View, goal: SideGoal, timeIsUp: boolean): boolean | undefined {
  const { side, rule, value, ship } = goal;
  if (rule.atEnd && !timeIsUp) return false;
  if (ship === undefined) return rule.holds(value, view, side);
  const vessel = byId(view.read(Vessels), ship);
  if (vessel) return rule.holds(vessel, view, side);
  if (isDue(view, ship)) return rule.beforeArrival ?? false;
  return view.viewer === undefined ? false : undefined;
}

/** How near a goal is to holding, from 0 to 1. One that can no longer hold is at 0. */
export function progressOf(view: View, goal: SideGoal, timeIsUp: boolean): number {
  if (holds(view, goal, timeIsUp)) return 1;
  const { side, rule, value, ship } = goal;
  const subject = ship === undefined ? value : byId(view.read(Vessels), ship);
  if (subject === undefined) return rule.beforeArrival && ship && isDue(view, ship) ? NEARLY : 0;
  return Math.min(NEARLY, Math.max(0, rule.progress?.(subject, view, side) ?? 0));
}

/** Every side reads this, so it tells nothing of a ship that one of them cannot see. */
export function showMet({ read }: View, goals: readonly SideGoal[]): string {
  const ships = goals.flatMap(({ ship }) =>
    ship === undefined ? [] : [byId(read(Vessels), ship)],
  );
  if (ships.some((ship) => !ship || ship.hidden)) return 'it has met its goals.';
  return `${listed(goals.map(({ value, rule }) => `${value} ${rule.met}`))}.`;
}
