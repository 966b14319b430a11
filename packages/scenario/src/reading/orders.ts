import type { Data, Rolls, Rulebook, Schema } from 'enfilade/engine';
import { Correction, hyphenated } from 'enfilade/combat';
import { distance } from 'fastest-levenshtein';
import * as z from 'zod/mini';
import { check, fault, fittedMapping, partAt, type Fitted } from './fitting/fitted.ts';
import { Fitter } from './fitting/fitter.ts';
import { guideOf } from './fitting/guide.ts';
import { namesOf, type Roster } from './fitting/roster.ts';
import { Lexicon } from './fitting/spelling.ts';
import { slipOf } from './fitting/strays.ts';
import { READING_LIMITS } from './limits.ts';
import { quoted } from './mistakes.ts';
import type { Reading } from './reading.ts';
import type { ScenarioOrder } from './scenario.ts';
import { fieldsIn } from './shelf.ts';
import { BESIDE_ORDER, type Shorthand } from './shorthand.ts';
import {
  bareEntry,
  entriesOf,
  isNothing,
  itemsOf,
  mappingAt,
  scalarAt,
  type Entry,
  type Node,
} from './text/nodes.ts';
import { checkIds } from './twins.ts';

const ROLLS = z.record(z.string(), z.array(z.int()));
const SIDE = z.string();

const NO_ORDER = {
  rolls:
    'These rolls have no order. Remove the "- " before them, and line them up with their order.',
  side: 'This side has no order. Line it up under its order, written with a colon, and with no "- " between them.',
  bare: 'This is not an order. Write its name, then its fields, as in "fire: { ship: …, target: … }".',
};

const isNearMiss = (typed: string, word: string): boolean =>
  typed.length <= 2 * word.length && distance(typed, word) <= typed.length / 4;

/** Reads orders in turn, since one may change what the next can name. */
export class OrderReader {
  readonly #reading: Reading;
  readonly #rulebook: Rulebook;
  readonly #fitter: Fitter;
  readonly #names: Lexicon;
  readonly #purposes: Lexicon;

  constructor(
    readonly shorthand: Shorthand,
    readonly roster: Roster | undefined,
    /** The side whose file this is, which can speak for no other. */
    readonly sender?: string,
  ) {
    const { reading, rulebook } = shorthand;
    this.#reading = reading;
    this.#rulebook = rulebook;
    this.#fitter = new Fitter(reading, shorthand, roster);
    this.#names = new Lexicon([...rulebook.orders.keys(), ...BESIDE_ORDER]);
    this.#purposes = new Lexicon(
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
    const entries = entriesOf(reading, mapping, (key) => this.#names.find(key) ?? key);
    const [rolls, side] = [entries.get('rolls'), entries.get('side')];
    for (const name of BESIDE_ORDER) entries.delete(name);

    const [order, entry] = this.#chief(entries) ?? [];
    if (!entries.size) {
      reading.complain(item, NO_ORDER[rolls ? 'rolls' : side ? 'side' : 'bare']);
    }
    const schema = this.#rulebook.orders.get(order ?? '')?.schema;
    if (order === undefined || !entry || !schema) return undefined;

    // An order is not sent by a side that only it brings in.
    const parts = new Map(side && [['side', this.#side(side)]]);
    parts.set(order, this.#fields(order, entry, schema));
    if (rolls) parts.set('rolls', this.#rolls(rolls));
    const whole = fittedMapping(item, parts);
    check(reading, whole, [order], schema);

    return {
      number,
      order,
      data: partAt(whole, [order]).value as Data,
      ...(side && { side: partAt(whole, ['side']).value as string }),
      ...(rolls && { rolls: partAt(whole, ['rolls']).value as Rolls }),
      locate(path = []) {
        const within = !path.length || parts.has(String(path[0])) ? path : [order, ...path];
        const { source, at } = partAt(whole, within).spot;
        return source.placeOf(at);
      },
    };
  }

  /** The one entry that is the order. Any other is a mistake. */
  #chief(entries: ReadonlyMap<string, Entry>): [string, Entry] | undefined {
    const { orders } = this.#rulebook;
    const all = [...entries];
    const chief = all.find(([name]) => orders.has(name));
    const fields = all.length > 1 && chief && new Lexicon(fieldsIn(this.#rulebook, [chief[0]]));
    let whole = true;
    for (const [name, entry] of chief ? all : all.slice(0, 1)) {
      if (name === chief?.[0]) continue;
      const field = fields && fields.find(name) !== undefined;
      const message = (): string => {
        if (field) return `${quoted(name)} is a field of "${chief[0]}". Indent it further.`;
        if (orders.has(name)) return `"${name}" is a second order in one item. Put "- " before it.`;
        return `There is no order ${quoted(name)}. ${this.#wayOut(entry, chief !== undefined)}`;
      };
      this.#reading.complain(entry.key, message, 'order');
      if (field) whole = false;
    }
    const [first] = all;
    if (chief || !first) return whole ? chief : undefined;
    // A slip is read as the order that was likely meant, so that its fields are checked too.
    const [name, entry] = first;
    const guess = this.#provider(name) ? undefined : this.#names.guess(name);
    return guess === undefined || isNothing(entry.value) ? undefined : [guess, entry];
  }

  #provider(name: string): string | undefined {
    return this.shorthand.shelf.providerOf(this.#rulebook, name, ({ orders }) => orders.keys());
  }

  #wayOut(entry: Entry, besideOrder: boolean): string {
    const { text } = entry.key;
    const names = besideOrder ? this.#names : new Lexicon(this.#rulebook.orders.keys());
    return slipOf(entry) ?? this.#provider(text) ?? names.suggest(text);
  }

  #fields(order: string, entry: Entry, schema: Schema): Fitted {
    if (order !== Correction.id) return this.#fitter.field(entry, guideOf(schema), [order]);
    const value = this.shorthand.correction(entry.value);
    const fitted = this.#fitter.field({ ...entry, value }, guideOf(schema), [order]);
    checkIds(this.#reading, partAt(fitted, ['weapons']), 'weapon');
    const names = namesOf(fitted, 'ship');
    if (fitted.parts?.has('weapons')) this.roster?.arm(names);
    if (names.side !== undefined) this.roster?.enlist(names.side);
    return fitted;
  }

  #side(entry: Entry): Fitted {
    const fitted = this.#fitter.field(entry, guideOf(SIDE), ['side']);
    const { value: typed, spot } = fitted;
    if (typeof typed !== 'string') return fitted;
    const found = this.roster?.side(typed) ?? [typed];
    if (typeof found === 'function') return fault(this.#reading, spot, ['side'], found);
    const { sender } = this;
    if (sender === undefined || found[0] === sender) return { value: found[0], spot };
    const message = `These orders are sent as side ${quoted(sender)}, which cannot speak for ${quoted(typed)}. Put this one in that side's own file.`;
    return fault(this.#reading, spot, ['side'], () => message);
  }

  /** A module need not declare what it rolls for, so only a near miss is sure to be a mistake. */
  #rolls(entry: Entry): Fitted {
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
      const meant = purposes.find(purpose)
        ? undefined
        : purposes.words.find((word) => isNearMiss(purpose, word));
      const way = slipOf(each) ?? (meant && `Did you mean "${meant}"?`);
      if (!way) return { ...each, key: scalarAt(each.key, purpose) };
      reading.complain(each.key, `These rules make no ${quoted(each.key.text)} roll. ${way}`);
      return [];
    });
    const rolls = { ...entry, value: mappingAt(value, entries) };
    return this.#fitter.field(rolls, guideOf(ROLLS), ['rolls']);
  }
}
