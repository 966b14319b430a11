import {
  CourseAhead,
  defineFleet,
  defineShipState,
  handleMove,
  isPresent,
  MayMove,
  MomentEnding,
  named,
  offer,
  shipName,
  TurnEnded,
  vesselOf,
  Vessels,
  type VesselWith,
} from 'enfilade/combat';
import { answer, defineEvent, defineOrder, during, type View } from 'enfilade/engine';
import * as z from 'zod';
import { board, ShipFields, vector } from './ships.ts';

const plot = z.strictObject({
  ship: shipName,
  turn: z.int().min(-90).max(90).default(0).describe('Degrees to starboard.'),
  burn: z.int().min(0).default(0).describe('Thrust along the new heading.'),
});

export const Plot = defineOrder('plot', {
  about: "Plots a ship's move in secret, in place of any earlier plot.",
  schema: plot,
  units: ({ ship }) => [ship],
  tell: ({ ship }) => `${ship} plots its move.`,
});

export const Plotted = defineEvent('plotted', {
  schema: plot,
  tell: ({ ship, turn, burn }) => `${ship} plots a turn of ${turn}° and a burn of ${burn}.`,
});

export const Moved = defineEvent('moved', {
  schema: z.object({ ship: shipName, at: board.place, velocity: vector, heading: z.int() }),
  tell: ({ ship, at, heading }) => `${ship} comes to ${board.show(at)}, heading ${heading}°.`,
});

export const Fleet = defineFleet<VesselWith<typeof ShipFields>>((on) => [
  on(Moved, (fleet, { ship, ...move }) => Object.assign(named(fleet, ship), move)),
]);

const COAST = { turn: 0, burn: 0 };

export const Plots = defineShipState('plots', {
  initial: () => COAST,
  secret: true,
  reducers: (on) => [
    on(Plotted, (plots, { ship, ...plot }) => Object.assign(named(plots, ship), plot)),
    on(TurnEnded, (plots) => plots.forEach((plot) => Object.assign(plot, COAST))),
  ],
});

const toTenths = (marks: number): number => Math.round(marks * 10) / 10 + 0;

/** Drift 3: where a ship's plot and its inertia take it. */
function moveOf(view: View, ship: string): Parameters<typeof Moved>[0] {
  const vessel = vesselOf(view, ship, ShipFields);
  if (view.objection(MayMove, vessel))
    return { ship, at: vessel.at, velocity: [0, 0], heading: vessel.heading };
  const { turn, burn } = vessel.surrendered ? COAST : Plots.of(view, ship);
  const heading = (vessel.heading + turn + 360) % 360;
  const angle = (heading * Math.PI) / 180;
  const x = toTenths(vessel.velocity[0] + burn * Math.sin(angle));
  const y = toTenths(vessel.velocity[1] + burn * Math.cos(angle));
  return {
    ship,
    at: [toTenths(vessel.at[0] + x), toTenths(vessel.at[1] + y)],
    velocity: [x, y],
    heading,
  };
}

/** Drift 2 and 3. */
export const movement = [
  handleMove(Plot, (plot, context) => {
    const { id, side, thrust } = vesselOf(context, plot.ship, ShipFields);
    if (plot.burn > thrust) context.refuse(`${id} can burn at most ${thrust} (drift 2).`);
    context.keepSecret(side);
    return Plotted(plot);
  }),
  during(MomentEnding, (_, view) =>
    view
      .read(Vessels)
      .filter(isPresent)
      .map(({ id }) => Moved(moveOf(view, id))),
  ),

  answer(CourseAhead, ({ id }, view) => {
    const { at, heading } = moveOf(view, id);
    return [{ at: board.pointOf(at), heading }];
  }),
  offer(Plot, 'turn', () => [0, -45, 45, -90, 90]),
  offer(Plot, 'burn', ({ ship }) => ship && [ShipFields.of(ship).thrust, 0]),
];
