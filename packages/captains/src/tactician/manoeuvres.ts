import { AttackDeclared, type Vessel } from 'enfilade/combat';
import type { PickedOrder } from '../captain.ts';
import { Exchange } from './exchange.ts';
import type { Candidate, Lookahead } from './lookahead.ts';
import { outlooksFor, reasonFor, type Outlook } from './outlook.ts';
import type { Repertoire } from './repertoire.ts';

/** A manoeuvre that gains less than this is not worth an order. */
const WORTHWHILE = 1e-4;
/** After this many orders of a kind in a row gain only what another did, the rest are skipped. */
const DULL = { oneTick: 4, manyTicks: 2 };
/** An order counts as a turn if it brings the bow this much nearer the enemy, as a share of 180°. */
const A_TURN = 0.2;

/** One kind of order for one ship. */
interface Kind {
  readonly examples: readonly Candidate[];
  /** Present if the kind bears on this tick's fire. */
  readonly exchange: Exchange | undefined;
}

const plainly = (_: unknown, kinds: readonly Candidate[][]): Kind[] =>
  kinds.map((examples) => ({ examples, exchange: undefined }));

/** What lies ahead of one ship. */
interface Prospects {
  readonly outlook: (first: Candidate) => Outlook;
  readonly idle: Outlook;
  /** The gains that its orders have shown so far. Two that gain alike are taken to do the same. */
  readonly met: Set<number>;
}

interface Weighed {
  readonly candidate: Candidate;
  readonly reason: string;
  readonly gain: number;
  /** A turn toward the enemy comes first, since it changes which speed is best. */
  readonly turns: boolean;
}

/** Weighs the orders that do no harm at once, ship by ship. */
export class Manoeuvres {
  /** The examples of the kinds that this decision has weighed and left. */
  readonly #weighed = new Set<Candidate | undefined>();

  constructor(
    private readonly look: Lookahead,
    private readonly repertoire: Repertoire,
  ) {}

  /** Where a turn has parts the course comes first, since it decides when to fire. */
  course(): PickedOrder | undefined {
    const { look } = this;
    if (look.ticksInTurn === 1 || this.#hasAttacked()) return undefined;
    return this.#first(this.#unsettled(), plainly);
  }

  /** The best manoeuvre that affects this tick's fire. Where a turn has parts, only if `firing`. */
  beforeFire(firing: boolean): PickedOrder | undefined {
    const { look } = this;
    if (this.#hasAttacked() || (look.ticksInTurn > 1 && !firing)) return undefined;
    this.#weighed.clear();
    return this.#first(look.fleet(), (ship, kinds) => {
      const exchange = ship && new Exchange(look, ship);
      return kinds
        .filter((examples) => examples.some((each) => exchange?.turnsOn(each)))
        .map((examples) => ({ examples, exchange }));
    });
  }

  /** The rest, when the side knows how the fire has gone. */
  afterFire(): PickedOrder | undefined {
    const ships = this.look.ticksInTurn > 1 ? [] : this.#unsettled();
    return this.#first([...ships, undefined], plainly);
  }

  #hasAttacked(): boolean {
    return this.look.situation.given.some(({ events }) => events.some(AttackDeclared.is));
  }

  /** Ships are taken in turn, so those before the last to have manoeuvred want nothing more. */
  #unsettled(): Vessel[] {
    const fleet = this.look.fleet();
    const last = this.look.situation.given.at(-1);
    const isManoeuvre = last && !last.events.some(AttackDeclared.is);
    const from = isManoeuvre ? fleet.findIndex(({ id }) => id === last.data.ship) : 0;
    return fleet.slice(Math.max(0, from));
  }

  #first(
    ships: readonly (Vessel | undefined)[],
    sort: (ship: Vessel | undefined, kinds: Candidate[][]) => Kind[],
  ): PickedOrder | undefined {
    const { look, repertoire } = this;
    const able = look.fleet().filter(({ id }) => repertoire.manoeuvres(id).length);
    for (const ship of ships) {
      look.renew(1 / (able.length || 1));
      const open = repertoire.manoeuvres(ship?.id).filter(([first]) => !this.#weighed.has(first));
      const kinds = open.length ? sort(ship, open) : [];
      if (!kinds.length) continue;
      for (const { examples } of kinds) this.#weighed.add(examples[0]);
      const outlook = outlooksFor(look, ship);
      const idle = outlook();
      const met = new Set([0]);
      const gaining = kinds
        .flatMap((kind, at) => this.#best(kind, { outlook, idle, met }, kinds.length - at) ?? [])
        .sort((one, other) => Number(other.turns) - Number(one.turns) || other.gain - one.gain);
      const best = look.firstOf(gaining);
      if (best)
        return { order: best.candidate.order, data: best.candidate.data, reason: best.reason };
    }
    return undefined;
  }

  /** The best of a kind, if it is better than no order. It leaves budget for the kinds to come. */
  #best(
    { examples, exchange }: Kind,
    { outlook, idle, met }: Prospects,
    kindsLeft: number,
  ): Weighed | undefined {
    const { look } = this;
    const reserve = (look.left * (kindsLeft - 1)) / (kindsLeft + 1);
    let best: Weighed | undefined;
    const most = look.ticksInTurn > 1 ? DULL.manyTicks : DULL.oneTick;
    let [dull, moves] = [0, false];
    for (const candidate of this.repertoire.allLike(examples)) {
      if (look.left <= reserve) break;
      // With every field left out, an order that has others to give asks for no change.
      if (examples.length > 1 && Object.keys(candidate.data).join() === 'ship') continue;
      const seen = dull < most || moves ? outlook(candidate) : idle;
      const ahead = seen.worth - idle.worth + (seen.positionWorth - idle.positionWorth);
      dull = met.has(ahead) ? dull + 1 : 0;
      met.add(ahead);
      moves ||= ahead !== 0;
      if (dull >= most && !exchange) break;
      const edge = exchange?.gainFrom(candidate) ?? 0;
      const gain = ahead + edge;
      if (gain <= (best?.gain ?? WORTHWHILE) || !look.isOpen(candidate)) continue;
      const reason = edge > ahead ? 'gains in the exchange of fire' : reasonFor(seen, idle);
      const turned = (idle.position?.astern ?? 0) - (seen.position?.astern ?? 0);
      best = { candidate, reason, gain, turns: turned > A_TURN };
    }
    return best;
  }
}
