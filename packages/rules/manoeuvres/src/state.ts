import {
  defineShipState,
  named,
  TurnEnded,
  VesselDestroyed,
  VesselSet,
  VesselSurrendered,
  VesselWithdrawn,
} from 'enfilade/combat';
import { byId, type On } from 'enfilade/engine';
import { FlightPlanned, MovementFields, SpeedChanged, SpeedFixed } from 'enfilade/rules/movement';
import {
  ImpulseEnded,
  IMPULSES_IN_TURN,
  instantAfter,
  lastsTo,
  type Instant,
} from 'enfilade/rulesets/impulse';
import {
  BrokeDown,
  ChangeAnnounced,
  DecelerationDeclared,
  DecelerationDirected,
  HetMade,
  isTurn,
  ManoeuvreDropped,
  ManoeuvreOrdered,
  ShipHalted,
  TacMade,
  type InPlace,
} from './events.ts';

/** Reducers for the ways in which a ship stops fighting. */
function onLeaving<Entry extends { id: string }>(
  on: On<Entry[]>,
  forget: (entry: Entry) => void,
): ReturnType<On<Entry[]>>[] {
  const leave = (entries: Entry[], { ship }: { readonly ship: string }): void =>
    forget(named(entries, ship));
  return [on(VesselDestroyed, leave), on(VesselWithdrawn, leave), on(VesselSurrendered, leave)];
}

/** What every side knows of a ship's manoeuvres. */
export interface History {
  speed: number;
  /** The speed that last ended each of impulses 1 to 32. */
  ended: number[];
  nextSpeed?: number;
  /** When a change or a halt last stopped it. */
  stopped?: Instant;
  stopping?: { haltsOn: number; event: number };
  /** Present until the halt's last impulse ends. */
  halt?: { until: Instant; by: 'breakdown' | 'deceleration' };
  lastHet?: Instant;
  lastTac?: Instant;
  breakdowns: number;
  /** The last impulse in which a breakdown bars its fire. */
  silentUntil?: Instant;
}

const alwaysAt = (speed: number): Pick<History, 'speed' | 'ended'> => ({
  speed,
  ended: Array<number>(IMPULSES_IN_TURN).fill(speed),
});

function forgetDeclared(history: History): void {
  delete history.nextSpeed;
  delete history.stopping;
}

export const Histories = defineShipState<History>('manoeuvre-histories', {
  initial: (vessel) => ({ ...alwaysAt(MovementFields.of(vessel).speed), breakdowns: 0 }),
  reducers: (on) => [
    on(SpeedFixed, (all, { ship, speed }) => (named(all, ship).speed = speed)),
    on(SpeedChanged, (all, { ship, speed }) => (named(all, ship).speed = speed)),
    on(ChangeAnnounced, (all, { ship, speed }) => (named(all, ship).nextSpeed = speed)),
    on(ImpulseEnded, (all, ended) => {
      const next = instantAfter(ended, 1);
      for (const history of all) {
        history.ended[ended.impulse - 1] = history.speed;
        if (history.nextSpeed === 0) history.stopped = { ...next };
        if (history.nextSpeed !== undefined) delete history.nextSpeed;
        if (history.halt && !lastsTo(history.halt.until, next)) delete history.halt;
      }
    }),

    on(HetMade, (all, { ship, at }) => (named(all, ship).lastHet = { ...at })),
    on(TacMade, (all, { ship, at }) => (named(all, ship).lastTac = { ...at })),
    on(BrokeDown, (all, { ship, silentUntil }) => {
      named(all, ship).breakdowns++;
      named(all, ship).silentUntil = { ...silentUntil };
    }),
    on(DecelerationDeclared, (all, { ship, haltsOn }, event) => {
      named(all, ship).stopping = { haltsOn, event };
    }),
    on(ShipHalted, (all, { ship, at, until, by }) => {
      forgetDeclared(named(all, ship));
      Object.assign(named(all, ship), { stopped: { ...at }, halt: { until: { ...until }, by } });
    }),
    ...onLeaving(on, forgetDeclared),

    // Clause 10.
    on(VesselSet, (all, { ship, fields: { speed } }) => {
      const history = byId(all, ship);
      if (!history || typeof speed !== 'number') return;
      forgetDeclared(Object.assign(history, alwaysAt(speed)));
      delete history.halt;
      delete history.stopped;
    }),
  ],
});

/** What a ship has been ordered to do, which only its own side knows. Each `event` is that of the order. */
export interface Agenda {
  /** This turn's flight plan, whose `changes` are kept by `movement`. */
  plot?: { event: number; dropped?: true };
  waiting?: InPlace & { event: number };
  /** The shield that its latest deceleration is to reinforce. */
  shield?: number;
}

function dropPlot(agenda: Agenda | undefined): void {
  if (agenda?.plot) agenda.plot.dropped = true;
}

function forgetWaiting(all: (Agenda & { id: string })[], { ship }: { ship: string }): void {
  delete named(all, ship).waiting;
}

export const Agendas = defineShipState<Agenda>('manoeuvre-intents', {
  initial: () => ({}),
  secret: true,
  reducers: (on) => [
    on(FlightPlanned, (all, { ship }, event) => (named(all, ship).plot = { event })),
    on(TurnEnded, (all) => all.forEach((agenda) => delete agenda.plot)),
    on(ShipHalted, (all, { ship }) => dropPlot(named(all, ship))),
    on(VesselSet, (all, { ship, fields }) => 'speed' in fields && dropPlot(byId(all, ship))),

    on(ManoeuvreOrdered, (all, { ship, ...way }, event) => {
      if (isTurn(way)) named(all, ship).waiting = { ...way, event };
      else forgetWaiting(all, { ship });
    }),
    on(ManoeuvreDropped, forgetWaiting),
    on(HetMade, forgetWaiting),
    on(TacMade, forgetWaiting),

    on(DecelerationDeclared, (all, { ship }) => delete named(all, ship).shield),
    on(DecelerationDirected, (all, { ship, shield }) => (named(all, ship).shield = shield)),
    ...onLeaving(on, (agenda) => {
      dropPlot(agenda);
      delete agenda.waiting;
    }),
  ],
});
