import {
  counted,
  CourseAhead,
  enemiesOf,
  Facts,
  isFighting,
  listed,
  MapTies,
  MayLaunch,
  nameOf,
  offer,
  Readiness,
  Sheet,
  VesselReport,
  vesselsShown,
  WeaponNotes,
  WeaponReport,
  type Fact,
  type Vessel,
  type Weapon,
} from 'enfilade/combat';
import { answer, byId, type Hook, type View } from 'enfilade/engine';
import { hexPose, showInstant } from 'enfilade/rulesets/impulse';
import { Launch } from './events.ts';
import { dronesOf, isAdd, isLauncher, isRack, roundsOf } from './fields.ts';
import { courseOf } from './flight.ts';
import { launchesFrom, notReady } from './launch.ts';
import { isPastLaunching, keptUntil } from './lost-tubes.ts';
import { flightOf, flightUnderWay, isTorpedo, type Flight } from './state.ts';
import { seekerStrength } from './strength.ts';
import { figuresOf } from './types.ts';

function showHeld(view: View, vessel: Vessel, weapon: Weapon): string | [] {
  const until = keptUntil(view, vessel, weapon);
  if (until) return `${weapon.id}: lost, and may launch up to ${showInstant(until)}`;
  if (weapon.destroyed) return [];
  if (isAdd(weapon)) return `${weapon.id}: ${counted(roundsOf(weapon), 'round')}`;
  return isRack(weapon) ? `${weapon.id}: ${dronesOf(weapon).join(', ') || 'empty'}` : [];
}

function factsOfFlight(view: View, flight: Flight): Fact[] {
  const { called, plasma } = figuresOf(flight);
  const text = `${called} at ${nameOf(view, flight.target)}`;
  const strength = { label: 'Hull', text: String(seekerStrength(view, flight).total) };
  return [{ label: 'Seeking', text }, ...(plasma ? [strength] : [])];
}

/** What racks hold and what seekers are doing, for reports, tables, sheets and the map. */
export const report: readonly Hook[] = [
  answer(WeaponReport, (weapon) => {
    if (isAdd(weapon)) return { rounds: roundsOf(weapon) };
    return isRack(weapon) ? { drones: dronesOf(weapon) } : undefined;
  }),
  answer(VesselReport, (vessel, view) => {
    const flight = flightOf(view, vessel);
    if (!flight) return undefined;
    const { type: seeker, target } = flight;
    const hull = figuresOf(flight).plasma && { hull: seekerStrength(view, flight).total };
    return { seeker, target, ...hull };
  }),

  answer(Facts, (vessel, view) => {
    const flight = flightOf(view, vessel);
    if (flight) return flight.over ? undefined : factsOfFlight(view, flight);
    const text = vessel.weapons.flatMap((weapon) => showHeld(view, vessel, weapon)).join('; ');
    return text ? [{ label: 'Racks', text }] : undefined;
  }),
  answer(Sheet, (vessel, view) => {
    const flight = flightOf(view, vessel);
    if (!flight || !figuresOf(flight).plasma) return undefined;
    const { base, total: left } = seekerStrength(view, flight);
    return [{ label: 'hull', left, of: Math.max(base, left), strength: 'hull' as const }];
  }),
  answer(Readiness, (firer, view) => {
    const launchers = firer.weapons.filter(
      (weapon) => isLauncher(weapon) && !isPastLaunching(view, firer, weapon),
    );
    if (!launchers.length || !isFighting(firer)) return undefined;
    const enemies = enemiesOf(view, firer);
    const ready = launchers.filter((weapon) =>
      enemies.some((target) => !view.objection(MayLaunch, { firer, weapon, target })),
    );
    return ready.length ? `launch from ${listed(ready.map(({ id }) => id))}` : undefined;
  }),

  answer(MapTies, (_, view) =>
    vesselsShown(view).flatMap((vessel) => {
      const flight = flightUnderWay(view, vessel.id);
      if (!flight) return [];
      const { target } = flight;
      return { ship: vessel.id, target, kind: 'seeking' as const, label: figuresOf(flight).called };
    }),
  ),
  answer(CourseAhead, (vessel, view) => {
    const flight = flightUnderWay(view, vessel.id);
    if (!flight) return undefined;
    return courseOf(view, flight).map(({ to, facing, impulse }) => {
      return { ...hexPose({ at: to, facing }), label: `${impulse}` };
    });
  }),
  answer(WeaponNotes, ({ vessel, weapon }, view) =>
    isLauncher(weapon) && launchesFrom(view, vessel.id, weapon) ? { spent: 'launched' } : undefined,
  ),
  answer(
    WeaponNotes,
    ({ vessel, weapon }, view) => keptUntil(view, vessel, weapon) && { about: 'may still launch' },
  ),
];

/** The launches that are offered: at each enemy ship, and at the nearest enemy drone. */
export const candidates: readonly Hook[] = [
  offer(Launch, 'weapon', ({ ship }) => ship?.weapons.filter(isLauncher).map(({ id }) => id)),
  offer(Launch, 'target', ({ ship }, view) => {
    const launchers = ship?.weapons.filter(isLauncher);
    if (!ship || !launchers?.length) return ship && [];
    const enemies = enemiesOf(view, ship).filter((enemy) => !isTorpedo(view, enemy));
    // With no launcher ready, one target is enough to show why.
    if (launchers.every((weapon) => notReady({ firer: ship, weapon }, view)))
      return enemies.slice(0, 1).map(({ id }) => id);
    const drone = enemies.find((enemy) => flightOf(view, enemy));
    return enemies.filter((each) => each === drone || !flightOf(view, each)).map(({ id }) => id);
  }),
  offer(Launch, 'drone', ({ ship, chosen }) => {
    const weapon = ship && byId(ship.weapons, String(chosen.weapon));
    return weapon && isRack(weapon) ? [...new Set(dronesOf(weapon))].slice(1) : [];
  }),
  offer(Launch, 'facing', () => []),
];
