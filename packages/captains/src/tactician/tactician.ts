import { defineCaptain, type Captain, type PickedOrder, type Wait } from '../captain.ts';
import { bestOption } from './choices.ts';
import { Lookahead, type Candidate } from './lookahead.ts';
import { sitOut } from './lull.ts';
import { Manoeuvres } from './manoeuvres.ts';
import { patienceFor } from './patience.ts';
import { Repertoire } from './repertoire.ts';
import { ticksToImpact } from './seekers.ts';
import { Strikes, type Strike } from './strikes.ts';
import { enemyGoesFirst, makeWay, standReady } from './waiting.ts';

/** Fire is kept for a seeker until it is this many ticks from its mark. */
const LAST_TICKS = 2;

/** What `tacticianWith` takes. */
export interface TacticianOptions {
  readonly id?: string;
  /** The orders and ticks that it may simulate in each search of a decision. By default, 1500. */
  readonly budget?: number;
}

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
): PickedOrder | Wait | undefined {
  const blocked = candidates.length > 0 && !candidates.some((each) => look.isOpen(each));
  if (blocked && enemyGoesFirst(look)) return { wait: true };
  let plan = bestByShip(strikes.rank(candidates));
  for (let next = look.firstOf(plan); next; next = look.firstOf(plan)) {
    const { candidate } = next;
    if (look.isOpen(candidate)) return strikes.orderFor(next);
    const way = makeWay(look, repertoire, candidate);
    if (way || look.situation.mayWait) return way ?? { wait: true };
    plan = plan.filter((each) => each.candidate !== candidate);
  }
  return undefined;
}

/** With no joint attack on offer, only the strikes of the ship that acts next are weighed. */
function nextStrike(
  look: Lookahead,
  repertoire: Repertoire,
  strikes: Strikes,
  holding: ReadonlySet<string | undefined>,
): PickedOrder | Wait | undefined {
  look.renew();
  const all = repertoire.strikes(holding);
  if (all.some(({ ships }) => ships.length > 1)) return strike(look, repertoire, strikes, all);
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

/** First the orders that affect this tick's fire, then the fire, and then any others. */
function nextOrder(look: Lookahead): PickedOrder | Wait {
  const repertoire = new Repertoire(look);
  const manoeuvres = new Manoeuvres(look, repertoire);
  const course = manoeuvres.course();
  if (course) return course;

  const impact = ticksToImpact(look, look.ticksInTurn / 2);
  const pressed = impact !== undefined && impact <= LAST_TICKS;
  const held = new Map<string | undefined, number>();
  for (const [ship, attack] of pressed ? [] : repertoire.attacks) {
    const ticks = impact ? impact - LAST_TICKS : patienceFor(look, attack);
    if (ticks) held.set(ship, ticks);
  }
  const firing = held.size < repertoire.attacks.size;
  const holds = impact ? 'holds fire for what comes at it' : 'holds fire for a better shot';
  const reason = held.size ? holds : 'nothing more would gain';
  return (
    manoeuvres.beforeFire(firing) ??
    nextStrike(look, repertoire, new Strikes(look, pressed ? impact : 0), new Set(held.keys())) ??
    manoeuvres.afterFire() ??
    standReady(look, reason, Math.min(...held.values(), impact ? impact - LAST_TICKS : Infinity))
  );
}

/** A tactician that thinks more, or less. */
export function tacticianWith({ id = 'tactician', budget = 1500 }: TacticianOptions): Captain {
  return defineCaptain({
    id,
    about: 'Tries its orders in the simulator, and gives the one that gains most.',
    order(situation) {
      const look = new Lookahead(situation, budget);
      return sitOut(look) ?? nextOrder(look);
    },
    choose: bestOption,
  });
}

/** The captain that looks ahead. It knows no rule by name, so it plays homebrew ones too. */
export const tactician: Captain = tacticianWith({});
