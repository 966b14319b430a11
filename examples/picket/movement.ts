import {
  builtOf,
  Clock,
  counted,
  EnginesRestored,
  MayMove,
  MoveClock,
  offer,
  shipName,
  survivingVessel,
  Tick,
  TurnEnded,
  VesselSet,
} from 'enfilade/combat';
import { answer, defineOrder, handle, provide, when } from 'enfilade/engine';
import * as z from 'zod';
import { Sailed } from './events.ts';
import { ShipFields, square, squaresBetween } from './fields.ts';
import { Deeds, Turn } from './state.ts';

export const Sail = defineOrder('sail', {
  about: 'Moves a ship up to its speed, once a turn.',
  schema: z.strictObject({ ship: shipName, to: square }),
  units: ({ ship }) => [ship],
  tell: ({ ship }) => `${ship} gets under way.`,
});

export const EndTurn = defineOrder('end-turn', {
  about: 'Ends the turn. Guns reload, and screens come back.',
  clock: true,
  schema: z.strictObject({}),
  tell: () => 'The turn ends.',
});

/** Picket 2 and 5. */
export const movement = [
  handle(Sail, ({ ship, to }, context) => {
    const vessel = survivingVessel(context, ship);
    context.uphold([context.objection(MayMove, vessel)]);
    const { at, speed } = ShipFields.of(vessel);
    if (Deeds.of(context, ship).sailed) {
      context.refuse(`${ship} sails once a turn (picket 2). Wait for end-turn.`);
    }
    if (squaresBetween(at, to) > speed) {
      context.refuse(`${ship} sails at most ${counted(speed, 'square')} (picket 2).`);
    }
    return Sailed({ ship, to });
  }),
  when(EnginesRestored, ({ ship }, view) =>
    VesselSet({ ship, fields: { speed: ShipFields.of(builtOf(view, ship)).speed } }),
  ),
  offer(Sail, 'to', ({ ship }) => {
    if (!ship) return undefined;
    const { at, speed } = ShipFields.of(ship);
    const steps = [-speed, 0, speed];
    return steps.flatMap((across) => steps.map((down) => [at[0] + across, at[1] + down]));
  }),

  handle(EndTurn, () => MoveClock()),
  provide(Tick, function* (_, { read }) {
    yield TurnEnded({ turn: read(Turn).number, called: 'Turn' });
  }),
  answer(Clock, (_, { read }) => {
    const turn = read(Turn).number;
    return { turn, heading: `Turn ${turn}`, label: `Turn ${turn}` };
  }),
];
