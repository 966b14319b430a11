import { Vessels } from 'enfilade/combat';
import { describeSchema, type Data, type LoadedOrder } from 'enfilade/engine';
import { fieldSetsOf, fieldsOf, type Field } from './fields.ts';
import type { Seat } from './seat.ts';
import { FieldValues, keyOf } from './values.ts';

/** An order that would be accepted as it stands. */
export interface ListedOrder {
  readonly order: string;
  readonly data: Data;
  /** The ships that it is for: several for a joint salvo, and none for `ready` or `end-round`. */
  readonly ships: readonly string[];
  /** It names a ship that no module offered, such as a friend to fire at, since no other would do. */
  readonly lastResort?: true;
}

/** How hard one pass over an order's fields looks. */
interface Pass {
  /** Whether it tries unlikely values too, and wants only one order for a ship that has none. */
  readonly thorough: boolean;
  /** The most combinations of settings that it tries together. Past that it varies one at a time. */
  readonly together: number;
}

const PASSES: readonly Pass[] = [
  { thorough: false, together: 16 },
  { thorough: true, together: 1 },
  { thorough: true, together: Infinity },
];

/** The most orders of one kind that a pass tries for one ship. */
const MOST_TRIES = 2000;
/** An order with more optional fields, such as `set`, is a sheet to fill in and not a choice. */
const MOST_SETTINGS = 12;

/** An order that is partly filled in. */
interface Draft {
  readonly data: Data;
  /** The product of the sizes of the settings in which it departs from the first value. */
  readonly spread: number;
  readonly lastResort: boolean;
}

/** Looks for the orders of one kind that a sender could give. */
export class Search {
  readonly #found: ListedOrder[] = [];
  readonly #tried = new Set<string>();
  readonly #served = new Set<unknown>();
  readonly #values: FieldValues;
  #triesLeft = 0;
  #leftUntried = false;

  constructor(
    private readonly seat: Seat,
    private readonly loaded: LoadedOrder,
  ) {
    this.#values = new FieldValues(seat, loaded.type.id);
  }

  run(): ListedOrder[] {
    for (const set of fieldSetsOf(describeSchema(this.loaded.schema))) {
      const fields = fieldsOf(set);
      const sheet = fields.length - set.required.length > MOST_SETTINGS;
      for (const pass of PASSES) {
        if (pass.together === Infinity && (sheet || !this.#leftUntried)) break;
        this.#leftUntried = false;
        this.#triesLeft = MOST_TRIES;
        const asked = sheet && !pass.thorough ? { ...pass, together: 0 } : pass;
        this.#fill(fields, { data: {}, spread: 1, lastResort: false }, asked);
      }
    }
    return this.#found;
  }

  #fill([field, ...rest]: readonly Field[], draft: Draft, pass: Pass): void {
    if (!field) return this.#try(draft, pass);
    const leads = field.refers === 'ship' && !Object.keys(draft.data).length;
    for (const next of this.#steps(field, draft, pass)) {
      if (leads) this.#triesLeft = MOST_TRIES;
      if (this.#triesLeft > 0 && this.#isWanted(next.data, pass)) this.#fill(rest, next, pass);
    }
  }

  /** The draft with each value that this pass tries in a field. */
  #steps(field: Field, draft: Draft, { thorough, together }: Pass): Draft[] {
    const { values, offered } = this.#values.of(field, draft.data, thorough);
    const filled = (value: unknown, change?: Partial<Draft>): Draft => ({
      ...draft,
      ...(value !== undefined && { data: { ...draft.data, [field.name]: value } }),
      ...change,
    });

    if (offered || (field.required && field.refers)) {
      const fleet = thorough && field.refers === 'ship' ? this.seat.view.read(Vessels) : [];
      const passedOver = fleet.filter(({ id }) => !values.includes(id));
      return [
        ...values.map((value) => filled(value)),
        ...passedOver.map(({ id }) => filled(id, { lastResort: true })),
      ];
    }
    const spread = draft.spread * values.length;
    const varies = spread <= together || (draft.spread === 1 && together > 0);
    if (!varies && values.length > 1) this.#leftUntried = true;
    return values
      .slice(0, varies ? undefined : 1)
      .map((value, at) => filled(value, at ? { spread } : undefined));
  }

  #isWanted({ ship }: Data, { thorough }: Pass): boolean {
    return !thorough || !this.#served.has(ship);
  }

  #shipsOf(data: Data): readonly string[] {
    const { units } = this.loaded.type;
    if (units) return [...new Set(units(data as never))];
    return typeof data.ship === 'string' ? [data.ship] : [];
  }

  #try({ data, lastResort }: Draft, { thorough }: Pass): void {
    this.#triesLeft--;
    const key = keyOf(data);
    if (this.#tried.has(key)) return;
    this.#tried.add(key);

    const { simulator, side } = this.seat;
    const order = this.loaded.type.id;
    const parsed = simulator.prepare(order, data, side);
    if (parsed.status !== 'parsed') return;
    const ships = this.#shipsOf(parsed.data);
    const served = ships.length ? ships : [undefined];
    if (thorough && served.every((each) => this.#served.has(each))) return;
    if (simulator.objectionTo(parsed)) return;

    for (const each of served) this.#served.add(each);
    this.#found.push({ order, data, ships, ...(lastResort && { lastResort }) });
  }
}
