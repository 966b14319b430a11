import { counted, isFighting, offer, Vessels, type Vessel } from 'enfilade/combat';
import { answer, during, mention, veto, type Hook, type View } from 'enfilade/engine';
import {
  AboutToStep,
  enginesOf,
  FlightPlanForm,
  hexesFlown,
  limitSpeed,
  MayHaveSpeed,
  MovementOver,
  planOf,
  ResetCourse,
  SpeedChanges,
  TOP_SPEED,
  type FlightPlan,
  type SpeedLimit,
  type SpeedsByImpulse,
} from 'enfilade/rules/movement';
import { impulsesBetween, lastsTo, nowIn, showInstant } from 'enfilade/rulesets/impulse';
import { ChangeAnnounced } from './events.ts';
import { notServed, PlotFields } from './fields.ts';
import { Agendas, Histories } from './state.ts';

const [MOST_CHANGES, FIRST_CHANGE, LAST_CHANGE, APART] = [4, 4, 28, 8];
const [LEAST_DROP, LEAST_GAIN] = [4, 10];

/** A speed, and the impulse from which it is flown. */
type Leg = readonly [impulse: number, speed: number];

const legsOf = (changes: SpeedsByImpulse = {}): Leg[] =>
  Object.entries(changes).map(([impulse, speed]) => [Number(impulse), speed]);

/** The changes that a ship has still to make by this plan, as far as this view knows. */
export function changesToCome(view: View, vessel: Vessel, plan?: FlightPlan): Leg[] {
  const { changes } = PlotFields.of(plan ?? planOf(view, vessel));
  if (!changes || !isFighting(vessel) || Agendas.of(view, vessel.id).plot?.dropped) return [];
  return legsOf(changes).filter(([impulse]) => impulse >= nowIn(view).impulse);
}

/** Clauses 2 and 9: the most for a speed that starts on an impulse, after the legs plotted before. */
function limitOn(view: View, { id }: Vessel, impulse: number, before: readonly Leg[]): SpeedLimit {
  const { ended, halt } = Histories.of(view, id);
  if (halt && lastsTo(halt.until, { ...nowIn(view), impulse })) {
    const reason = `it is halted until ${showInstant(halt.until)} is over, and can only start again by a change after that (manoeuvres 9)`;
    return { most: 0, reason };
  }
  const lowest = Math.min(...ended.slice(impulse - 1), ...before.map(([, speed]) => speed));
  const gain = Math.max(lowest, LEAST_GAIN);
  const reason = `its lowest speed in the 32 impulses before is ${lowest}, and it may gain ${gain} on that (manoeuvres 2)`;
  return { most: lowest + gain, reason };
}

/** Clause 2: what holds for each change, and for a plot's steps. */
function topSpeed(view: View, vessel: Vessel): SpeedLimit {
  const engines = enginesOf(view, vessel);
  if (!engines) return { most: TOP_SPEED, reason: `the most is ${TOP_SPEED} (manoeuvres 2)` };
  const { warpLimit } = engines;
  const more = Math.min(1, engines.impulse);
  const reason = `its engines give ${warpLimit} from warp and ${more} from impulse (manoeuvres 2)`;
  return { most: warpLimit + more, reason };
}

/** Clauses 1 and 2: the least and the most that a change may go to. */
function rangeOn(
  view: View,
  vessel: Vessel,
  impulse: number,
  before: readonly Leg[],
): SpeedLimit & { least: number } {
  const was = before.at(-1)?.[1] ?? 0;
  const [limit, top] = [limitOn(view, vessel, impulse, before), topSpeed(view, vessel)];
  const least = Math.max(0, Math.min(Math.floor(was / 2), was - LEAST_DROP));
  return { least, ...(top.most < limit.most ? top : limit) };
}

/** Clauses 1 and 2: why a ship cannot fly these legs, of which the first is its opening speed. */
function flawIn(view: View, vessel: Vessel, legs: readonly Leg[]): string | undefined {
  const ship = mention(vessel.id);
  if (legs.length - 1 > MOST_CHANGES)
    return `${ship} plots ${legs.length - 1} changes, and may make ${MOST_CHANGES} in a turn (manoeuvres 1). Leave some out.`;

  for (const [at, [impulse, speed]] of legs.entries()) {
    const [last, was] = legs[at - 1] ?? [];
    if (last === undefined) continue;
    const cannot = `${ship} cannot change to speed ${speed} on impulse ${impulse}`;
    if (impulse < FIRST_CHANGE || impulse > LAST_CHANGE)
      return `${cannot} (manoeuvres 1). Choose an impulse from ${FIRST_CHANGE} to ${LAST_CHANGE}.`;
    if (at > 1 && impulse - last < APART)
      return `${cannot}: that is ${counted(impulse - last, 'impulse')} after its change on ${last} (manoeuvres 1). Put them ${APART} or more apart.`;
    if (speed === was) return `${cannot}: it is at ${was} already (manoeuvres 1). Leave that out.`;
    const { least, most, reason } = rangeOn(view, vessel, impulse, legs.slice(0, at));
    if (speed < least)
      return `${cannot}: one change takes ${was} down by half, or by ${LEAST_DROP} if that is more (manoeuvres 2). Plot ${least} or more.`;
    if (speed > most) return `${cannot}: ${reason}. Plot ${most ? `${most} or less` : 'it later'}.`;
  }

  const [steps, { most, reason }] = [hexesFlown(Object.fromEntries(legs)), topSpeed(view, vessel)];
  if (steps <= most) return undefined;
  return `${ship}'s plot comes to ${steps} steps: ${reason}. Plot ${steps - most} fewer.`;
}

/** Clauses 1 and 2. */
export const plots: readonly Hook[] = [
  ...limitSpeed((vessel, view) => (notServed(vessel) ? undefined : limitOn(view, vessel, 1, []))),
  veto(MayHaveSpeed, ({ vessel, speed, plan = {} }, view) => {
    const { changes } = PlotFields.of(plan);
    if (!changes) return undefined;
    return notServed(vessel) ?? flawIn(view, vessel, [[1, speed], ...legsOf(changes)]);
  }),

  // What is announced, or will follow a deceleration, is in every side's course ahead.
  answer(SpeedChanges, ({ vessel, plan }, view) => {
    const { nextSpeed, stopping } = Histories.of(view, vessel.id);
    const legs = changesToCome(view, vessel, plan);
    if (nextSpeed !== undefined) legs.push([nowIn(view).impulse + 1, nextSpeed]);
    if (!stopping) return legs.length ? Object.fromEntries(legs) : undefined;
    const flown = legs.filter(([impulse]) => impulse <= stopping.haltsOn);
    return Object.fromEntries([...flown, [stopping.haltsOn + 1, 0] as const]);
  }),

  during(MovementOver, ({ impulse: now }, view) => {
    if (!view.read(Agendas).some(({ plot }) => plot)) return undefined;
    return view.read(Vessels).flatMap((vessel) =>
      changesToCome(view, vessel)
        .filter(([impulse]) => impulse === now + 1)
        .map(([impulse, speed]) => {
          const { id: ship, plot } = Agendas.of(view, vessel.id);
          return ChangeAnnounced({ ship, impulse, speed }, plot?.event);
        }),
    );
  }),

  // Clause 9: a change to 0 sets the count to 0, and the next step is no slip.
  during(AboutToStep, (_, view) =>
    view
      .read(Histories)
      .filter(({ stopped }) => stopped && impulsesBetween(stopped, nowIn(view)) === 0)
      .map(({ id: ship }) => ResetCourse({ ship, zeroCount: true, barSlip: true })),
  ),

  // As fast and as slow as can be for the second half of the turn, or a start once a halt is over.
  offer(FlightPlanForm, 'changes', ({ ship, chosen }, view) => {
    const opening = chosen.to ?? chosen.speed;
    if (!ship || notServed(ship) || typeof opening !== 'number') return [];
    const halted = Histories.of(view, ship.id).halt?.until.impulse ?? 16;
    const impulse = Math.max(FIRST_CHANGE, halted + 1);
    const { least, most } = rangeOn(view, ship, impulse, [[1, opening]]);
    return [most, least].filter((speed) => speed !== opening).map((to) => ({ [impulse]: to }));
  }),
];
