import { Correction, hyphenated } from 'enfilade/combat';
import { Speller, type Data, type Rulebook, type Schema } from 'enfilade/engine';
import { checkIds } from './duplicates.ts';
import { READING_LIMITS } from './limits.ts';
import { quoted } from './mistakes.ts';
import { BESIDE_ORDER } from './own-fields.ts';
import type { Reading } from './reading.ts';
import { fieldsIn } from './rules-at-hand.ts';
import type { ScenarioOrder } from './scenario.ts';
import type { Shorthand } from './shorthand.ts';
import { bareEntry, entriesOf, isNothing, itemsOf, mappingAt, scalarAt } from './text/nodes.ts';
import type { Entry, Node } from './text/nodes.ts';
import { check, reject, placedMapping, partAt, type Placed } from './values/placed.ts';
import { namedShip, type Roster } from './values/roster.ts';
import { yamlSlipIn } from './values/unknown-fields.ts';
import { ValueReader } from './values/value-reader.ts';

type Beside = keyof typeof BESIDE_ORDER;

const NO_ORDER = {
  rolls:
    'These rolls have no order. Remove the "- " before them, and line them up with their order.',
  side: 'This side has no order. Line it up under its order, written with a colon, and with no "- " between them.',
  bare: 'This is not an order. Write its name, then its fields, as in "fire: { ship: …, target: … }".',
};

/** Reads orders in turn, since one may change what the next can name. */
export class OrderReader {
  readonly #reading: Reading;
  readonly #rulebook: Rulebook;
  readonly #values: ValueReader;
  readonly #names: Speller;
  readonly #purposes: Speller;
  readonly #beside: Record<Beside, (entry: Entry) => Placed> = {
    side: (entry) => this.#side(entry),
    rolls: (entry) => this.#rolls(entry),
  };

  constructor(
    readonly shorthand: Shorthand,
    readonly roster: Roster | undefined,
    /** The side whose file this is, which can speak for no other. */
    readonly sender?: string,
  ) {
    const { reading, rulebook } = shorthand;
    this.#reading = reading;
    this.#rulebook = rulebook;
    this.#values = new ValueReader(reading, shorthand.hintsOn, roster);
    this.#names = new Speller([...rulebook.orders.keys(), ...Object.keys(BESIDE_ORDER)]);
    this.#purposes = new Speller(
      rulebook.modules.flatMap(({ rule }) => Object.keys(rule.rolls ?? {})),
    );
  }

  list(node: Node): ScenarioOrder[] {
    const items = itemsOf(node);
    const most = READING_LIMITS.orders;
    if (items.length > most) {
      const message = `This lists ${items.length} orders, and the limit is ${most}. Put later ones in files of their own.`;
      this.#reading.refuse(node, message);
    }
    return items.flatMap((item, at) => this.#order(item, at + 1) ?? []);
  }

  #order(item: Node, number: number): ScenarioOrder | undefined {
    const reading = this.#reading;
    const written = item.kind === 'scalar' && !isNothing(item) ? [bareEntry(item)] : [];
    const mapping = item.kind === 'mapping' ? item : mappingAt(item, written);
    const entries = entriesOf(reading, mapping, this.#names);
    const beside = new Map([...entries].filter(([name]) => Object.hasOwn(BESIDE_ORDER, name)));
    for (const name of beside.keys()) entries.delete(name);
    if (!entries.size) {
      const stranded = (['rolls', 'side'] as const).find((name) => beside.has(name));
      reading.complain(item, NO_ORDER[stranded ?? 'bare']);
    }

    const [order, entry] = this.#orderAmong(entries) ?? [];
    const schema = this.#rulebook.orders.get(order ?? '')?.schema;
    if (order === undefined || !entry || !schema) return undefined;

    // These are read first, since an order is not sent by a side that only it brings in.
    const parts = new Map<string, Placed>();
    for (const [name, each] of beside) parts.set(name, this.#beside[name as Beside](each));
    const whole = placedMapping(item, parts.set(order, this.#fields(order, entry, schema)));
    check(reading, whole, [order], schema);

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
      this.#reading.complain(entry.key, message, 'order');
    }
    return others.some(([name]) => fields.find(name)) ? undefined : found;
  }

  /** A slip is read as the order that was likely meant, so that its fields are checked too. */
  #likelyOrder(name: string, entry: Entry): [string, Entry] | undefined {
    const message = (): string => this.#noOrder(entry, this.#rulebook.orders.keys());
    this.#reading.complain(entry.key, message, 'order');
    const guess = this.#provider(name) ? undefined : this.#names.guess(name);
    return guess === undefined || isNothing(entry.value) ? undefined : [guess, entry];
  }

  #provider(name: string): string | undefined {
    return this.shorthand.atHand.providerOf(this.#rulebook, name, ({ orders }) => orders.keys());
  }

  #noOrder(entry: Entry, known: Iterable<string>): string {
    const { text } = entry.key;
    const way = yamlSlipIn(entry) ?? this.#provider(text) ?? new Speller(known).suggest(text);
    return `There is no order ${quoted(text)}. ${way}`;
  }

  #fields(order: string, entry: Entry, schema: Schema): Placed {
    if (order !== Correction.id) return this.#values.read(entry, schema, [order]);
    const value = this.shorthand.correction(entry.value);
    const placed = this.#values.read({ ...entry, value }, schema, [order]);
    checkIds(this.#reading, partAt(placed, ['weapons']), 'weapon');
    const names = namedShip(placed, 'ship');
    if (placed.parts?.has('weapons')) this.roster?.arm(names);
    if (names.side !== undefined) this.roster?.addSide(names.side);
    return placed;
  }

  #side(entry: Entry): Placed {
    const placed = this.#values.read(entry, BESIDE_ORDER.side, ['side']);
    const { value: typed, spot } = placed;
    if (typeof typed !== 'string') return placed;
    const found = this.roster?.side(typed) ?? [typed];
    if (typeof found === 'function') return reject(this.#reading, spot, ['side'], found);
    const { sender } = this;
    if (sender === undefined || found[0] === sender) return { value: found[0], spot };
    const message = `These orders are sent as side ${quoted(sender)}, which cannot speak for ${quoted(typed)}. Put this one in that side's own file.`;
    return reject(this.#reading, spot, ['side'], () => message);
  }

  /** A module need not declare what it rolls for, so only a near miss is sure to be a mistake. */
  #rolls(entry: Entry): Placed {
    const { value } = entry;
    const reading = this.#reading;
    const purposes = this.#purposes;
    if (value.kind !== 'mapping' && !isNothing(value)) {
      const example = `{ ${purposes.words[0] ?? 'purpose'}: [7, 9] }`;
      reading.complain(entry.key, `rolls: Give the totals by purpose, as in ${example}.`);
    }
    const typed = value.kind === 'mapping' ? value : mappingAt(value, []);
    const totals = entriesOf(reading, typed, (key) => purposes.find(key) ?? hyphenated(key));
    const entries = [...totals].flatMap(([purpose, each]) => {
      const meant = purposes.find(purpose) ? undefined : purposes.guess(purpose);
      const way = yamlSlipIn(each) ?? (meant && `Did you mean "${meant}"?`);
      if (!way) return { ...each, key: scalarAt(each.key, purpose) };
      reading.complain(each.key, `These rules make no ${quoted(each.key.text)} roll. ${way}`);
      return [];
    });
    const rolls = { ...entry, value: mappingAt(value, entries) };
    return this.#values.read(rolls, BESIDE_ORDER.rolls, ['rolls']);
  }
}
