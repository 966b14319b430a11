import type { LoggedEvent, Terms } from 'enfilade/event-log';
import { isBranch } from '../is-branch.ts';
import { optionsWithout } from '../units/option-secrets.ts';

/** The terms in force, as one side may see them: no seed, and no unit that it has yet to meet. */
export class ViewTerms {
  readonly whole: Terms;
  readonly #unmet: Set<unknown>;

  constructor(side: string, terms: Terms) {
    const others = terms.rules
      .flatMap(({ secrets = [] }) => secrets)
      .filter((each) => each.side !== side);
    this.whole = terms;
    this.#unmet = new Set(others.map(({ unit }) => unit));
  }

  get shown(): Terms {
    const { seed, ...dice } = this.whole.dice;
    const rules = this.whole.rules.map(({ secrets = [], ...rule }) => {
      const kept = secrets.filter(({ unit }) => this.#unmet.has(unit));
      return { ...rule, options: optionsWithout(rule.options, kept) };
    });
    const { ask } = this.whole;
    return { rules, dice, ...(ask && { ask }) };
  }

  /** Whether these events add to what is shown. A side meets a unit in one that carries it whole. */
  meets(events: readonly LoggedEvent[]): boolean {
    const before = this.#unmet.size;
    for (const { data } of before ? events : []) {
      for (const field of Object.values(data)) {
        if (isBranch(field)) this.#unmet.delete(Reflect.get(field, 'id'));
      }
    }
    return this.#unmet.size < before;
  }
}
