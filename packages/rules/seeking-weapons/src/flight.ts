import { MayMove, VesselSpent } from 'enfilade/combat';
import {
  during,
  mention,
  veto,
  when,
  type Context,
  type Hook,
  type Output,
  type Script,
  type View,
} from 'enfilade/engine';
import {
  AfterSteps,
  BeforeSteps,
  CarriedBy,
  hexAhead,
  stepsOn,
  type StepsMade,
} from 'enfilade/rules/movement';
import {
  bearing,
  IMPULSES_IN_TURN,
  impulsesBetween,
  impulseVessel,
  isShielded,
  nowIn,
  ownersChoice,
  shieldsFacing,
  shieldsOpenTo,
  UnitMoved,
  UnitsStepped,
  type ImpulseVessel,
  type Placement,
  type UnitStep,
} from 'enfilade/rulesets/impulse';
import { spendLost } from './ending.ts';
import { SeekerHeldOff } from './events.ts';
import { feedbackOf } from './feedback.ts';
import { pastGuiding } from './guidance.ts';
import { resolveImpacts, type Impact } from './impact.ts';
import { anyFlying, flying, unitSeen, type Flight } from './state.ts';
import { chooseTargets } from './targets.ts';
import { MaySeek, SeekerCourse } from './tokens.ts';
import { figuresOf } from './types.ts';

/** A seeker and its target, as they stand. */
interface Chase {
  readonly flight: Flight;
  readonly seeker: ImpulseVessel;
  readonly target: ImpulseVessel;
}

/** Those of these seekers that are free to step and to hit. */
function chases(view: View, flights: readonly Flight[]): Chase[] {
  const free: Chase[] = [];
  for (const flight of flights) {
    const seeker = unitSeen(view, flight.id);
    if (!seeker || view.objection(MaySeek, flight)) continue;
    free.push({ flight, seeker, target: impulseVessel(view, flight.target) });
  }
  return free;
}

/** Seeking-weapons 14: notes each seeker that is held in its target's hex, to hit once it is freed. */
function heldOff(view: View): Output {
  const notes: Output[] = [];
  for (const flight of flying(view)) {
    const { id: seeker, target, poised } = flight;
    if (poised || unitSeen(view, seeker)?.at !== unitSeen(view, target)?.at) continue;
    const held = view.objection(MaySeek, flight);
    if (held) notes.push(SeekerHeldOff({ seeker, target, reason: held.reason }));
  }
  return notes.length ? notes : undefined;
}

/** Seeking-weapons 4 and 14: those launched, freed or retargeted in their targets' hexes strike as fire would. */
function pointBlankImpacts(context: Context): Impact[] {
  const now = nowIn(context);
  const due = flying(context).filter(
    ({ poised, pointBlank, launched }) =>
      poised || (pointBlank && impulsesBetween(launched, now) === 1),
  );
  if (!due.length) return [];
  const chosen = new Map<string, number | undefined>();
  return chases(context, due).flatMap(({ flight, seeker, target }) => {
    if (seeker.at !== target.at) return [];
    const launcher = flight.poised ? undefined : unitSeen(context, flight.launcher);
    const firer = launcher?.at === seeker.at && !launcher.hidden ? launcher : seeker;
    const pair = JSON.stringify([firer.id, target.id]);
    if (!chosen.has(pair) && !figuresOf(flight).swordfish) {
      const open = shieldsOpenTo(context, firer, target);
      chosen.set(pair, open.length > 1 ? ownersChoice(context, { firer, target }, open) : open[0]);
    }
    const feedback = feedbackOf(context, flight, target);
    return { seeker: flight.id, shield: chosen.get(pair), feedback };
  });
}

/** What the seekers do in one impulse. */
interface Moves {
  readonly steps: UnitStep[];
  readonly offMap: string[];
  /** By seeker: the bearing, from its target, at which it hits. */
  readonly hits: Map<string, number | undefined>;
}

/** Seeking-weapons 3 and 4: the seekers' steps, oldest first, after those of all other units. */
function plot(
  view: View,
  all: readonly Chase[],
  impulse: number,
  others: readonly UnitStep[],
): Moves {
  const { steps, offMap, hits }: Moves = { steps: [], offMap: [], hits: new Map() };
  const places = new Map<string, Placement>();
  const placeOf = (unit: ImpulseVessel): Placement => places.get(unit.id) ?? unit;

  function runIntoSeekers({ ship, from, to, facing }: UnitStep): void {
    for (const { seeker, target } of all) {
      if (target.id !== ship || placeOf(seeker).at !== to || hits.has(seeker.id)) continue;
      hits.set(seeker.id, bearing({ at: from, facing }, to));
    }
  }

  others.forEach(runIntoSeekers);
  for (const { flight, seeker, target } of all) {
    const { id: ship, at: from } = seeker;
    if (hits.has(ship) || !stepsOn(flight.speed, impulse)) continue;
    if (view.objection(MayMove, seeker)) continue;
    const quarry = placeOf(target);
    const facing = view.get(SeekerCourse, { flight, seeker, target: quarry }) ?? seeker.facing;
    const to = hexAhead(view, { at: from, facing });
    if (!to) {
      offMap.push(ship);
      continue;
    }
    const step = { ship, from, to, facing };
    steps.push(step);
    places.set(ship, { at: to, facing });
    if (to === quarry.at) hits.set(ship, bearing(quarry, from));
    runIntoSeekers(step);
  }
  return { steps, offMap, hits };
}

/** The steps that a seeker will take in the rest of this turn, if its target stays where it is. */
export function courseOf(view: View, flight: Flight): (UnitStep & { impulse: number })[] {
  const seeker = unitSeen(view, flight.id);
  const target = unitSeen(view, flight.target);
  if (!seeker || !target || view.objection(MaySeek, flight)) return [];
  const course = [];
  let chase = { flight, seeker, target };
  const now = nowIn(view);
  for (let impulse = now.impulse + 1; impulse <= IMPULSES_IN_TURN; impulse++) {
    if (chase.seeker.at === target.at) break;
    const [step] = plot(view, [chase], impulse, []).steps;
    if (!step) continue;
    course.push({ ...step, impulse });
    chase = {
      flight: { ...flight, flown: chase.flight.flown + 1 },
      seeker: { ...seeker, at: step.to, facing: step.facing },
      target,
    };
  }
  return course;
}

/** Seeking-weapons 4 and 14: before any unit steps. */
function* strikeAtOnce(context: Context): Script {
  yield* chooseTargets(context, flying(context));
  yield heldOff(context);
  const impacts = pointBlankImpacts(context);
  if (impacts.length) yield* resolveImpacts(context, impacts, 'launch hex');
}

/** Seeking-weapons 3 to 6: after all other units have stepped. */
function* stepAndStrike(context: Context, { impulse, steps: others, event }: StepsMade): Script {
  const all = chases(context, flying(context));
  const { steps, offMap, hits } = plot(context, all, impulse, others);
  const cause = steps.length ? yield UnitsStepped({ steps }) : event;
  for (const ship of offMap) {
    if (!impulseVessel(context, ship).destroyed) {
      yield VesselSpent({ ship, reason: 'it has flown off the map' });
    }
  }
  if (steps.length) yield* spendLost(context, flying(context), cause);

  const impacts = all
    .filter(({ seeker: { id } }) => hits.has(id) && !impulseVessel(context, id).destroyed)
    .map(({ seeker: { id }, target }): Impact => {
      const [shield] = isShielded(target) ? shieldsFacing(hits.get(id)) : [];
      return { seeker: id, shield, cause: steps.some(({ ship }) => ship === id) ? cause : event };
    });
  if (impacts.length) yield* resolveImpacts(context, impacts, 'steps');
  yield* spendLost(context, flying(context), cause, pastGuiding);
  yield heldOff(context);
}

/** Seeking-weapons 3 to 6: seekers step and hit as each impulse begins. */
export const flight: readonly Hook[] = [
  during(BeforeSteps, (_, context) => (anyFlying(context) ? strikeAtOnce(context) : undefined)),
  veto(MaySeek, ({ id }, view) => {
    const seeker = unitSeen(view, id);
    const carrier = seeker && view.get(CarriedBy, seeker);
    return carrier && `${mention(carrier)} holds it.`;
  }),
  when(UnitMoved, (_, view) => heldOff(view)),
  during(AfterSteps, (made, context) =>
    anyFlying(context) ? stepAndStrike(context, made) : undefined,
  ),
];
