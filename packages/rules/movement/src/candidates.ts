import { Add, offer, OrderToward } from 'enfilade/combat';
import { answer, type Hook } from 'enfilade/engine';
import { bearing, hexUnder, ImpulseVesselFields, offBow } from 'enfilade/rulesets/impulse';
import { turnModeAt } from './charts.ts';
import { Speed, Steer } from './events.ts';
import { turnRatingOf } from './fields.ts';
import { speedLimit, speedsAreFixed } from './speeds.ts';
import { speedOf } from './state.ts';

/** The values offered for `speed` and `add`, and the order drafted for a point of the map. */
export const candidates: readonly Hook[] = [
  // Flat out, as it is, stopped, and the fastest at each turn mode.
  offer(Speed, 'to', ({ ship }, view) => {
    if (!ship) return undefined;
    if (speedsAreFixed(view)) return [];
    const { most } = speedLimit(view, ship);
    const modeAt = (speed: number): number => turnModeAt(turnRatingOf(ship), speed);
    const slower = Array.from({ length: most }, (_, less) => most - 1 - less);
    const nimbler = slower.filter((speed) => modeAt(speed) < modeAt(speed + 1));
    return [most, Math.min(most, speedOf(view, ship)), 0, ...nimbler];
  }),

  // The schema's own example of a hex is off the map.
  offer(Add, 'at', () => ['0101']),

  // Within 30° of the bow a slip comes nearer than a turn would.
  answer(OrderToward, ({ vessel, to: point }) => {
    const to = hexUnder(point);
    if (to === undefined) return undefined;
    const degrees = bearing(ImpulseVesselFields.of(vessel), to) ?? 0;
    const hand = degrees <= 180 ? 'right' : 'left';
    const steering = offBow(degrees) <= 30 ? { slip: hand } : { turn: hand };
    return { order: Steer.id, data: { ship: vessel.id, ...(degrees > 0 && steering) } };
  }),
];
