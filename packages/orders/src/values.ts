import { nearestFirst } from '#internal/combat';
import { kindIn, type Kind } from '#internal/engine';
import { Candidates, IsExpendable, Vessels, type Blank, type Vessel } from 'enfilade/combat';
import { byId, isData, type Data, type SchemaDescription, type View } from 'enfilade/engine';
import { fieldsOf, type Field } from './fields.ts';
import { guessLists, guessValues, type Guesses } from './guesses.ts';
import type { SenderContext } from './sender.ts';

/** A schema may hold itself. */
const DEEPEST = 4;
/** Of the vessels that no module offers, a ship tries so many. Trying all takes quadratic time. */
const MOST_LAST_RESORTS = 12;

/** The values to try in a field. `undefined` among them leaves it out. */
export interface Values {
  readonly likely: readonly unknown[];
  /** For when no order with a likely one is accepted. */
  readonly unlikely: readonly unknown[];
  /** Whether a module offered the likely ones. If not, they come from the schema. */
  readonly offered: boolean;
  /** Whether the likely ones are only examples, given because the field is required. */
  readonly examples?: boolean | undefined;
}

const keyOf = (value: unknown): unknown =>
  typeof value === 'object' ? JSON.stringify(value) : value;

const distinct = (values: readonly unknown[]): readonly unknown[] =>
  values.length < 2 ? values : [...new Map(values.map((each) => [keyOf(each), each])).values()];

function without(values: readonly unknown[], others: readonly unknown[]): readonly unknown[] {
  if (!values.length) return values;
  const taken = new Set(others);
  return values.filter((each) => !taken.has(each));
}

function nearestTo(view: View, firer: Vessel): string[] {
  const all = nearestFirst(view, firer, view.read(Vessels));
  return all.slice(0, MOST_LAST_RESORTS).map(({ id }) => id);
}

/** Finds the values for the fields of one kind of order. */
export class FieldValues {
  constructor(
    private readonly context: SenderContext,
    private readonly order: string,
    private readonly lastResorts = true,
  ) {}

  /** A field's values, given those chosen before it. */
  of(field: Field, chosen: Data, depth = 0): Values {
    const { view } = this.context;
    const blank = this.#blank(field, chosen);
    const leftOut = field.required ? [] : [undefined];
    const given = view.get(Candidates, blank);
    if (given) {
      const offers = distinct([...given, ...this.#variants(field, given, chosen, depth)]);
      const unlikely = without(field.refers === 'ship' ? this.#lastResortsFor(blank) : [], offers);
      return { likely: [...leftOut, ...offers], unlikely, offered: true };
    }

    const { values, more = [], examples } = this.#guess(field.schema, blank, depth);
    const usual = field.schema.default ?? false;
    const others = examples ? [] : values.filter((each) => each !== usual);
    const likely = field.required ? values : [undefined, ...others];
    const unlikely = without(distinct([...values, ...more]), likely);
    return { likely, unlikely, offered: false, examples: field.required && examples };
  }

  /** A drone or the like has none, or each of a swarm would be tried against every ship. */
  #lastResortsFor({ ship }: Blank): readonly string[] {
    const { view } = this.context;
    if (!this.lastResorts || (ship && view.get(IsExpendable, ship))) return [];
    if (ship) return view.derive(nearestTo, ship);
    return view.read(Vessels).flatMap((each) => (view.get(IsExpendable, each) ? [] : each.id));
  }

  #blank({ name, form }: Field, chosen: Data): Blank {
    const { side, view } = this.context;
    const vessel = (id: unknown): Vessel | undefined =>
      typeof id === 'string' ? byId(view.read(Vessels), id) : undefined;
    const [ship, target] = [vessel(chosen.ship), vessel(chosen.target)];
    return { order: this.order, form, field: name, chosen, ship, target, side };
  }

  /**
   * Where offered values have parts, as a salvo has attacks: the same with each value of each field
   * that they leave open. A value goes to all the parts that can take it.
   */
  #variants({ schema }: Field, given: readonly unknown[], chosen: Data, depth: number): unknown[] {
    const list = kindIn(schema, 'list');
    const set = kindIn(list ? list.items : schema, 'fields');
    if (!set) return [];
    const variants = given.flatMap((value) => {
      const parts = [value].flat().filter(isData);
      return fieldsOf(set).flatMap((field) => {
        const open = parts.map((part) =>
          field.name in part ? [] : this.of(field, { ...chosen, ...part }, depth + 1).likely,
        );
        const keys = open.map((values) => values.map(keyOf));
        return distinct(open.flat().filter((each) => each !== undefined)).map((each) =>
          parts.map((part, at) =>
            keys[at]?.includes(keyOf(each)) ? { ...part, [field.name]: each } : part,
          ),
        );
      });
    });
    return list ? variants : variants.flat();
  }

  #guess({ takes }: SchemaDescription, blank: Blank, depth: number): Guesses {
    const guesses = (depth > DEEPEST ? [] : takes).map((kind): Guesses => {
      if (kind.kind === 'fields') return this.#parts(kind, blank.chosen, depth + 1);
      if (kind.kind !== 'list') return guessValues(kind, blank, this.context.view);
      return guessLists(kind, (schema) => this.#guess(schema, blank, depth + 1));
    });
    return {
      values: distinct(guesses.flatMap(({ values }) => values)),
      more: guesses.flatMap(({ more = [] }) => more),
      examples: guesses.some(({ examples }) => examples),
    };
  }

  /** A part with the first value of each field, and then with each other value of one field. */
  #parts(set: Kind<'fields'>, chosen: Data, depth: number): Guesses {
    let parts: Data[] = [{}];
    let examples = false;
    for (const field of fieldsOf(set)) {
      parts = parts.flatMap((part, at) => {
        const found = this.of(field, { ...chosen, ...part }, depth);
        examples ||= found.examples === true;
        return found.likely
          .slice(0, at ? 1 : undefined)
          .map((value) => (value === undefined ? part : { ...part, [field.name]: value }));
      });
    }
    // An empty part, such as an empty record, changes nothing, so it is tried last.
    return { values: parts.filter((part) => Object.keys(part).length), more: [{}], examples };
  }
}
