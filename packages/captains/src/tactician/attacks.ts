// The optional fields that rules add to an attack, as one more part of a plan.
import { memoised } from '#internal/engine';
import { AttackForm, Candidates, Fire, type Intent } from 'enfilade/combat';
import { isData, type Data, type Rulebook, type View } from 'enfilade/engine';
import type { Lookahead } from './lookahead.ts';
import type { Plan } from './plan.ts';

/** The ruleset's own fields are left out: they are weighed as orders outside the plan. */
const addedFields = memoised(({ modules, forms }: Rulebook): readonly string[] =>
  modules
    .flatMap(({ core, defines }) => (core ? [] : defines))
    .flatMap((token) => (token.kind === 'fields' && token.id === AttackForm.id ? token : []))
    .flatMap(({ shape }) => Object.keys(typeof shape === 'function' ? shape(forms) : shape)),
);

/** A value in words that outlast a change of weapons, and can stand in a plan's name. */
function wordsFor(value: unknown): string {
  const parts = isData(value) || Array.isArray(value) ? Object.values(value) : [value];
  const words = parts.map((part) => JSON.stringify(part).replaceAll(/[",:]/g, ''));
  return [...new Set(words)].join(' and ');
}

/** The ways to attack that modules offer. Each is one value of one field, and is named by both. */
export class Attacks {
  readonly #fields: readonly string[];

  constructor(private readonly look: Lookahead) {
    this.#fields = addedFields(look.simulator.rulebook);
  }

  /** The ways that are open to this order to fire, each with the field that it adds. */
  offered(view: View, { vessel: ship, target }: Intent, chosen: Data): Map<string, Data> {
    const blank = { order: Fire.id, form: AttackForm.id, chosen, ship, target, side: ship.side };
    const ways = this.#fields.flatMap((field) =>
      (view.get(Candidates, { ...blank, field }) ?? [])
        .filter((value) => this.look.situation.allows(Fire.id, { [field]: value }))
        .map((value) => [`${field} ${wordsFor(value)}`, { [field]: value }] as const),
    );
    return new Map(ways);
  }

  /** A plan's way to attack, unless that is the plain one. */
  in({ ways }: Plan): string | undefined {
    return ways.find((way) => this.#fields.some((field) => way.startsWith(`${field} `)));
  }

  /** The same plan with another way to attack, or with the plain one. */
  put(plan: Plan, way?: string): Plan {
    const others = plan.ways.filter((each) => each !== this.in(plan));
    return { ...plan, ways: way ? [...others, way] : others };
  }
}
