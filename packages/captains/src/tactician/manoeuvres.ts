import { AttackDeclared, VesselFigure, type Vessel } from 'enfilade/combat';
import type { PickedOrder } from '../captain.ts';
import { Exchange } from './exchange.ts';
import { Gunnery } from './gunnery.ts';
import { distinct, type Candidate, type Lookahead } from './lookahead.ts';
import { outlooksFor, poseAfter, reasonFor } from './outlook.ts';
import { quarryOf } from './position.ts';
import type { Repertoire } from './repertoire.ts';

/** A manoeuvre that gains less than this is not worth an order. */
const WORTHWHILE = 1e-4;
/** After this many orders of a kind have changed nothing, the rest are skipped. */
const DULL = 4;

/** Examples of one kind of order for one ship. */
type Kind = readonly Candidate[];

/** Weighs the orders that do no harm at once, ship by ship, where a turn has no parts. */
export class Manoeuvres {
  /** The first examples of the kinds that this decision has weighed and left. */
  readonly #weighed = new Set<Candidate | undefined>();
  readonly #gunnery: Gunnery;

  constructor(
    private readonly look: Lookahead,
    private readonly repertoire: Repertoire,
  ) {
    this.#gunnery = new Gunnery(look);
  }

  /** The best manoeuvre that affects this turn's fire. */
  beforeFire(): PickedOrder | undefined {
    const { look, repertoire } = this;
    if (look.situation.given.some(({ events }) => events.some(AttackDeclared.is))) return undefined;
    for (const ship of look.fleet()) {
      const exchange = new Exchange(look, ship);
      const kinds = repertoire
        .manoeuvres(ship.id)
        .filter((kind) => kind.some((each) => exchange.turnsOn(each)));
      const best = this.#best(ship, kinds, exchange);
      if (best) return best;
    }
    return undefined;
  }

  /** The rest, when the side knows how the fire has gone. */
  afterFire(): PickedOrder | undefined {
    const { look, repertoire } = this;
    const fleet = look.fleet();
    // Ships are taken in turn, so those before the last to have been weighed want nothing more.
    const last = look.situation.given.at(-1);
    const isWeighed = last && !last.events.some(AttackDeclared.is) && this.#isHelm(last.order);
    const from = isWeighed ? fleet.findIndex(({ id }) => id === last.data.ship) : 0;
    for (const ship of [...fleet.slice(Math.max(0, from)), undefined]) {
      const best = this.#best(
        ship,
        repertoire.manoeuvres(ship?.id).filter(([first]) => !this.#weighed.has(first)),
      );
      if (best) return best;
    }
    return undefined;
  }

  /** Whether another ship's course would be set by this kind of order. */
  #isHelm(order: string): boolean {
    return this.look
      .fleet()
      .some((ship) =>
        this.repertoire
          .manoeuvres(ship.id)
          .some((kind) => kind[0]?.order === order && this.#places(ship, kind).length),
      );
  }

  /** Where each order of a kind would take a ship. It gives none if they all come to the same. */
  #places(ship: Vessel, kind: Kind): string[] {
    const { look } = this;
    const usual = JSON.stringify(poseAfter(look, look.simulator, ship.id));
    const poses = [...this.repertoire.allLike(kind)].map((order) =>
      poseAfter(look, look.simulator, ship.id, order),
    );
    return poses.some((pose) => pose && JSON.stringify(pose) !== usual)
      ? poses.map((pose) => `${pose?.at}`)
      : [];
  }

  #best(
    ship: Vessel | undefined,
    kinds: readonly Kind[],
    exchange?: Exchange,
  ): PickedOrder | undefined {
    const { look, repertoire } = this;
    if (!kinds.length) return undefined;
    for (const [first] of kinds) this.#weighed.add(first);
    const places = kinds.map((kind) => (ship ? this.#places(ship, kind) : []));
    const helm = kinds.map((kind, at) =>
      places[at]?.length ? distinct([...repertoire.allLike(kind)]) : undefined,
    );
    const courses = helm.flatMap((orders) => orders ?? []);
    const canStop = ship && places.flat().includes(`${look.view.get(VesselFigure, ship)?.at}`);
    look.renew(1 / look.fleet().length);
    const outlook = outlooksFor(look, ship, courses, courses.length > 0 && !canStop, this.#gunnery);
    const idle = outlook();
    const range = (ship && quarryOf(look, look.view, ship)[0]?.range) ?? 0;

    const gaining = kinds.flatMap((kind, at) => {
      let best: { candidate: Candidate; reason: string; gain: number } | undefined;
      let dull = 0;
      for (const candidate of helm[at] ?? repertoire.allLike(kind)) {
        // However small the budget, a ship's course is weighed.
        if (!helm[at] && (dull >= DULL || look.left <= 0)) break;
        // With every field left out, an order that has others to give asks for no change.
        if (kind.length > 1 && Object.keys(candidate.data).join() === 'ship') continue;
        const seen = outlook(candidate);
        const ahead = seen.worth - idle.worth + (seen.positionWorth - idle.positionWorth);
        const edge = exchange?.gainFrom(candidate) ?? 0;
        dull = ahead || exchange ? -Infinity : dull + 1;
        if (ahead + edge <= (best?.gain ?? WORTHWHILE) || !look.isOpen(candidate)) continue;
        const reason =
          edge > ahead ? 'gains in the exchange of fire' : reasonFor(seen, idle, range);
        best = { candidate, reason, gain: ahead + edge };
      }
      return best ?? [];
    });
    const best = look.firstOf(gaining.sort((one, other) => other.gain - one.gain));
    return best && { order: best.candidate.order, data: best.candidate.data, reason: best.reason };
  }
}
