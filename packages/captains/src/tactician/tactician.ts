import { AttackDeclared, isFighting, Vessels, type Vessel } from 'enfilade/combat';
import {
  defineCaptain,
  type Captain,
  type GivenOrder,
  type PickedOrder,
  type Wait,
} from '../captain.ts';
import { bestOption } from './choices.ts';
import { Exchange } from './exchange.ts';
import { Lookahead, type Candidate } from './lookahead.ts';
import { bestManoeuvre } from './manoeuvres.ts';
import { Repertoire } from './repertoire.ts';
import { Strikes, type Strike } from './strikes.ts';
import { makeWay, standReady } from './waiting.ts';

/** What `tacticianWith` takes. */
export interface TacticianOptions {
  readonly id?: string;
  /** The orders and ticks that it may simulate in each of a decision's three searches. By default, 1500. */
  readonly budget?: number;
}

const fleetOf = ({ view, side }: Lookahead): Vessel[] =>
  view.read(Vessels).filter((ship) => ship.side === side && isFighting(ship));

/** The ships still to be looked at. They are taken in turn, so those before the last are settled. */
function unsettled(look: Lookahead): Vessel[] {
  const own = fleetOf(look);
  const last = look.situation.given.at(-1);
  if (!last || isAttack(last)) return own;
  return own.slice(
    Math.max(
      0,
      own.findIndex(({ id }) => id === last.data.ship),
    ),
  );
}

const isAttack = ({ events }: GivenOrder): boolean => events.some(AttackDeclared.is);

/** Before the side attacks: the orders that bear on this tick's fire, its own or the enemy's. */
function prepare(look: Lookahead, repertoire: Repertoire): PickedOrder | undefined {
  if (look.situation.given.some(isAttack)) return undefined;
  for (const ship of fleetOf(look)) {
    const exchange = new Exchange(look, ship);
    const candidates = repertoire.manoeuvres(ship.id, (example) => exchange.turnsOn(example));
    const picked = bestManoeuvre(look, ship, candidates, exchange);
    if (picked) return picked;
  }
  return undefined;
}

/** The rest comes last, when the side knows how the fire has gone. */
function manoeuvre(look: Lookahead, repertoire: Repertoire): PickedOrder | undefined {
  for (const ship of [...unsettled(look), undefined]) {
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
      const others = (): Candidate[] =>
        fleetOf(look).flatMap(({ id }) => repertoire.manoeuvres(id));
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
  look.renew();
  const reason = held ? 'holds fire for a better shot' : 'nothing more would gain';
  return manoeuvre(look, repertoire) ?? standReady(look, reason, held);
}

/** A tactician that thinks more, or less. */
export function tacticianWith({ id = 'tactician', budget = 1500 }: TacticianOptions): Captain {
  return defineCaptain({
    id,
    about: 'Tries its orders in the simulator, and gives the one that gains most.',
    order(situation) {
      const look = new Lookahead(situation, budget);
      const repertoire = new Repertoire(look);
      const picked = prepare(look, repertoire);
      look.renew();
      return picked ?? strikeOrWait(look, repertoire);
    },
    choose: bestOption,
  });
}

/** The captain that looks ahead. It knows no rule by name, so it plays homebrew ones too. */
export const tactician: Captain = tacticianWith({});
