import {
  defineFleet,
  defineShipState,
  EnginesLost,
  named,
  ShotFired,
  TurnEnded,
  vesselOf,
  type VesselWith,
} from 'enfilade/combat';
import type { View } from 'enfilade/engine';
import { Sailed, ScreenDrained } from './events.ts';
import { ShipFields } from './fields.ts';

export const Fleet = defineFleet<VesselWith<typeof ShipFields>>((on) => [
  on(Sailed, (fleet, { ship, to }) => (named(fleet, ship).at = to)),
  on(EnginesLost, (fleet, { ship }) => (named(fleet, ship).speed = 0)),
]);

const fresh = (): { sailed: boolean; fired: string[]; drained: number } => ({
  sailed: false,
  fired: [],
  drained: 0,
});

/** What each ship has done and suffered in this turn. */
export const Deeds = defineShipState('deeds', {
  initial: fresh,
  reducers: (on) => [
    on(Sailed, (ships, { ship }) => (named(ships, ship).sailed = true)),
    on(ShotFired, (ships, { ship, weapon }) => named(ships, ship).fired.push(weapon)),
    on(ScreenDrained, (ships, { ship, amount }) => (named(ships, ship).drained += amount)),
    on(TurnEnded, (ships) => ships.forEach((deeds) => Object.assign(deeds, fresh()))),
  ],
});

export const screenLeft = (view: View, ship: string): number =>
  Math.max(0, vesselOf(view, ship, ShipFields).screen - Deeds.of(view, ship).drained);
