import { AttackDeclared, Ready, Vessels } from 'enfilade/combat';
import { kindsOfOrder } from '../seats.ts';
import type { Candidate, Lookahead } from './lookahead.ts';

/** The first order of a kind often leaves every field out, and does nothing. */
const EXAMPLES = 2;

/** The most orders of one kind that are weighed for one ship, by the size of the battle. */
const MOST = { few: 24, many: 10 };
const mostFor = (ships: number): number => (ships <= 3 ? MOST.few : MOST.many);

/** The orders open to a side, sorted by what they are seen to do and never by name. */
export class Repertoire {
  /** The kinds that attack, roll dice or change a ship's worth at once. */
  readonly #strikes = new Set<string>();
  /** An example of each other kind, by the ship that could be given them. */
  readonly #manoeuvres = new Map<string | undefined, Candidate[]>();
  /** The whole of a kind for one ship, by its first example. */
  readonly #listed = new Map<Candidate, Candidate[]>();
  readonly #most: number;
  /** For each ship that could attack with its weapons, one way to. */
  readonly attacks = new Map<string | undefined, Candidate>();
  /** The kinds that declare an attack. */
  readonly attacking = new Set<string>();

  constructor(private readonly look: Lookahead) {
    const { appraiser, view, situation } = look;
    const worth = appraiser.worth(view);
    const kinds = kindsOfOrder(situation.simulator).filter((id) => id !== Ready.id);
    const seen = new Set<string>();
    const firsts = look.list({ only: kinds, most: EXAMPLES });
    for (const first of firsts) {
      const { order, ships } = first;
      if (!seen.has(order) && this.#isStrike(first, worth)) this.#strikes.add(order);
      seen.add(order);
      if (this.attacking.has(order) && !this.attacks.has(ships[0]))
        this.attacks.set(ships[0], first);
      if (this.#strikes.has(order)) continue;
      this.#manoeuvres.set(ships[0], [...(this.#manoeuvres.get(ships[0]) ?? []), first]);
    }
    this.#most = mostFor(new Set(firsts.flatMap(({ ships }) => ships)).size);
  }

  strikes(): Candidate[] {
    return this.look.list({ only: [...this.#strikes], most: this.#most });
  }

  /** Examples of each kind for one ship, or with no ship for none. A kind is given once in a tick. */
  manoeuvres(ship: string | undefined): Candidate[][] {
    const given = this.look.situation.given.filter(({ data }) => (data.ship ?? ship) === ship);
    const examples = this.#manoeuvres.get(ship) ?? [];
    return [...new Set(examples.map(({ order }) => order))]
      .filter((kind) => given.every(({ order }) => order !== kind))
      .map((kind) => examples.filter(({ order }) => order === kind));
  }

  /** These examples and then, if they are wanted, the other orders of their kind for their ship. */
  *allLike(examples: readonly Candidate[]): Generator<Candidate> {
    yield* examples;
    const [example] = examples;
    if (!example || examples.length < EXAMPLES) return;
    const [ship] = example.ships;
    const listed =
      this.#listed.get(example) ??
      this.look.list({ only: [example.order], most: this.#most, ship });
    this.#listed.set(example, listed);
    yield* listed.filter(({ ships }) => ships[0] === ship).slice(examples.length);
  }

  /** An order that names an enemy may do nothing only because its first number is 0. */
  #isStrike(first: Candidate, worth: number): boolean {
    if (this.#actsAtOnce(first, worth)) return true;
    const { look } = this;
    const named = Object.values(first.data);
    const hostile = look.view
      .read(Vessels)
      .some(({ id, side }) => side !== look.side && named.includes(id));
    const like = hostile
      ? look.list({ only: [first.order], ship: first.ships[0], most: MOST.few })
      : [];
    return like.some((each) => this.#actsAtOnce(each, worth));
  }

  #actsAtOnce(candidate: Candidate, worth: number): boolean {
    const { look } = this;
    let rolled = false;
    const trial = look.simulator.trial((wanted) => {
      rolled = true;
      return look.dice(0)(wanted);
    });
    look.send(trial, candidate);
    const attacks = trial.events.some(AttackDeclared.is);
    if (attacks) this.attacking.add(candidate.order);
    return rolled || attacks || look.appraiser.worth(trial.state) !== worth;
  }
}
