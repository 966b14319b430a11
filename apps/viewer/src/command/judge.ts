import { CourseAhead, VesselFigure, Vessels, type Pose } from 'enfilade/combat';
import { byId, seededDice } from 'enfilade/engine';
import type { Data, Failure, Live, Problem, Simulator, Trial, View } from 'enfilade/engine';
import { problemInWords } from '../forms/wording.ts';
import type { OrderKind } from './kinds.ts';
import type { Order } from './seat.ts';

/** Why the rules would refuse an order. */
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

/** Tries an order on dice that are not the battle's own. Nothing, if the rules refuse it. */
export function lookAhead(
  before: Simulator,
  { order, data }: Order,
  { sender, playedBy }: Live,
): { trial: Trial; rolled: boolean } | undefined {
  const parsed = before.prepare(order, data, sender, playedBy);
  const dice = seededDice('a look ahead');
  let rolled = false;
  const trial = before.trial((wanted) => {
    rolled = true;
    return dice(wanted);
  });
  return parsed.status !== 'parsed' || trial.send(parsed) ? undefined : { trial, rolled };
}

/** The battle after an order, if the rules allow it and it rolls no dice. */
function stateAfter(view: Live, order: string, data: Data): View | undefined {
  const ahead = lookAhead(view.simulator(), { order, data }, view);
  return ahead?.rolled ? undefined : ahead?.trial.state;
}

/** What an order is certain to do, as narration would tell it, or else in its quiet lines. */
export function certainEffects(view: Live, order: string, data: Data): string[] {
  const tried = stateAfter(view, order, data) && view.rehearseRaw(order, data);
  if (tried?.status !== 'allowed') return [];
  const lines = tried.result.flatMap((event) => view.tell(event));
  const aloud = lines.filter(({ tone }) => tone !== 'quiet');
  return (aloud.length ? aloud : lines).map(({ text }) => text);
}

/** A ship's place, and then those of its course. */
function posesOf(state: View, ship: string): Pose[] {
  const vessel = byId(state.read(Vessels), ship);
  const figure = vessel && state.get(VesselFigure, vessel);
  return figure ? [figure, ...(state.get(CourseAhead, vessel) ?? [])] : [];
}

/** The first place at which an order would take a ship off its course, or else its new heading. */
export function poseAfter(view: Live, order: string, data: Data, ship: string): Pose | undefined {
  const state = stateAfter(view, order, data);
  const [before, after] = [posesOf(view.state, ship), state ? posesOf(state, ship) : []];
  return (
    after.find(({ at }, step) => `${at}` !== `${before[step]?.at}`) ??
    after.find(({ heading }, step) => heading !== before[step]?.heading)
  );
}
