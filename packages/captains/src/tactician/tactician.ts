import { AttackDeclared, isFighting, Vessels } from 'enfilade/combat';
import { defineCaptain, type Captain, type PickedOrder, type Wait } from '../captain.ts';
import { bestOption } from './choices.ts';
import { Lookahead, type Candidate } from './lookahead.ts';
import { bestManoeuvre } from './manoeuvres.ts';
import { Repertoire } from './repertoire.ts';
import { Strikes, type Strike } from './strikes.ts';
import { makeWay, standReady } from './waiting.ts';

/** What `tacticianWith` takes. */
export interface TacticianOptions {
  readonly id?: string;
  /** The orders and ticks that it may simulate in each of a decision's two searches. By default, 1500. */
  readonly budget?: number;
}

/** Ships manoeuvre one by one, before the side attacks. Those before the last to have done so are settled. */
function manoeuvre(look: Lookahead, repertoire: Repertoire): PickedOrder | undefined {
  const { given, side } = look.situation;
  if (given.some(({ events }) => events.some(AttackDeclared.is))) return undefined;
  const own = look.view.read(Vessels).filter((ship) => ship.side === side && isFighting(ship));
  const from = own.findIndex(({ id }) => id === given.at(-1)?.data.ship);
  for (const ship of [...own.slice(Math.max(0, from)), undefined]) {
    const picked = bestManoeuvre(look, ship, repertoire.manoeuvres(ship?.id));
    if (picked) return picked;
  }
  return undefined;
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

function strikeOrWait(look: Lookahead, repertoire: Repertoire): PickedOrder | Wait {
  const strikes = new Strikes(look);
  let plan = bestByShip(strikes.rank(repertoire.strikes()));
  let held: number | undefined;
  while (plan[0]) {
    const next = plan.reduce((first, other) => (strikes.mustPrecede(other, first) ? other : first));
    const { candidate } = next;
    if (!look.isOpen(candidate)) {
      const own = look.view.read(Vessels).filter(({ side }) => side === look.side);
      const others = (): Candidate[] => own.flatMap(({ id }) => repertoire.manoeuvres(id));
      const way = makeWay(look, candidate, others);
      if (way || look.situation.mayWait) return way ?? { wait: true };
    } else {
      const ticks = next.attacks ? strikes.patienceFor(next) : undefined;
      if (!ticks)
        return { order: candidate.order, data: candidate.data, reason: strikes.reasonFor(next) };
      held = ticks;
    }
    plan = plan.filter((each) => each !== next);
  }
  return standReady(look, held ? 'holds fire for a better shot' : 'nothing more would gain', held);
}

/** A tactician that thinks more, or less. */
export function tacticianWith({ id = 'tactician', budget = 1500 }: TacticianOptions): Captain {
  return defineCaptain({
    id,
    about: 'Tries its orders in the simulator, and gives the one that gains most.',
    order(situation) {
      const look = new Lookahead(situation, budget);
      const repertoire = new Repertoire(look);
      const picked = manoeuvre(look, repertoire);
      look.renew();
      return picked ?? strikeOrWait(look, repertoire);
    },
    choose: bestOption,
  });
}

/** The captain that looks ahead. It knows no rule by name, so it plays homebrew ones too. */
export const tactician: Captain = tacticianWith({});
