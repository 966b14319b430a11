import { AttackDeclared, Ready } from 'enfilade/combat';
import type { Candidate, Lookahead } from './lookahead.ts';

/** The first order of a kind often leaves every field out, and does nothing. */
const EXAMPLES = 2;

/** The most orders of one kind that are weighed for one ship, by the size of the battle. */
const mostFor = (ships: number): number => (ships <= 3 ? 24 : 10);

/** The orders open to a side, sorted by what they are seen to do and never by name. */
export class Repertoire {
  /** The kinds that attack, roll dice or change a ship's worth at once. */
  readonly #strikes = new Set<string>();
  /** An example of each other kind, by the ship that could be given them. */
  readonly #manoeuvres = new Map<string | undefined, Candidate[]>();
  readonly #most: number;

  constructor(private readonly look: Lookahead) {
    const { appraiser, view, situation } = look;
    const worth = appraiser.worth(view);
    const kinds = [...situation.simulator.rulebook.orders.keys()].filter((id) => id !== Ready.id);
    const seen = new Set<string>();
    const firsts = look.list({ only: kinds, most: EXAMPLES });
    for (const first of firsts) {
      const { order, ships } = first;
      if (!seen.has(order) && this.#actsAtOnce(first, worth)) this.#strikes.add(order);
      seen.add(order);
      if (this.#strikes.has(order)) continue;
      this.#manoeuvres.set(ships[0], [...(this.#manoeuvres.get(ships[0]) ?? []), first]);
    }
    this.#most = mostFor(new Set(firsts.flatMap(({ ships }) => ships)).size);
  }

  strikes(): Candidate[] {
    return this.look.list({ only: [...this.#strikes], most: this.#most });
  }

  /** One ship's, or with no ship those that are for none. A kind is given once in a tick. */
  manoeuvres(ship: string | undefined, wanted?: (example: Candidate) => boolean): Candidate[] {
    const given = this.look.situation.given.filter(({ data }) => (data.ship ?? ship) === ship);
    const only = (this.#manoeuvres.get(ship) ?? [])
      .filter((example) => given.every(({ order }) => order !== example.order))
      .filter((example) => wanted?.(example) ?? true)
      .map(({ order }) => order);
    if (!only.length) return [];
    const listed = this.look.list({ only, most: this.#most, ship });
    return listed.filter(({ ships }) => ships[0] === ship);
  }

  #actsAtOnce(candidate: Candidate, worth: number): boolean {
    const { look } = this;
    let rolled = false;
    const trial = look.trialWith((wanted) => {
      rolled = true;
      return look.dice(0)(wanted);
    });
    look.send(trial, candidate);
    const attacks = trial.events.some(AttackDeclared.is);
    return rolled || attacks || look.appraiser.worth(trial.state) !== worth;
  }
}
