import {
  Clock,
  counted,
  FireSealed,
  FireSettled,
  handleMove,
  isOver,
  LIMITS,
  MoveClock,
  offer,
  Ready,
  shipName,
  SimultaneousFire,
  Tick,
  TurnEnded,
} from 'enfilade/combat';
import {
  answer,
  defaulted,
  defineOrder,
  labelled,
  guard,
  handle,
  mention,
  optional,
  pace,
  provide,
  SideOf,
  whole,
  type Hook,
  type View,
} from 'enfilade/engine';
import { CircuitTiming } from 'enfilade/mechanics/electronic-warfare';
import * as z from 'zod/mini';
import { ImpulseEnded, OrdersOpened, RunBegan, UnitMoved } from './events.ts';
import { facing, hex } from './fields.ts';
import { CurrentImpulse, IMPULSES_IN_TURN, impulseVessel, nowIn } from './state.ts';
import { AfterFire, BeforeFire, MayPlace, ResolveFire } from './tokens.ts';

const SWITCH_IMPULSES = 8;

/** The `advance` order. */
export const Advance = defineOrder('advance', {
  about: 'Ends the impulse, or several, and resolves the fire of each.',
  clock: true,
  schema: labelled(
    z.strictObject({ impulses: defaulted(whole(1, LIMITS.ticksInOrder), 1) }),
    'End the impulse',
  ),
  tell: ({ impulses }) =>
    impulses === 1 ? 'The impulse ends.' : `${counted(impulses, 'impulse')} pass.`,
});

/** The `move` order. */
export const Move = defineOrder('move', {
  about: 'Places a unit. Whether the move is legal is for the players to say.',
  schema: z
    .strictObject({ ship: shipName, to: labelled(optional(hex), 'Hex'), facing: optional(facing) })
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

/** Impulse 2: why a unit may not move, if it may not. Only fire that its side knows of counts. */
export function cannotMove(view: View, ship: string): string | undefined {
  const { orders, fireOpened } = view.read(CurrentImpulse);
  if (fireOpened) return 'No unit may move once fire has been resolved in an impulse';
  const { side } = impulseVessel(view, ship);
  if (!orders.some(({ attack }) => view.get(SideOf, attack.ship) === side)) return undefined;
  return `${mention(ship)} may not move once ${side} has ordered fire in an impulse`;
}

/** Impulse 1 and 2: the clock and the map. */
export const clock: readonly Hook[] = [
  guard([ImpulseEnded, TurnEnded, OrdersOpened, RunBegan]),
  handle(Advance, function* ({ impulses }, context) {
    for (let done = 0; done < impulses && !isOver(context); done++) {
      pace(context, done, impulses);
      yield MoveClock();
    }
  }),

  provide(Tick, function* (_, view) {
    const { turn, impulse } = nowIn(view);
    const turnEnding = impulse === IMPULSES_IN_TURN;
    yield BeforeFire({ impulse });
    yield ResolveFire({ pulses: true });
    yield AfterFire({ impulse });
    yield FireSettled({ turnEnding });
    if (isOver(view)) return;
    yield ImpulseEnded({ turn, impulse });
    if (turnEnding) yield TurnEnded({ turn, called: 'Turn' });
  }),
  offer(Ready, 'impulses', () => [4, 8, IMPULSES_IN_TURN]),
  answer(SimultaneousFire, () => true as const),
  answer(FireSealed, (_, { read }) => read(CurrentImpulse).orders.length > 0 || undefined),

  handleMove(Move, ({ ship, ...order }, context) => {
    const unit = impulseVessel(context, ship);
    if (context.sender !== undefined) context.uphold([context.objection(MayPlace, unit)]);
    const reason = cannotMove(context, ship);
    if (reason) context.refuse(`${reason} (impulse 2). Give moves first, or advance.`);
    const { at, facing } = unit;
    const to = { at: order.to ?? at, facing: order.facing ?? facing };
    return UnitMoved({ ship, from: { at, facing }, to });
  }),

  answer(Clock, (_, view) => {
    const { turn, impulse } = nowIn(view);
    const label = `Turn ${turn}, impulse ${impulse}`;
    return { turn, moment: impulse, heading: label, label };
  }),
  answer(CircuitTiming, () => ({
    wait: SWITCH_IMPULSES,
    inTurn: IMPULSES_IN_TURN,
    called: 'impulse',
  })),
];
