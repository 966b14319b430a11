import { CourseAhead, VesselFigure, Vessels, type Pose } from 'enfilade/combat';
import { byId, seededDice } from 'enfilade/engine';
import type { Data, Failure, Live, Problem, View } from 'enfilade/engine';
import { problemInWords } from '../forms/wording.ts';
import type { OrderKind } from './kinds.ts';

/** What the rules have against an order. */
export interface Objection {
  /** In the words of its form. */
  readonly reason: string;
  /** By the paths of the form's fields. */
  readonly problems: readonly Problem[];
}

export function objectionIn({ schema }: Pick<OrderKind, 'schema'>, failure: Failure): Objection {
  const problems =
    failure.status === 'invalid'
      ? failure.problems.map((each) => ({ ...each, path: each.path.slice(1) }))
      : [];
  const told = problems.length ? problems.slice(0, 3) : [{ path: [], message: failure.message }];
  return { reason: told.map((each) => problemInWords(schema, each)).join(' '), problems };
}

export function objectionTo(view: Live, kind: OrderKind, data: Data): Objection | undefined {
  const tried = view.rehearseRaw(kind.id, data);
  return tried.status === 'allowed' ? undefined : objectionIn(kind, tried);
}

function posesOf(state: View, ship: string): (Pose | undefined)[] {
  const vessel = byId(state.read(Vessels), ship);
  return vessel ? [state.get(VesselFigure, vessel), state.get(CourseAhead, vessel)?.at(-1)] : [];
}

/** Where an order would put a ship, at once or by its course, if it would change either. */
export function poseAfter(view: Live, order: string, data: Data, ship: string): Pose | undefined {
  const simulator = view.simulator();
  const parsed = simulator.prepare(order, data, view.sender);
  const trial = simulator.trial(seededDice('a look ahead'));
  if (parsed.status !== 'parsed' || trial.send(parsed)) return undefined;
  const before = posesOf(view.state, ship);
  const after = posesOf(trial.state, ship);
  const changed = after.map((pose, at) => JSON.stringify(pose) !== JSON.stringify(before[at]));
  // On a plane a new heading turns the ship at once, though it is the course that is chosen.
  const jumps = `${after[0]?.at}` !== `${before[0]?.at}`;
  if (!changed.includes(true)) return undefined;
  return jumps ? after[0] : (after[1] ?? after[0]);
}
