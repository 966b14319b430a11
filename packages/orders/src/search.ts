import { fieldSetsAt } from '#internal/engine';
import { describeSchema, SideOf, type Data, type LoadedOrder } from 'enfilade/engine';
import { draftsOf, type Draft } from './drafts.ts';
import { fieldsOf, type Field } from './fields.ts';
import type { SenderContext } from './sender.ts';
import { FieldValues } from './values.ts';

/** An order that would be accepted as it stands. */
export interface ListedOrder {
  readonly order: string;
  readonly data: Data;
  /** The ships that it is for: several for a joint salvo, and none for `ready` or `end-round`. */
  readonly ships: readonly string[];
  /** It names a ship that no module offered, such as a friend to fire at, since no other would do. */
  readonly lastResort?: true;
}

/** The most orders of one kind that are tried for one ship, in search of one that is accepted. */
const MOST_TRIES = 2000;

/** Looks for the orders of one kind that a sender could give. */
export class Search {
  readonly #found: ListedOrder[] = [];
  readonly #values: FieldValues;
  /** The ships that some order found is for. `undefined` stands for an order that is for none. */
  readonly #served = new Set<string | undefined>();
  /** How many have been found for each ship alone. Those for none or several count as one ship's. */
  readonly #counts = new Map<string | undefined, number>();

  constructor(
    private readonly context: SenderContext,
    private readonly loaded: LoadedOrder,
    private readonly most: number,
    lastResorts: boolean,
  ) {
    this.#values = new FieldValues(context, loaded.type.id, lastResorts);
  }

  /** With `only`, it skips the orders that are plainly another ship's. */
  run(only?: string): ListedOrder[] {
    for (const set of fieldSetsAt(describeSchema(this.loaded.schema))) {
      const fields = fieldsOf(set);
      const [first, ...rest] = fields;
      const leads = first && this.#shipsToLead(first);
      const ships = leads?.filter((ship) => first?.name !== 'ship' || ship === (only ?? ship));
      if (!first || !ships) this.#look(fields, {});
      else this.#lookForEach(ships, first, rest);
    }
    return this.#found;
  }

  /** The ships that an order may be for, if its first field says which. Each is searched apart. */
  #shipsToLead(field: Field): readonly string[] | undefined {
    if (field.refers !== 'ship' || !field.required) return undefined;
    const { likely, unlikely, offered } = this.#values.of(field, {});
    return offered && field.name !== 'ship' ? undefined : [...likely, ...unlikely].map(String);
  }

  #lookForEach(leads: readonly string[], { name }: Field, rest: readonly Field[]): void {
    let ownOnly = false;
    for (const lead of leads) {
      if (ownOnly && this.#isForeign(lead)) continue;
      if (this.#look(rest, { [name]: lead }, lead) === 'foreign') ownOnly = true;
    }
  }

  #isForeign(ship: string): boolean {
    const { side, view } = this.context;
    return side !== undefined && view.get(SideOf, ship) !== side;
  }

  /** `lead` is the ship in the first field. Returns `foreign` if it is another side's to order. */
  #look(fields: readonly Field[], start: Data, lead?: string): 'foreign' | undefined {
    const { simulator, side, player, fleet } = this.context;
    const wanted = lead === undefined ? fleet : [lead];
    const foreign = lead !== undefined && this.#isForeign(lead);
    let tries = MOST_TRIES;

    for (const draft of draftsOf(fields, start, this.#values)) {
      const done = this.#served.has(undefined) || wanted.every((ship) => this.#served.has(ship));
      if (tries-- === 0 || (draft.unlikely && done)) break;
      const parsed = simulator.prepare(this.loaded.type.id, draft.data, side, player);
      if (parsed.status !== 'parsed') continue;

      const ships = this.#shipsOf(parsed.data);
      if (foreign && ships.includes(lead)) return 'foreign';
      if (this.#hasRoom(draft, ships) && !simulator.objectionTo(parsed)) this.#keep(draft, ships);
      if (lead !== undefined && this.#isFull(lead)) break;
    }
    return undefined;
  }

  #shipsOf(data: Data): readonly string[] {
    const { units } = this.loaded.type;
    if (units) return [...new Set(units(data as never))];
    return typeof data.ship === 'string' ? [data.ship] : [];
  }

  #isFull(owner: string | undefined): boolean {
    return (this.#counts.get(owner) ?? 0) >= this.most;
  }

  /** There is always room for a ship's first order. */
  #hasRoom({ unlikely }: Draft, ships: readonly string[]): boolean {
    if (servedBy(ships).some((each) => !this.#served.has(each))) return true;
    return !unlikely && !this.#isFull(soleShipOf(ships));
  }

  #keep({ data, lastResort }: Draft, ships: readonly string[]): void {
    const owner = soleShipOf(ships);
    this.#counts.set(owner, (this.#counts.get(owner) ?? 0) + 1);
    for (const each of servedBy(ships)) this.#served.add(each);
    this.#found.push({
      order: this.loaded.type.id,
      data,
      ships,
      ...(lastResort && { lastResort }),
    });
  }
}

const soleShipOf = (ships: readonly string[]): string | undefined =>
  ships.length === 1 ? ships[0] : undefined;

const servedBy = (ships: readonly string[]): readonly (string | undefined)[] =>
  ships.length ? ships : [undefined];
