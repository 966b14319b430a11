import type { Script, View } from 'enfilade/engine';
import {
  ArmorValue,
  DamageHull,
  GunneryTn,
  judgeAttack,
  ORDER_VOLLEY,
  spanShot,
  spanVessel,
  type RolledAttack,
} from 'enfilade/rulesets/span';
import { avShares } from './shares.ts';
import { AttackRejudged, SalvoLanded } from './tokens.ts';

export const ID = 'time-on-target';

/** Clauses 3 and 7: the damage is added up, and the AV comes off the total once. */
export function* landTogether(view: View, ship: string, rolled: readonly RolledAttack[]): Script {
  const target = spanVessel(view, ship);
  const av = view.reckon(ArmorValue, { target }, target.armor);
  const damages = rolled.map(({ hit }) => hit?.damage.total ?? 0);
  const total = damages.reduce((sum, damage) => sum + damage, 0);
  const shares = avShares(damages, av.total);
  const attacks = rolled.map(({ ship, weapon }, at) => {
    const [damage = 0, share = 0] = [damages[at], shares[at]];
    return { ship, weapon, damage, share, reduced: damage - share };
  });

  const landed = yield SalvoLanded(
    { target: ship, total, av, stopped: Math.min(av.total, total), attacks },
    rolled.map(({ event }) => event),
  );
  const hits = attacks.map(({ ship, weapon, reduced }) => ({
    amount: reduced,
    source: { ship, weapon },
  }));
  yield* DamageHull({ ship, hits, volley: ORDER_VOLLEY }, landed);
}

/** Clause 4, under `drop-penalty`: the same roll, judged again without the penalty. */
export function* rejudge(view: View, rolled: RolledAttack, failed: number): Script<RolledAttack> {
  const { attack, weapon, roll, event } = rolled;
  const modifiers = rolled.tn.modifiers.filter(({ rule }) => rule !== ID);
  const tn = { ...rolled.tn, modifiers, total: GunneryTn.combine(rolled.tn.base, modifiers) };
  const judged = judgeAttack(view, spanShot(view, attack, weapon), tn, roll);
  return { ...judged, attack, event: yield AttackRejudged(judged, [event, failed]) };
}
