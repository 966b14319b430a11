import {
  defineFleet,
  defineShipState,
  EnginesLost,
  named,
  ShotFired,
  TurnEnded,
} from 'enfilade/combat';
import { defineState, type View } from 'enfilade/engine';
import { Sailed, ScreenDrained } from './events.ts';
import type { Ship } from './fields.ts';

export const Fleet = defineFleet<Ship>((on) => [
  on(Sailed, (fleet, { ship, to }) => (named(fleet, ship).at = to)),
  on(EnginesLost, (fleet, { ship }) => (named(fleet, ship).speed = 0)),
]);

export const Turn = defineState('turn', {
  initial: () => ({ number: 1 }),
  reducers: (on) => [on(TurnEnded, (turn) => turn.number++)],
});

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

export const hasFired = (view: View, ship: string, weapon: string): boolean =>
  Deeds.of(view, ship).fired.includes(weapon);

export const screenLeft = (view: View, { id, screen }: Ship): number =>
  Math.max(0, screen - Deeds.of(view, id).drained);
