import {
  HitLessened,
  isPresent,
  listed,
  vesselOf,
  type IncomingHit,
  type Vessel,
} from 'enfilade/combat';
import { provide, replace, type Hook, type Script, type View } from 'enfilade/engine';
import {
  impulseVessel,
  ReachShield,
  ShieldsDown,
  shieldsInForce,
  StrikeDefences,
} from 'enfilade/rulesets/impulse';
import { GENERAL, reinforced } from './budget.ts';
import { Accounts, changeStores, storesOf } from './state.ts';
import { AddReinforcement } from './tokens.ts';

/** Whether a kind of reinforcement is on a shield that another rule has put down. */
export const liesIdle = (view: View, vessel: Vessel, kind: string): boolean =>
  view.get(ShieldsDown, vessel).includes(Number(kind));

const placeOf = (kind: string): string => (kind === GENERAL ? 'in general' : `on shield ${kind}`);

/** What reinforcement leaves of a hit, and the number of the event that says so. */
interface Met {
  readonly left: number;
  readonly event: number;
}

/**
 * Meets a hit with these kinds of reinforcement in turn. Every side sees how many points are
 * stopped, since it sees the shield. Of what kind, and how many are left, only the ship's own does.
 */
function* meet(
  view: View,
  { ship, amount, source }: Pick<IncomingHit, 'ship' | 'amount' | 'source'>,
  kinds: readonly string[],
): Script<Met | undefined> {
  const had = Accounts.of(view, ship).reinforcement;
  if (!kinds.some((kind) => had?.[kind])) return undefined;
  const vessel = vesselOf(view, ship);
  const reinforcement = { ...had };
  const stops: string[] = [];
  let left = amount;
  for (const kind of kinds) {
    const points = reinforcement[kind] ?? 0;
    const stopped = Math.min(points, left);
    if (!stopped || liesIdle(view, vessel, kind)) continue;
    left -= stopped;
    reinforcement[kind] = points - stopped;
    stops.push(`${stopped} ${placeOf(kind)} (${points - stopped} left)`);
  }
  if (!stops.length || !isPresent(vessel)) return undefined;

  const event = yield HitLessened({ ship, amount, source, left, reason: 'reinforcement' });
  yield changeStores(vessel, `reinforcement stops ${listed(stops)}`, { reinforcement }, event);
  return { left, event };
}

/** Energy 9: damage takes general, then specific reinforcement, and then the shield. */
export const reinforcement: readonly Hook[] = [
  provide(AddReinforcement, function* ({ vessel, energy, shield }, view): Script {
    const isUp = shield && shieldsInForce(view, impulseVessel(view, vessel.id))[shield - 1];
    const kind = isUp ? String(shield) : GENERAL;
    const had = storesOf(view, vessel).reinforcement;
    const reinforcement = reinforced(had, kind, Math.floor(energy));
    const reason = `reinforcement ${placeOf(kind)} is now ${reinforcement[kind]}`;
    yield changeStores(vessel, reason, { reinforcement });
  }),

  replace(StrikeDefences, function* (blow, view, original): Script {
    const { ship, damage: amount, source, shield } = blow;
    const kinds = typeof shield === 'number' ? [GENERAL, String(shield)] : [GENERAL];
    const met = yield* meet(view, { ship, amount, source }, kinds);
    yield met ? original({ ...blow, damage: met.left }, met.event) : original(blow);
  }),

  // An enveloping hit meets each shield's own once it is divided.
  replace(ReachShield, function* (share, view, original) {
    const met = yield* meet(view, share, [String(share.shield)]);
    if (!met) return yield* original(share);
    const changedBy = [...(share.changedBy ?? []), met.event];
    return yield* original({ ...share, amount: met.left, changedBy });
  }),
];
