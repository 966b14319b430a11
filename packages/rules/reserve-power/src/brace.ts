import {
  anyCase,
  defineShipState,
  isFighting,
  knowsSecretsOf,
  LIMITS,
  named,
  offer,
  sheetPanel,
  shipName,
  Tactics,
  vesselOf,
  VesselSet,
} from 'enfilade/combat';
import {
  answer,
  defineEvent,
  defineOrder,
  described,
  handle,
  optional,
  say,
  secret,
  when,
  within,
  type Hook,
  type OrderOf,
} from 'enfilade/engine';
import { EnergyInHand } from 'enfilade/rules/energy';
import * as z from 'zod/mini';
import { servedVessel } from './served.ts';

const schema = z.strictObject({
  ship: shipName,
  when: described(
    anyCase(z.enum(['hit', 'breach', 'never'])),
    'hit meets every volley, and breach only what would get through the shield.',
  ),
  keep: optional(within(0, LIMITS.points), 'The charge to leave in the batteries. Left out, 0.'),
});

/** The `brace` order. */
export const Brace = defineOrder('brace', {
  about: 'Says, in secret and until replaced, when the batteries are to reinforce a shield.',
  schema,
  units: ({ ship }) => [ship],
  tell: ({ ship }) => `${ship} gives standing orders for its batteries.`,
});

/** How a ship is braced. */
type Bracing = Omit<OrderOf<typeof Brace>, 'ship'>;

const AGAINST = { hit: 'any hit', breach: 'a breach', never: 'nothing' };

/** To follow "braced against": `a breach, keeping 2 in its batteries`. */
export const showBracing = ({ when, keep }: Bracing): string =>
  `${AGAINST[when]}${keep && when !== 'never' ? `, keeping ${keep} in its batteries` : ''}`;

/** Logged for the ship's own side only, by `brace` and again if the ship changes sides. */
export const Braced = defineEvent('braced', {
  about: 'A ship has a new default for the choice "reinforce".',
  schema,
  tell: (braced) => say.note(`${braced.ship} is braced against ${showBracing(braced)}.`),
});

/** Each ship's last `brace`, and the number of its event. */
export const Braces = defineShipState<{ standing?: Bracing; event?: number }>('braces', {
  initial: () => ({}),
  secret: true,
  reducers: (on) => [
    on(Braced, (braces, { ship, ...standing }, event) => {
      Object.assign(named(braces, ship), { standing, event });
    }),
  ],
});

/** Reserve power 3: a `brace` stands across turns, until another replaces it. */
export const bracing: readonly Hook[] = [
  handle(Brace, (order, context) => {
    context.keepSecret(servedVessel(context, order.ship).side);
    return Braced(order);
  }),

  // A side that is given the ship never saw the order.
  when(VesselSet, ({ ship, fields }, view) => {
    const { standing } = Braces.of(view, ship);
    if (!standing || !('side' in fields)) return undefined;
    return secret(vesselOf(view, ship).side, Braced({ ship, ...standing }));
  }),

  sheetPanel('Reserve power', (vessel, view) => {
    const { standing } = Braces.of(view, vessel.id);
    const isShown = standing && knowsSecretsOf(view, vessel) && isFighting(vessel);
    return isShown ? [{ label: 'Braced against', value: showBracing(standing) }] : [];
  }),

  answer(Tactics, ({ vessel }, view) => {
    if (Braces.of(view, vessel.id).standing || !view.get(EnergyInHand, vessel)?.batteries) return;
    const data = { ship: vessel.id, when: 'breach' };
    return [{ order: Brace.id, data, reason: 'keeps its batteries for a breach' }];
  }),

  offer(Brace, 'keep', ({ ship, chosen }, view) => {
    const half = Math.floor(((ship && view.get(EnergyInHand, ship)?.batteries) ?? 0) / 2);
    return half && chosen.when !== 'never' ? [half] : [];
  }),
];
