import {
  VesselDestroyed,
  VesselRestored,
  VesselSpent,
  VesselWithdrawn,
  type Vessel,
  type Weapon,
} from 'enfilade/combat';
import { byId, defineState, type Frozen, type PayloadOf, type View } from 'enfilade/engine';
import { ImpulseVessels, ShotJudged, UnitsStepped } from 'enfilade/rulesets/impulse';
import type { ImpulseVessel } from 'enfilade/rulesets/impulse';
import { PlasmaHit, SeekerHeldOff, SeekerLaunched, SeekerRetargeted } from './events.ts';
import { figuresOf } from './types.ts';

interface Progress {
  /** The seeker's. */
  id: string;
  flown: number;
  /** For plasma: the damage that it has taken in all. */
  damage: number;
  /** The numbers of the events that its hit follows from: its launch, new targets, and hits on it. */
  causes: number[];
  /** For a swordfish: present once its phaser has fired. */
  fired?: true;
  /** Present from when it is held off or changes target, until it or its target next steps. */
  poised?: true;
  over?: true;
}

type Entry = Omit<PayloadOf<typeof SeekerLaunched>, 'seeker'> & Progress;

/** A seeker's launch, and what has become of it since. */
export type Flight = Frozen<Entry>;

/** Every launch of the battle, oldest first. */
export const Flights = defineState<Entry[]>('flights', {
  initial: () => [],
  reducers: (on) => [
    on(SeekerLaunched, (flights, { seeker: id, ...launch }, event) =>
      flights.push({ id, ...launch, flown: 0, damage: 0, causes: [event] }),
    ),
    on.peek(UnitsStepped, (flights, { steps }) => {
      for (const { ship, carried } of steps) {
        const flight = byId(flights, ship);
        if (flight && !carried) flight.flown++;
      }
      for (const flight of flights) {
        if (flight.poised && steps.some(({ ship }) => ship === flight.id || ship === flight.target))
          delete flight.poised;
      }
    }),
    on(SeekerRetargeted, (flights, { seeker, target }, event) => {
      const flight = byId(flights, seeker);
      if (flight)
        Object.assign(flight, { target, poised: true, causes: [...flight.causes, event] });
    }),
    on(SeekerHeldOff, (flights, { seeker }) => mark(byId(flights, seeker), 'poised')),
    on(PlasmaHit, (flights, { ship, total }, event) => {
      const flight = byId(flights, ship);
      if (flight) Object.assign(flight, { damage: total, causes: [...flight.causes, event] });
    }),
    on.peek(ShotJudged, (flights, { ship }) => mark(byId(flights, ship), 'fired')),

    on.peek(VesselSpent, (flights, { ship }) => mark(byId(flights, ship), 'over')),
    on.peek(VesselDestroyed, (flights, { ship }) => mark(byId(flights, ship), 'over')),
    on(VesselWithdrawn, (flights, { ship }) => mark(byId(flights, ship), 'over')),
    on(VesselRestored, (flights, { ship }) => delete byId(flights, ship)?.over),
  ],
});

function mark(flight: Entry | undefined, flag: 'fired' | 'poised' | 'over'): void {
  if (flight) flight[flag] = true;
}

/** A unit's flight, if it is a seeker that was launched in this battle. */
export function flightOf({ read }: View, { id }: Pick<Vessel, 'id'>): Flight | undefined {
  return byId(read(Flights), id);
}

/** A seeker's flight, if it has neither hit nor gone. */
export function flightUnderWay(view: View, id: string): Flight | undefined {
  const flight = flightOf(view, { id });
  return flight?.over ? undefined : flight;
}

/** The seekers that have neither hit nor gone, oldest first. */
export const flying = ({ read }: View): Flight[] => read(Flights).filter(({ over }) => !over);

/** Most impulses have no seeker in them. */
export const anyFlying = ({ read }: View): boolean => read(Flights).some(({ over }) => !over);

const launchedBy = ({ read }: View, ship: string): Flight[] =>
  read(Flights).filter(({ launcher }) => launcher === ship);

/** What one of a ship's weapons has launched, oldest first. */
export function launchesOf({ derive }: View, ship: string, { id }: Weapon): Flight[] {
  return derive(launchedBy, ship).filter(({ weapon }) => weapon === id);
}

/** Whether a unit is a plasma torpedo. */
export function isTorpedo(view: View, vessel: Vessel): boolean {
  const flight = flightOf(view, vessel);
  return flight !== undefined && figuresOf(flight).plasma !== undefined;
}

/** A unit, unless it has vanished from this view. */
export const unitSeen = ({ read }: View, id: string): ImpulseVessel | undefined =>
  byId(read(ImpulseVessels), id);
