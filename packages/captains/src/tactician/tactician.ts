import { defineCaptain, type Captain, type PickedOrder, type Wait } from '../captain.ts';
import { bestOption } from './choices.ts';
import { Lookahead } from './lookahead.ts';
import { Manoeuvres } from './manoeuvres.ts';
import { patienceFor } from './patience.ts';
import { Repertoire } from './repertoire.ts';
import { Strikes, type Strike } from './strikes.ts';
import { makeWay, standReady } from './waiting.ts';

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
  holding: ReadonlySet<string | undefined>,
): PickedOrder | Wait | undefined {
  look.renew();
  const strikes = new Strikes(look);
  let plan = bestByShip(strikes.rank(repertoire.strikes(holding)));
  for (let next = look.firstOf(plan); next; next = look.firstOf(plan)) {
    const { candidate } = next;
    const { order, data } = candidate;
    if (look.isOpen(candidate)) return { order, data, reason: strikes.reasonFor(next) };
    const way = makeWay(look, repertoire, candidate);
    if (way || look.situation.mayWait) return way ?? { wait: true };
    plan = plan.filter((each) => each.candidate !== candidate);
  }
  return undefined;
}

/** First what bears on this tick's fire, then the fire, and then the rest in the light of it. */
function nextOrder(look: Lookahead): PickedOrder | Wait {
  const repertoire = new Repertoire(look);
  const manoeuvres = new Manoeuvres(look, repertoire);
  const course = manoeuvres.course();
  if (course) return course;

  const held = new Map<string | undefined, number>();
  for (const [ship, attack] of repertoire.attacks) {
    const ticks = patienceFor(look, attack);
    if (ticks) held.set(ship, ticks);
  }
  const firing = held.size < repertoire.attacks.size;
  const reason = held.size ? 'holds fire for a better shot' : 'nothing more would gain';
  return (
    manoeuvres.beforeFire(firing) ??
    strike(look, repertoire, new Set(held.keys())) ??
    manoeuvres.afterFire() ??
    standReady(look, reason, Math.min(...held.values()))
  );
}

/** A tactician that thinks more, or less. */
export function tacticianWith({ id = 'tactician', budget = 1500 }: TacticianOptions): Captain {
  return defineCaptain({
    id,
    about: 'Tries its orders in the simulator, and gives the one that gains most.',
    order: (situation) => nextOrder(new Lookahead(situation, budget)),
    choose: bestOption,
  });
}

/** The captain that looks ahead. It knows no rule by name, so it plays homebrew ones too. */
export const tactician: Captain = tacticianWith({});
