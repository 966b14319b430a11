import { Correction } from 'enfilade/combat';
import { Speller, type Data, type Rulebook, type Schema, type Sender } from 'enfilade/engine';
import { BesideReader, type Beside } from './beside.ts';
import { checkIds } from './duplicates.ts';
import { READING_LIMITS } from './limits.ts';
import { quoted } from './mistakes.ts';
import { BESIDE_ORDER } from './own-fields.ts';
import type { ReadState } from './read-state.ts';
import { fieldsIn, isWholeShip } from './rules-at-hand.ts';
import type { ScenarioOrder } from './scenario.ts';
import type { Shorthand } from './shorthand.ts';
import { bareEntry, entriesOf, isNothing, itemsOf, mappingAt } from './text/nodes.ts';
import type { Entry, Node } from './text/nodes.ts';
import { check, reject, rejected, placedMapping, partAt, type Placed } from './values/placed.ts';
import { namedShip, type Roster } from './values/roster.ts';
import { yamlTypoIn } from './values/unknown-fields.ts';
import { ValueReader, type Expander } from './values/value-reader.ts';

const NO_ORDER = {
  rolls:
    'These rolls have no order. Remove the "- " before them, and line them up with their order.',
  choices:
    'These choices have no order. Remove the "- " before them, and line them up with their order.',
  side: 'This side has no order. Line it up under its order, written with a colon, and with no "- " between them.',
  player:
    'This player has no order. Line them up under their order, written with a colon, and with no "- " between them.',
  bare: 'This is not an order. Write its name, then its fields, as in "fire: { ship: …, target: … }".',
};

/** Reads orders in turn, since one may change what the next can name. */
export class OrderReader {
  readonly #readState: ReadState;
  readonly #rulebook: Rulebook;
  readonly #values: ValueReader;
  readonly #names: Speller;
  readonly #beside: BesideReader;

  constructor(
    readonly shorthand: Shorthand,
    readonly roster: Roster | undefined,
    /** The side or player whose file this is, who may not send orders as another. */
    sender: Sender = {},
  ) {
    const { readState, rulebook } = shorthand;
    this.#readState = readState;
    this.#rulebook = rulebook;
    this.#values = new ValueReader(readState, shorthand.hintsOn, roster, this.#newcomer);
    this.#names = new Speller([...rulebook.orders.keys(), ...Object.keys(BESIDE_ORDER)]);
    this.#beside = new BesideReader(this.#values, rulebook, sender);
  }

  list(node: Node): ScenarioOrder[] {
    const items = itemsOf(node);
    const most = READING_LIMITS.orders;
    if (items.length > most) {
      const message = `This lists ${items.length} orders, and the limit is ${most}. Put later ones in files of their own.`;
      this.#readState.refuse(node, message);
    }
    return items.flatMap((item, at) => {
      const order = this.#order(item, at + 1);
      if (order) this.roster?.dryRun.follow(order);
      return order ?? [];
    });
  }

  #order(item: Node, number: number): ScenarioOrder | undefined {
    const readState = this.#readState;
    const written = item.kind === 'scalar' && !isNothing(item) ? [bareEntry(item)] : [];
    const mapping = item.kind === 'mapping' ? item : mappingAt(item, written);
    const entries = entriesOf(readState, mapping, this.#names);
    const beside = new Map([...entries].filter(([name]) => Object.hasOwn(BESIDE_ORDER, name)));
    for (const name of beside.keys()) entries.delete(name);
    if (!entries.size) {
      const stranded = (['rolls', 'choices', 'side', 'player'] as const).find((name) =>
        beside.has(name),
      );
      readState.complain(item, NO_ORDER[stranded ?? 'bare']);
    }

    const [order, entry] = this.#orderAmong(entries) ?? [];
    const schema = this.#rulebook.orders.get(order ?? '')?.schema;
    if (order === undefined || !entry || !schema) return undefined;

    // These are read first, so that an order's sender cannot be a side that the order itself adds.
    const parts = new Map<string, Placed>();
    for (const [name, each] of beside) parts.set(name, this.#beside.read(name as Beside, each));
    const whole = placedMapping(item, parts.set(order, this.#fields(order, entry, schema)));
    check(readState, whole, [order], schema);

    const { [order]: data, ...sending } = whole.value as Record<string, Data>;
    return {
      number,
      order,
      data: data as Data,
      ...sending,
      locate(path = []) {
        const within = !path.length || parts.has(String(path[0])) ? path : [order, ...path];
        const { source, at } = partAt(whole, within).spot;
        return source.placeOf(at);
      },
    };
  }

  /** The one entry that is the order. Any other is a mistake. */
  #orderAmong(entries: ReadonlyMap<string, Entry>): [string, Entry] | undefined {
    const { orders } = this.#rulebook;
    const all = [...entries];
    const found = all.find(([name]) => orders.has(name));
    if (!found) return all[0] && this.#likelyOrder(...all[0]);
    if (all.length === 1) return found;
    const [order] = found;
    const fields = new Speller(fieldsIn(this.#rulebook, [order]));
    const others = all.filter((each) => each !== found);
    for (const [name, entry] of others) {
      const message = (): string => {
        if (fields.find(name))
          return `${quoted(name)} is a field of "${order}". Indent it further.`;
        if (orders.has(name)) return `"${name}" is a second order in one item. Put "- " before it.`;
        return this.#noOrder(entry, this.#names.words);
      };
      this.#readState.complain(entry.key, message, 'order');
    }
    return others.some(([name]) => fields.find(name)) ? undefined : found;
  }

  /** A typo is read as the order that was likely meant, so that its fields are checked too. */
  #likelyOrder(name: string, entry: Entry): [string, Entry] | undefined {
    const message = (): string => this.#noOrder(entry, this.#rulebook.orders.keys());
    this.#readState.complain(entry.key, message, 'order');
    const guess = this.#provider(name) ? undefined : this.#names.guess(name);
    return guess === undefined || isNothing(entry.value) ? undefined : [guess, entry];
  }

  #provider(name: string): string | undefined {
    return this.shorthand.atHand.providerOf(this.#rulebook, name, ({ orders }) => orders.keys());
  }

  #noOrder(entry: Entry, known: Iterable<string>): string {
    const { text } = entry.key;
    const way = yamlTypoIn(entry) ?? this.#provider(text) ?? new Speller(known).suggest(text);
    return `There is no order ${quoted(text)}. ${way}`;
  }

  /** A whole ship within any order is written as in `ships`, and later orders may name it. */
  readonly #newcomer: Expander = (node, set, read) => {
    if (!isWholeShip(this.#rulebook, set.fields)) return read(node);
    const inFull = this.shorthand.ship(node);
    if ('lost' in inFull) {
      this.roster?.add({ id: inFull.lost });
      return rejected(node);
    }
    const ship = read(inFull.kind === 'mapping' ? inFull : node);
    checkIds(this.#readState, partAt(ship, ['weapons']), 'weapon');
    const names = namedShip(ship);
    const clash = names.side === undefined ? undefined : this.roster?.sideLike(names.side);
    if (clash) reject(this.#readState, partAt(ship, ['side']).spot, ['side'], clash);
    this.roster?.add(names);
    return ship;
  };

  #fields(order: string, entry: Entry, schema: Schema): Placed {
    if (order !== Correction.id) return this.#values.read(entry, schema, [order]);
    const value = this.shorthand.correction(entry.value);
    const placed = this.#values.read({ ...entry, value }, schema, [order]);
    checkIds(this.#readState, partAt(placed, ['weapons']), 'weapon');
    const names = namedShip(placed, 'ship');
    if (placed.parts?.has('weapons')) this.roster?.arm(names);
    if (names.side !== undefined) this.roster?.addSide(names.side);
    if (names.player !== undefined) this.roster?.addPlayer(names.player);
    return placed;
  }
}
