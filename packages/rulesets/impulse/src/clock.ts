import {
  Clock,
  counted,
  MayChangeAgain,
  shipName,
  survivingVessel,
  TurnEnded,
} from 'enfilade/combat';
import {
  answer,
  defaulted,
  defineOrder,
  handle,
  optional,
  veto,
  whole,
  type Hook,
} from 'enfilade/engine';
import * as z from 'zod/mini';
import { ImpulseEnded, UnitMoved } from './events.ts';
import { facing, hex } from './fields.ts';
import { CurrentImpulse, IMPULSES_IN_TURN, impulseVessel } from './state.ts';
import { ResolveFire } from './tokens.ts';

const MOST_IMPULSES = 100 * IMPULSES_IN_TURN;
const IMPULSES_BETWEEN_CHANGES = 8;

/** The `advance` order. */
export const Advance = defineOrder('advance', {
  about: 'Ends the impulse, or several, and resolves the fire of each.',
  schema: z.strictObject({ impulses: defaulted(whole(1, MOST_IMPULSES), 1) }),
  tell: ({ impulses }) =>
    impulses === 1 ? 'The impulse ends.' : `${counted(impulses, 'impulse')} pass.`,
});

/** The `move` order. */
export const Move = defineOrder('move', {
  about: 'Places a unit. Whether the move is legal is for the players to say.',
  schema: z
    .strictObject({ ship: shipName, to: optional(hex), facing: optional(facing) })
    .check(
      z.refine(
        ({ to, facing }) => (to ?? facing) !== undefined,
        'This changes nothing. Give a hex as "to", a "facing" or both.',
      ),
    ),
  units: ({ ship }) => [ship],
  tell: ({ ship, to, facing }) =>
    to
      ? `${ship} moves to ${to}${facing ? `, facing ${facing}` : ''}.`
      : `${ship} turns to ${facing}.`,
});

/** Impulse 1 and 2: the clock and the map. */
export const clock: readonly Hook[] = [
  handle(Advance, function* ({ impulses }, { read }) {
    for (let left = impulses; left > 0; left--) {
      yield* ResolveFire({ pulses: true });
      const { turn, impulse } = read(CurrentImpulse).now;
      yield ImpulseEnded({ turn, impulse });
      if (impulse === IMPULSES_IN_TURN) yield TurnEnded({ turn, called: 'Turn' });
    }
  }),

  handle(Move, ({ ship, ...order }, context) => {
    survivingVessel(context, ship);
    // Any side may read this refusal, so it must not say whose order it was.
    if (context.read(CurrentImpulse).fireOrdered) {
      context.refuse(
        'No unit may move once fire has been ordered in an impulse (impulse 2). Give moves first, or advance.',
      );
    }
    const { at, facing } = impulseVessel(context, ship);
    const to = { at: order.to ?? at, facing: order.facing ?? facing };
    return UnitMoved({ ship, from: { at, facing }, to });
  }),

  answer(Clock, (_, { read }) => {
    const { turn, impulse } = read(CurrentImpulse).now;
    const label = `Turn ${turn}, impulse ${impulse}`;
    return { turn, moment: impulse, heading: label, label };
  }),
  veto(MayChangeAgain, ({ since = 1 }, { read }) => {
    const next = since + IMPULSES_BETWEEN_CHANGES;
    if (read(CurrentImpulse).now.impulse >= next) return undefined;
    const when = next > IMPULSES_IN_TURN ? 'the next turn' : `impulse ${next}`;
    return `That may be done once in ${IMPULSES_BETWEEN_CHANGES} impulses, so wait for ${when}.`;
  }),
];
