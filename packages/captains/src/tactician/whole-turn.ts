import { Ready, Tactics, type Intent } from 'enfilade/combat';
import type { PickedOrder, Wait } from '../captain.ts';
import type { Candidate, Lookahead } from './lookahead.ts';
import { Manoeuvres } from './manoeuvres.ts';
import { repeats } from './playout.ts';
import { quarryOf } from './position.ts';
import { Repertoire } from './repertoire.ts';
import { Strikes, type Strike } from './strikes.ts';
import { enemyGoesFirst, makeWay } from './waiting.ts';

/** Each ship's best strike, the best first. */
function bestByShip(ranked: readonly Strike[]): Strike[] {
  const taken = new Set<string>();
  return ranked.filter(({ candidate: { ships } }) => {
    if (ships.some((ship) => taken.has(ship))) return false;
    for (const ship of ships) taken.add(ship);
    return true;
  });
}

/** The next strike to give, or what to do while another side stands in its way. */
function strike(
  look: Lookahead,
  repertoire: Repertoire,
  strikes: Strikes,
  candidates: readonly Candidate[],
  ranked?: readonly Strike[],
): PickedOrder | Wait | undefined {
  const blocked = candidates.length > 0 && !candidates.some((each) => look.isOpen(each));
  if (blocked && enemyGoesFirst(look)) return { wait: true };
  let plan = bestByShip(ranked ?? strikes.rank(candidates));
  for (let next = look.firstOf(plan); next; next = look.firstOf(plan)) {
    const { candidate } = next;
    if (look.isOpen(candidate)) return strikes.orderFor(next);
    const way = makeWay(look, repertoire, candidate);
    if (way || look.situation.mayWait) return way ?? { wait: true };
    plan = plan.filter((each) => each.candidate !== candidate);
  }
  return undefined;
}

/**
 * Unless the best of all is an attack by several ships, only the strikes of the ship that acts next
 * are weighed. In a race with its friends', a ship's poor shot would drop out, and lose its count.
 */
function nextStrike(
  look: Lookahead,
  repertoire: Repertoire,
  strikes: Strikes,
): PickedOrder | Wait | undefined {
  look.renew();
  const listed = repertoire.strikes();
  const all = listed.filter(({ ships }) => ships.length <= 1);
  const ranked = all.length < listed.length ? strikes.rank(listed) : [];
  if (ranked[0] && !all.includes(ranked[0].candidate)) {
    look.renew();
    return strike(look, repertoire, strikes, listed, ranked);
  }
  // An attack stands for its ship where there is one, since it shows who must go first.
  let left = all
    .filter((each, at) => all.findIndex(({ ships }) => ships[0] === each.ships[0]) === at)
    .map((first) => ({ candidate: repertoire.attacks.get(first.ships[0]) ?? first }));
  for (let next = look.firstOf(left); next; next = look.firstOf(left)) {
    const [ship] = next.candidate.ships;
    look.renew(1 / left.length);
    const own = all.filter(({ ships }) => ships[0] === ship);
    const picked = strike(look, repertoire, strikes, own);
    if (picked) return picked;
    left = left.filter(({ candidate }) => candidate.ships[0] !== ship);
  }
  return undefined;
}

/** The next order that a module advises. Here a ship fires whenever it can, and each first way is taken. */
function advice(look: Lookahead): PickedOrder | undefined {
  const { view, situation } = look;
  for (const vessel of look.fleet()) {
    const [quarry] = quarryOf(look, view, vessel);
    if (!quarry) continue;
    const { enemy: target, range } = quarry;
    const intent: Intent = {
      vessel,
      target,
      range,
      fireAt: range,
      aspect: 0,
      pick: ([way]) => way,
    };
    for (const advised of view.get(Tactics, intent)) {
      const isNew = !repeats({ ...advised, part: 'tactic' }, situation.given);
      const order = isNew && look.prepare(advised, true);
      if (order && look.isOpen(order)) return { ...advised, data: order.data };
    }
  }
  return undefined;
}

/** One decision where a turn has no parts: first what affects the fire, then the fire, and then the rest. */
export function orderInWholeTurn(look: Lookahead): PickedOrder | Wait {
  const repertoire = new Repertoire(look);
  const manoeuvres = new Manoeuvres(look, repertoire);
  return (
    advice(look) ??
    manoeuvres.beforeFire() ??
    nextStrike(look, repertoire, new Strikes(look, repertoire)) ??
    manoeuvres.afterFire() ?? { order: Ready.id, data: {}, reason: 'nothing more would gain' }
  );
}
