import { named, VesselSpent, type Source } from 'enfilade/combat';
import { byId, grouped, mention, type Context, type Script, type View } from 'enfilade/engine';
import { ewOf, shiftFor } from 'enfilade/mechanics/electronic-warfare';
import {
  impulseVessel,
  landBlows,
  nowIn,
  shieldBearing,
  showInstant,
} from 'enfilade/rulesets/impulse';
import { SeekerStruck } from './events.ts';
import { feedBack, type Feedback, type WarheadHit } from './feedback.ts';
import { Flights, unitSeen, type Flight } from './state.ts';
import { SeekerEcm, seekerStrength } from './strength.ts';
import { figuresOf } from './types.ts';

/** A seeker that has reached its target, and the event that brought them together. */
export interface Impact {
  readonly seeker: string;
  /** Absent if the target has none. */
  readonly shield: number | undefined;
  readonly cause?: number;
  readonly feedback?: Feedback | undefined;
}

/** Seeking-weapons 5: what is left of a warhead, by the most that the roll and the shift come to. */
const SHARES = [
  { upTo: 6, share: 'full', part: 1 },
  { upTo: 8, share: 'half', part: 1 / 2 },
  { upTo: 10, share: 'quarter', part: 1 / 4 },
] as const;

function* judge(
  context: Context,
  flight: Flight,
  { shield, cause, feedback }: Impact,
): Script<WarheadHit> {
  const { id: ship, target } = flight;
  const strength = seekerStrength(context, flight);
  const ecm = context.reckon(SeekerEcm, flight, ewOf(context, target).ecm);
  const shift = shiftFor(ecm.total);
  const roll = shift
    ? context.dice.roll(
        '1d6',
        'hit',
        `${mention(ship)} at ${mention(target)}`,
        impulseVessel(context, ship),
      )
    : undefined;
  const { share, part } = SHARES.find(({ upTo }) => (roll ?? 0) + shift <= upTo) ?? {
    share: 'no' as const,
    part: 0,
  };
  const damage = Math.floor(strength.total * part);
  const { impulse } = nowIn(context);
  const event = yield SeekerStruck(
    { ship, target, impulse, shield, strength, ecm, shift, roll, share, damage },
    cause === undefined ? flight.causes : [...flight.causes, cause],
  );
  return { flight, shield, damage, event, feedback };
}

/** The weapon behind a seeker's hit, unless the referee has replaced it or this view lacks it. */
function sourceOf(view: View, { launcher: ship, weapon }: Flight): Source | undefined {
  if (weapon === undefined) return undefined;
  return byId(unitSeen(view, ship)?.weapons ?? [], weapon) && { ship, weapon };
}

/** Seeking-weapons 5, 9 and 12: every roll, oldest first, the volleys by their oldest, and feedback. */
export function* resolveImpacts(
  context: Context,
  impacts: readonly Impact[],
  from: string,
): Script {
  const hits: WarheadHit[] = [];
  for (const impact of impacts) {
    const flight = named(context.read(Flights), impact.seeker);
    if (!figuresOf(flight).swordfish) hits.push(yield* judge(context, flight, impact));
  }
  for (const { seeker: ship, cause } of impacts) {
    if (impulseVessel(context, ship).destroyed) continue;
    const hit = hits.find(({ flight }) => flight.id === ship);
    yield hit
      ? VesselSpent({ ship }, hit.event)
      : VesselSpent({ ship, reason: 'it has reached its target without firing' }, cause);
  }

  const now = showInstant(nowIn(context));
  const volleys = grouped(hits, ({ flight, shield }) => `${shield} ${flight.target}`);
  for (const volley of volleys.values()) {
    const blows = volley.map(({ flight, shield, damage, event }) => ({
      ship: flight.target,
      damage,
      shield,
      bearing: shield && shieldBearing(shield),
      volley: `${now}, seekers after ${from}, shield ${shield ?? 'none'}`,
      cause: figuresOf(flight).plasma ? 'plasma' : 'drone',
      source: sourceOf(context, flight),
      event,
    }));
    yield* landBlows(context, blows);
  }
  for (const hit of hits) if (hit.feedback) yield* feedBack(hit, hit.feedback);
}
