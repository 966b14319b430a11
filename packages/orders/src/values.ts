import { Candidates, Vessels, type Blank, type Vessel } from 'enfilade/combat';
import { byId, type Data, type SchemaDescription, type ValueKind } from 'enfilade/engine';
import { fieldSetsOf, fieldsOf, type Field, type FieldSet } from './fields.ts';
import { guessesFor, type Guesses } from './guesses.ts';
import type { Seat } from './seat.ts';

/** A schema may hold itself. */
const DEEPEST = 4;

/** The values to try in a field. `undefined` among them leaves it out. */
export interface Values {
  readonly values: readonly unknown[];
  /** Whether a module offered them. If not, they come from the schema. */
  readonly offered: boolean;
}

export const keyOf = (value: unknown): string => JSON.stringify(value);

const distinct = (values: readonly unknown[]): unknown[] => [
  ...new Map(values.map((each) => [keyOf(each), each])).values(),
];

const isFields = (value: unknown): value is Data =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Finds the values for the fields of one kind of order. */
export class FieldValues {
  readonly #offers = new Map<string, readonly unknown[] | undefined>();

  constructor(
    private readonly seat: Seat,
    private readonly order: string,
  ) {}

  /** A field's values, given those before it. `thorough` adds the unlikely ones. */
  of(field: Field, chosen: Data, thorough = false, depth = 0): Values {
    const offered = this.#offered(field, chosen, depth);
    const blank = field.required ? [] : [undefined];
    if (offered) return { values: [...blank, ...offered], offered: true };

    const { values, examples } = this.#guess(field.schema, field, chosen, thorough, depth);
    if (field.required) return { values, offered: false };
    const usual = field.schema.default ?? false;
    const others = examples && !thorough ? [] : values.filter((each) => each !== usual);
    return { values: [undefined, ...others], offered: false };
  }

  #blank({ name, form }: Field, chosen: Data): Blank {
    const { side, view } = this.seat;
    const vessel = (id: unknown): Vessel | undefined =>
      typeof id === 'string' ? byId(view.read(Vessels), id) : undefined;
    const [ship, target] = [vessel(chosen.ship), vessel(chosen.target)];
    return { order: this.order, form, field: name, chosen, ship, target, side };
  }

  #offered(field: Field, chosen: Data, depth: number): readonly unknown[] | undefined {
    const key = keyOf([field.form, field.name, chosen]);
    if (this.#offers.has(key)) return this.#offers.get(key);
    const given = this.seat.view.get(Candidates, this.#blank(field, chosen));
    const values =
      given && distinct(given.flatMap((each) => this.#varied(field, each, chosen, depth)));
    this.#offers.set(key, values);
    return values;
  }

  /**
   * An offered value, and if it has parts, as a salvo has attacks, the same with each value of each
   * field that they leave open. A value goes to all the parts that can take it.
   */
  #varied({ schema }: Field, value: unknown, chosen: Data, depth: number): unknown[] {
    const list = Array.isArray(value) && schema.takes.find((kind) => kind.kind === 'list');
    const [set] = fieldSetsOf(list ? list.items : schema);
    const parts = [value].flat();
    if (!set || !parts.every(isFields)) return [value];

    const variants = fieldsOf(set).flatMap((field) => {
      const open = parts.map((part) =>
        field.name in part ? [] : this.of(field, { ...chosen, ...part }, false, depth + 1).values,
      );
      return distinct(open.flat().filter((each) => each !== undefined)).map((each) =>
        parts.map((part, at) =>
          open[at]?.map(keyOf).includes(keyOf(each)) ? { ...part, [field.name]: each } : part,
        ),
      );
    });
    return [value, ...(list ? variants : variants.flat())];
  }

  #guess(
    { takes }: SchemaDescription,
    field: Field,
    chosen: Data,
    thorough: boolean,
    depth: number,
  ): Guesses {
    const within = (schema: SchemaDescription): Guesses =>
      this.#guess(schema, field, chosen, thorough, depth + 1);
    const guesses = (depth > DEEPEST ? [] : takes).map((kind): Guesses => {
      if (kind.kind === 'list') return lists(kind, within);
      if (kind.kind === 'fields') return { values: this.#parts(kind, chosen, thorough, depth + 1) };
      return guessesFor(kind, this.#blank(field, chosen), this.seat.view, thorough);
    });
    const values = distinct(guesses.flatMap((each) => each.values));
    return { values, examples: guesses.some(({ examples }) => examples) };
  }

  /** A part with the first value of each field, and then with each other value of one field. */
  #parts(set: FieldSet, chosen: Data, thorough: boolean, depth: number): Data[] {
    let usual: Data = {};
    let others: Data[] = [];
    for (const field of fieldsOf(set)) {
      const filled = (part: Data): Data[] =>
        this.of(field, { ...chosen, ...part }, thorough, depth).values.map((value) =>
          value === undefined ? part : { ...part, [field.name]: value },
        );
      const [first, ...rest] = [
        ...filled(usual),
        ...others.flatMap((each) => filled(each).slice(0, 1)),
      ];
      if (!first) return [];
      [usual, others] = [first, rest];
    }
    return [usual, ...others];
  }
}

/** A tuple of first values. For any other list, each of the shortest runs of its items, and all of them. */
function lists(
  { first, items, least = 0, most = Infinity }: Extract<ValueKind, { readonly kind: 'list' }>,
  guess: (schema: SchemaDescription) => Guesses,
): Guesses {
  if (first.length) return { values: [first.map((each) => guess(each).values[0])], examples: true };
  const { values, examples } = guess(items);
  const length = Math.max(1, least);
  const runs = values.map((_, from) =>
    Array.from({ length }, (_, at) => values[(from + at) % values.length]),
  );
  const plain = !examples && !values.some(isFields) && values.length > length;
  return {
    values: [...runs, ...(plain ? [values.slice(0, most)] : []), ...(least ? [] : [[]])],
    examples,
  };
}
