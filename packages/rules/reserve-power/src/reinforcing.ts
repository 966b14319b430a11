import { isFighting, lessenVolley, shipName, type IncomingVolley } from 'enfilade/combat';
import {
  defineEvent,
  mention,
  optional,
  say,
  secret,
  type Context,
  type Hook,
  type Script,
} from 'enfilade/engine';
import { EnergyInHand, pay, reinforce } from 'enfilade/rules/energy';
import { impulseVessel, shieldsInForce } from 'enfilade/rulesets/impulse';
import * as z from 'zod/mini';
import { Braces, showBracing } from './brace.ts';

/** Logged, for the ship's own side only, before the payment and the volley that it meets. */
export const ReserveReinforced = defineEvent('reserve-reinforced', {
  about: "A ship's batteries buy reinforcement against a volley that is about to land.",
  schema: z.object({
    ship: shipName,
    shield: z.int(),
    /** What the reinforcement already there would leave of the volley. */
    threat: z.int(),
    points: z.int(),
    /** It is twice the points where the shield is down. */
    cost: z.int(),
    /** What the ship is braced against, if this is what that gives. */
    braced: optional(z.string()),
  }),
  // It may be the first event of a `damage` order, which every side must still see.
  incidental: true,
  tell: ({ ship, shield, threat, points, cost, braced }) => {
    const where = cost > points ? `pass shield ${shield}, which is down` : `reach shield ${shield}`;
    const why = braced ? ` It is braced against ${braced}.` : '';
    return say.note(
      `${ship} spends ${cost} from its batteries to stop ${points} of the ${threat} that would ${where}.${why}`,
    );
  },
});

/** So that a charge of 2.3, less 0.3 to keep, still buys 2. */
const ROUNDING = 1e-9;

function* offerReinforcement(volley: IncomingVolley, context: Context): Script<undefined> {
  const { ship, shield, total } = volley;
  // 1: not against enveloping or all-internal damage, which strike no one shield.
  if (typeof shield !== 'number') return;
  const vessel = impulseVessel(context, ship);
  const inHand = context.get(EnergyInHand, vessel);
  if (!inHand?.upkeepPaid || !isFighting(vessel)) return;

  // 1 and 2: a point costs 1, or 2 if the shield is down, and none is bought past the threat.
  const { batteries: charge, reinforcement } = inHand;
  const threat = total - (reinforcement.general ?? 0) - (reinforcement[shield] ?? 0);
  const strength = shieldsInForce(context, vessel)[shield - 1] ?? 0;
  const price = strength ? 1 : 2;
  const affordable = (points: number, keep = 0): number =>
    Math.max(0, Math.min(points, Math.floor((charge - keep) / price + ROUNDING)));
  const options = Array.from({ length: affordable(threat) + 1 }, (_, points) => points);

  // 3: the default is what the ship is braced against, as far as that leaves `keep` in the batteries.
  const { standing, event: ordered } = Braces.of(context, ship);
  const wanted = { never: 0, hit: threat, breach: threat - strength }[standing?.when ?? 'never'];
  const usual = affordable(wanted, standing?.keep);
  const label = `the points that ${mention(ship)}'s batteries buy, at ${price} each, against ${threat} damage on shield ${shield} (it ${strength ? `has ${strength}` : 'is down'})`;
  const points = context.choose(vessel, 'reinforce', options, usual, label);
  if (!points) return;

  // 2: a ship yet to allocate spends the charge carried over, and takes no defaults.
  const cost = points * price;
  const braced = standing && points === usual && { braced: showBracing(standing) };
  const bought = ReserveReinforced(
    { ship, shield, threat, points, cost, ...braced },
    braced ? ordered : undefined,
  );
  const cause = yield secret(vessel.side, bought);
  yield* pay(context, { vessel, cost, use: 'for reinforcement', carriedOver: true }, cause);
  yield* reinforce(context, { vessel, energy: cost, shield }, cause);
}

/** Reserve power 1 and 2. It lessens nothing itself: `energy` meets the hits with what is bought. */
export const reinforcing: Hook = lessenVolley(offerReinforcement);
