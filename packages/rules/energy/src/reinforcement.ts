import { HitLessened, isPresent, listed, vesselOf, type IncomingHit } from 'enfilade/combat';
import { replace, type Hook, type Script, type View } from 'enfilade/engine';
import { ReachShield, ShieldsDown, StrikeDefences } from 'enfilade/rulesets/impulse';
import { GENERAL } from './budget.ts';
import { Accounts, changeStores } from './state.ts';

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
  const vessel = vesselOf(view, ship);
  const reinforcement = { ...Accounts.of(view, ship).reinforcement };
  const stops: string[] = [];
  let left = amount;
  const idle = view.get(ShieldsDown, vessel).map(String);
  for (const kind of kinds.filter((each) => !idle.includes(each))) {
    const had = reinforcement[kind] ?? 0;
    const stopped = Math.min(had, left);
    if (!stopped) continue;
    left -= stopped;
    reinforcement[kind] = had - stopped;
    const where = kind === GENERAL ? 'in general' : `on shield ${kind}`;
    stops.push(`${stopped} ${where} (${had - stopped} left)`);
  }
  if (!stops.length || !isPresent(vessel)) return undefined;

  const event = yield HitLessened({ ship, amount, source, left, reason: 'reinforcement' });
  yield changeStores(vessel, `reinforcement stops ${listed(stops)}`, { reinforcement }, event);
  return { left, event };
}

/** Energy 9: damage takes general, then specific reinforcement, and then the shield. */
export const reinforcement: readonly Hook[] = [
  replace(StrikeDefences, function* (blow, view, original): Script {
    const { ship, damage: amount, source, shield } = blow;
    const kinds = typeof shield === 'number' ? [GENERAL, String(shield)] : [GENERAL];
    const met = yield* meet(view, { ship, amount, source }, kinds);
    yield* original({ ...blow, damage: met?.left ?? amount }, met?.event);
  }),

  // An enveloping hit meets each shield's own once it is divided.
  replace(ReachShield, function* (share, view, original) {
    const met = yield* meet(view, share, [String(share.shield)]);
    if (!met) return yield* original(share);
    const changedBy = [...(share.changedBy ?? []), met.event];
    return yield* original({ ...share, amount: met.left, changedBy });
  }),
];
