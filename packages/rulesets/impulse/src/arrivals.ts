import { defineShipState, named, VesselSet } from 'enfilade/combat';
import type { View } from 'enfilade/engine';
import { UnitMoved, UnitsStepped, type UnitStep } from './events.ts';
import { ImpulseVesselFields, type ImpulseVessel } from './fields.ts';
import { bearing, type Hex } from './hex.ts';

/** How a unit came to be in its hex. */
interface Arrival {
  id: string;
  at: Hex;
  /** Its own hex, if it was put there as it entered or by a correction. */
  from: Hex;
  /** Higher is later. Units that arrived together share it. */
  step: number;
}

/** Each unit's latest arrival. */
export const Arrivals = defineShipState<Omit<Arrival, 'id'>>('arrivals', {
  initial: (vessel) => {
    const { at } = ImpulseVesselFields.of(vessel);
    return { at, from: at, step: 0 };
  },
  reducers: (on) => [
    on.peek(UnitMoved, (arrivals, { ship, from, to }) =>
      arrive(arrivals, [{ ship, from: from.at, to: to.at }]),
    ),
    on.peek(UnitsStepped, (arrivals, { steps }) => arrive(arrivals, steps)),
    on(VesselSet, (arrivals, { ship, fields: { at } }) => {
      if (typeof at === 'string') arrive(arrivals, [{ ship, from: at, to: at }]);
    }),
  ],
});

function arrive(arrivals: Arrival[], together: readonly Omit<UnitStep, 'facing'>[]): void {
  if (!together.length) return;
  const latest = new Map<Hex, number>();
  for (const { to } of together) latest.set(to, 0);
  for (const { at, step } of arrivals) if (step > (latest.get(at) ?? step)) latest.set(at, step);
  for (const { ship, from, to } of together) {
    const last = named(arrivals, ship);
    if (last.at !== to) Object.assign(last, { at: to, from, step: (latest.get(to) ?? 0) + 1 });
  }
}

/**
 * Impulse 4: the bearing from which a firer's shots reach a target's shields. In one hex, the later
 * arrival counts as still standing where it came from, so there may be no bearing.
 */
export function bearingOfFire(
  { read }: View,
  firer: ImpulseVessel,
  target: ImpulseVessel,
): number | undefined {
  if (firer.at !== target.at) return bearing(target, firer.at);
  const [its, ours] = [named(read(Arrivals), firer.id), named(read(Arrivals), target.id)];
  const stood = (one: Arrival, other: Arrival): Hex => (one.step < other.step ? one.at : one.from);
  return bearing({ at: stood(ours, its), facing: target.facing }, stood(its, ours));
}
