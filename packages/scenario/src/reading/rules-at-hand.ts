import { fieldSetsAt, latestOfEach, memoised, trySetup } from '#internal/engine';
import { VesselForm } from 'enfilade/combat';
import { describeSchema, Speller, Rulebook, type AnyRule, type Path } from 'enfilade/engine';

/** These modules as a rulebook, though it may lack a ruleset, unless they do not fit together. */
export const tryRulebook = (rules: readonly AnyRule[]): Rulebook | undefined =>
  trySetup(() => new Rulebook(rules, { partial: true })).made;

/** The fields at a path, which begins with an order's name or else is within the setup. */
export function fieldsIn({ setup, orders }: Rulebook, path: Path): string[] {
  const order = orders.get(String(path[0]));
  const sets = fieldSetsAt(describeSchema(order?.schema ?? setup), path.slice(order ? 1 : 0));
  return sets.flatMap(({ fields }) => Object.keys(fields));
}

const shipFields = memoised(({ forms }: Rulebook) =>
  fieldSetsAt(describeSchema(forms(VesselForm))).flatMap(({ fields }) => Object.keys(fields)),
);

/** Whether these are the fields of a whole ship, as an order that brings one in has them. */
export const isWholeShip = (rulebook: Rulebook, fields: object): boolean =>
  shipFields(rulebook).every((name) => Object.hasOwn(fields, name));

/** The modules that a file may name: the built-in ones and any plugins. Of two with one id, the later wins. */
export class RulesAtHand {
  readonly rules: readonly AnyRule[];
  readonly #byName: ReadonlyMap<string, AnyRule>;
  readonly #names: Speller;

  /** `given` keeps every version of a module, since a log may need an older one. */
  constructor(readonly given: readonly AnyRule[]) {
    this.rules = latestOfEach([...requiredBy(given), ...given]);
    this.#byName = new Map([
      ...this.rules.flatMap((rule) => (rule.aliases ?? []).map((name) => [name, rule] as const)),
      ...this.rules.map((rule) => [rule.id, rule] as const),
    ]);
    this.#names = new Speller(this.#byName.keys());
  }

  /** The module that goes by this id or alias, however it is typed. */
  find(typed: string): AnyRule | undefined {
    return this.#byName.get(this.#names.find(typed) ?? '');
  }

  guess(typed: string): AnyRule | undefined {
    return this.#byName.get(this.#names.guess(typed) ?? '');
  }

  /** The modules that replace, by having the same id, others that these require. */
  standInsFor(rules: readonly AnyRule[]): AnyRule[] {
    const standIns = requiredBy(rules).flatMap((required) => {
      const own = this.#byName.get(required.id) ?? required;
      const listed = rules.some(({ id }) => id === required.id);
      const same = own.rules === required.rules && own.version === required.version;
      return listed || same ? [] : own;
    });
    return [...new Set(standIns)];
  }

  /** Which module would bring a name that a rulebook lacks, in words. */
  providerOf(
    loaded: Rulebook,
    typed: string,
    namesIn: (rulebook: Rulebook) => Iterable<string>,
  ): string | undefined {
    const provider = this.#candidatesFor(loaded).find(
      ({ rulebook }) => new Speller(namesIn(rulebook)).find(typed) !== undefined,
    );
    if (!provider) return undefined;
    return provider.compatible
      ? `It comes with the rule "${provider.id}". Add that to the rules.`
      : `It comes with the rule "${provider.id}", which cannot be loaded with these rules.`;
  }

  /** The modules that are not loaded. Those that would bring the least with them come first. */
  readonly #candidatesFor = memoised((loaded: Rulebook) => {
    const rules = loaded.modules.map(({ rule }) => rule);
    const candidates = this.rules.flatMap((rule) => {
      if (rules.some(({ id }) => id === rule.id)) return [];
      const joined = tryRulebook([...rules, rule]);
      const rulebook = joined ?? tryRulebook([rule]);
      return rulebook ? { id: rule.id, rulebook, compatible: joined !== undefined } : [];
    });
    return candidates.sort(
      (a, b) =>
        Number(b.compatible) - Number(a.compatible) ||
        a.rulebook.modules.length - b.rulebook.modules.length,
    );
  });
}

function requiredBy(rules: readonly AnyRule[]): AnyRule[] {
  const required = new Set(rules.flatMap(({ requires }) => requires));
  for (const { requires } of required) for (const rule of requires) required.add(rule);
  return [...required];
}
