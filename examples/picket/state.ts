import {
  defineFleet,
  EnginesLost,
  named,
  ShotFired,
  TurnEnded,
  type Source,
} from 'enfilade/combat';
import { defineState, type View } from 'enfilade/engine';
import { Sailed, ScreenDrained } from './events.ts';
import type { Ship } from './fields.ts';

export const Fleet = defineFleet<Ship>((on) => [
  on(Sailed, (fleet, { ship, to }) => (named(fleet, ship).at = to)),
  on(EnginesLost, (fleet, { ship }) => (named(fleet, ship).speed = 0)),
]);

interface TurnState {
  number: number;
  sailed: string[];
  fired: Source[];
  drains: { ship: string; amount: number }[];
}

const fresh = (number: number): TurnState => ({ number, sailed: [], fired: [], drains: [] });

/** What has been done in this turn. */
export const Turn = defineState<TurnState>('turn', {
  initial: () => fresh(1),
  reducers: (on) => [
    on(Sailed, ({ sailed }, { ship }) => sailed.push(ship)),
    on(ShotFired, ({ fired }, { ship, weapon }) => fired.push({ ship, weapon })),
    on(ScreenDrained, ({ drains }, drain) => drains.push({ ...drain })),
    on(TurnEnded, (turn) => Object.assign(turn, fresh(turn.number + 1))),
  ],
});

export const hasFired = ({ read }: View, ship: string, weapon: string): boolean =>
  read(Turn).fired.some((shot) => shot.ship === ship && shot.weapon === weapon);

export function screenLeft({ read }: View, { id, screen }: Ship): number {
  const drains = read(Turn).drains.filter(({ ship }) => ship === id);
  return drains.reduce((left, { amount }) => Math.max(0, left - amount), screen);
}
