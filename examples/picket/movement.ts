import {
  builtOf,
  EnginesRestored,
  handleMove,
  MayWithdraw,
  offer,
  shipName,
  vesselOf,
  VesselSet,
} from 'enfilade/combat';
import { defineOrder, veto, when } from 'enfilade/engine';
import * as z from 'zod';
import { Sailed } from './events.ts';
import { board, ShipFields } from './fields.ts';
import { Deeds } from './state.ts';

export const Sail = defineOrder('sail', {
  about: 'Moves a ship up to its speed, once a turn.',
  schema: z.strictObject({ ship: shipName, to: board.place }),
  units: ({ ship }) => [ship],
  tell: ({ ship }) => `${ship} gets under way.`,
});

/** Picket 2. */
export const movement = [
  handleMove(Sail, ({ ship, to }, context) => {
    const { at, speed } = vesselOf(context, ship, ShipFields);
    if (Deeds.of(context, ship).sailed) {
      context.refuse(`${ship} sails once a turn (picket 2). Wait for end-turn.`);
    }
    if (board.distance(at, to) > speed) {
      context.refuse(`${ship} sails at most ${board.showDistance(speed)} (picket 2).`);
    }
    return Sailed({ ship, to });
  }),
  when(EnginesRestored, ({ ship }, view) =>
    VesselSet({ ship, fields: { speed: ShipFields.of(builtOf(view, ship)).speed } }),
  ),
  veto(MayWithdraw, (ship) => (ShipFields.of(ship).speed ? undefined : `${ship.id} has no speed.`)),
  offer(Sail, 'to', ({ ship }) => {
    if (!ship) return undefined;
    const { at, speed } = ShipFields.of(ship);
    const steps = [-speed, 0, speed];
    return steps.flatMap((across) => steps.map((down) => [at[0] + across, at[1] + down]));
  }),
];
