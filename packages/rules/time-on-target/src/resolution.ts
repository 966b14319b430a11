import { LandHit, meetVolley, totalDamage, type IncomingHit } from 'enfilade/combat';
import type { Script, View } from 'enfilade/engine';
import {
  ArmorValue,
  DamageHull,
  GunneryTn,
  judgeAttack,
  ORDER_VOLLEY,
  RollAttack,
  spanShot,
  spanVessel,
  type RolledAttack,
  type SpanHit,
} from 'enfilade/rulesets/span';
import { avShares } from './shares.ts';
import { AttackRejudged, SalvoLanded } from './tokens.ts';

export const ID = 'time-on-target';

/** Takes an attack along the path of any hit, and gives what comes as far as the target's AV. */
function* reachArmor(hit: IncomingHit, event: number): Script<SpanHit[]> {
  const gathered: SpanHit[] = [];
  const incoming: SpanHit = { ...hit, together: { ship: hit.ship, hits: gathered } };
  yield LandHit(incoming, event);
  return gathered;
}

/** Clauses 3 and 7: the damage is added up, and the AV comes off the total once. */
export function* landTogether(view: View, ship: string, rolled: readonly RolledAttack[]): Script {
  const damages: number[] = [];
  const causes = rolled.map(({ event }) => event);
  const volley = rolled.map(({ ship, weapon, target, hit }) => {
    const amount = hit?.damage.total ?? 0;
    return { ship: target, amount, source: { ship, weapon }, volley: ORDER_VOLLEY };
  });
  const met = yield* meetVolley(view, volley, causes);
  for (const [at, { event }] of rolled.entries()) {
    const hit = met[at];
    const hits = hit ? yield* reachArmor(hit, event) : [];
    damages.push(totalDamage(hits));
    for (const { changedBy = [] } of hits) causes.push(...changedBy);
  }

  const target = spanVessel(view, ship);
  const av = view.reckon(ArmorValue, { target }, target.armor);
  const total = damages.reduce((sum, damage) => sum + damage, 0);
  const shares = avShares(damages, av.total);
  const attacks = rolled.map(({ ship, weapon }, at) => {
    const [damage = 0, share = 0] = [damages[at], shares[at]];
    return { ship, weapon, damage, share, reduced: damage - share };
  });

  const stopped = Math.min(av.total, total);
  const landed = yield SalvoLanded({ target: ship, total, av, stopped, attacks }, causes);
  const hits = attacks.map(({ ship, weapon, reduced }) => ({
    amount: reduced,
    source: { ship, weapon },
  }));
  yield DamageHull({ ship, hits, volley: ORDER_VOLLEY }, landed);
}

/**
 * Clause 4, under `drop-penalty`: the same roll, judged again without the penalty. A rule that
 * replaces `RollAttack` is not overruled, and is run again only if it changed the damage or
 * the roll now hits.
 */
export function* rejudge(view: View, rolled: RolledAttack, failed: number): Script<RolledAttack> {
  const { attack, weapon, roll, event, planned } = rolled;
  const shot = spanShot(view, attack, weapon);
  const { hit: usual } = judgeAttack(view, shot, rolled.tn, roll);
  const overturned = !usual !== !rolled.hit;
  const altered = usual?.damage.total !== rolled.hit?.damage.total;
  if (overturned || (altered && !planned)) return rolled;

  const modifiers = rolled.tn.modifiers.filter(({ rule }) => rule !== ID);
  const tn = { ...rolled.tn, modifiers, total: GunneryTn.combine(rolled.tn.base, modifiers) };
  const judged = judgeAttack(view, shot, tn, roll);
  const again = { ...judged, attack, event: yield AttackRejudged(judged, [event, failed]) };
  const hitsOnlyNow = judged.hit && !usual;
  if (!planned || !(altered || hitsOnlyNow)) return again;
  return yield* RollAttack({ ...planned, rejudged: again }, again.event);
}
