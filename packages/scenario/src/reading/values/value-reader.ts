import { fieldOf, itemOf, kindsIn, refersTo, type Kind } from '#internal/engine';
import {
  describeSchema,
  type Path,
  type Schema,
  type SchemaDescription as Wanted,
} from 'enfilade/engine';
import * as z from 'zod/mini';
import { quoted } from '../mistakes.ts';
import type { Message, ReadState } from '../read-state.ts';
import { entriesOf, isBlank, isNothing, mappingAt, spotOf, weightOf } from '../text/nodes.ts';
import type { Entry, Mapping, Node, Scalar } from '../text/nodes.ts';
import type { Spot } from '../text/source.ts';
import { placedList, placedMapping, reject, rejected, type Placed } from './placed.ts';
import type { Roster } from './roster.ts';
import { meaningOf, whyNot } from './scalars.ts';
import { rejectField, type FieldHints } from './unknown-fields.ts';
import { inWords, namesOf, takes, wordsOf } from './wanted.ts';

/** Where a node stands: its path, and the ship whose weapons are meant there. */
interface Within {
  readonly path: Path;
  readonly ship?: string | undefined;
}

/** Reads a set of fields that may be shorthand for more, through `read`. */
export type Expander = (
  node: Mapping,
  set: Kind<'fields'>,
  read: (inFull: Mapping) => Placed,
) => Placed;

/** What a list or a mapping is read as, where anything will do. */
const ANY_HOLDER = z.union([z.array(z.unknown()), z.record(z.string(), z.unknown())]);

/** What a record's keys may be, unless they are all from a fixed list. */
const freeKeysOf = ({ record }: Kind<'fields'>): Wanted | undefined =>
  record?.keys.takes.some(({ kind }) => kind !== 'choice') ? record.keys : undefined;

/** Of several sets of fields that would do, how well one suits what was typed. */
function suitability({ entries }: Mapping, set: Kind<'fields'>): number {
  return entries.reduce((score, { key, value }) => {
    const name = namesOf(set).find(key.text);
    const field = name === undefined ? undefined : fieldOf(set, name);
    if (!field) return score - (freeKeysOf(set) ? 0 : 1);
    return score + (value.kind !== 'scalar' || meaningOf(value, field) !== undefined ? 1 : -100);
  }, 0);
}

/** Reads what was typed as what a schema wants. This is where loose spelling is accepted. */
export class ValueReader {
  constructor(
    readonly readState: ReadState,
    readonly hintsOn?: (path: Path, typed: string) => FieldHints,
    readonly roster?: Roster,
    readonly expand: Expander = (node, _, read) => read(node),
  ) {}

  /** The value of the field that `path` ends in. */
  read(entry: Entry, schema: Schema, path: Path): Placed {
    return this.#value(entry.value, spotOf(entry), describeSchema(schema), { path });
  }

  #value(node: Node, spot: Spot, given: Wanted, within: Within): Placed {
    this.readState.spend('values', node.kind === 'scalar' ? weightOf(node.text) : 1, node);
    if (node.kind === 'scalar') return this.#scalar(node, given, within);
    const wanted = takes(given, 'anything') ? describeSchema(ANY_HOLDER) : given;
    if (node.kind === 'mapping' && takes(wanted, 'fields')) {
      return this.#mapping(node, spot, wanted, within);
    }
    const items = node.kind === 'list' ? node.items : [node];
    const lists = kindsIn(wanted, 'list');
    const { length } = items;
    const suited = lists.find(({ least = 0, most = length }) => length >= least && length <= most);
    const list = node.kind === 'list' ? (suited ?? lists[0]) : suited;
    const alone = list && (takes(list.items, 'fields') || takes(list.items, 'anything'));
    if (list && (node.kind === 'list' || alone)) return this.#list(items, spot, list, within);
    const kind = node.kind === 'list' ? 'a list' : 'a set of fields';
    return this.#reject(spot, within, () => `This is ${kind}, and must be ${inWords(wanted)}.`);
  }

  #reject(spot: Spot, { path }: Within, message: Message): Placed {
    return reject(this.readState, spot, path, message);
  }

  #scalar(node: Scalar, wanted: Wanted, within: Within): Placed {
    const list = kindsIn(wanted, 'list').find(({ least = 0 }) => least <= 1);
    const item = list && itemOf(list, 0);
    const value = meaningOf(node, wanted);
    // A weapon's own name comes before a loose spelling of a word such as "all".
    const loose = item && value !== node.text && refersTo(item) === 'weapon';
    if (value !== undefined && !(loose && this.roster?.hasWeapon(within.ship, node.text))) {
      const named = typeof value === 'string' && wordsOf(wanted).find(value) === undefined;
      return named ? this.#name(node, value, wanted, within) : { value, spot: node };
    }
    const empty = isNothing(node) && list && !list.least;
    if (list && item && !empty && meaningOf(node, item) !== undefined) {
      return this.#list([node], node, list, within);
    }
    if (isNothing(node) && takes(wanted, 'fields')) {
      return this.#mapping(mappingAt(node, []), node, wanted, within);
    }
    if (empty) return placedList(node, []);
    return this.#reject(node, within, () => whyNot(node, wanted, item));
  }

  /** The ids that a name stands for. Other text stands for itself. */
  #lookUp(node: Scalar, text: string, wanted: Wanted, { ship }: Within): readonly string[] {
    const refers = refersTo(wanted);
    if (!this.roster || (refers !== 'ship' && refers !== 'weapon')) return [text];
    const found = refers === 'ship' ? this.roster.ship(text) : this.roster.weapons(ship, text);
    if (typeof found === 'function') this.readState.complain(node, found, `name ${ship}`);
    else this.readState.spend('values', found.length - 1, node);
    return typeof found === 'function' ? [] : found;
  }

  #name(node: Scalar, text: string, wanted: Wanted, within: Within): Placed {
    const ids = this.#lookUp(node, text, wanted, within);
    if (ids.length < 2) return ids.length ? { value: ids[0], spot: node } : rejected(node);
    const message = `${quoted(text)} stands for ${ids.length} weapons. Name one, as in "${ids[0]}".`;
    return this.#reject(node, within, message);
  }

  #list(nodes: readonly Node[], spot: Spot, list: Kind<'list'>, outer: Within): Placed {
    const { first, items: rest, most = Infinity } = list;
    const items: Placed[] = [];
    const ofWeapons = !first.length && refersTo(rest) === 'weapon';
    for (const node of nodes) {
      if (items.length > most) break;
      const within = { ...outer, path: [...outer.path, items.length] };
      if (ofWeapons && node.kind === 'scalar' && !isBlank(node)) {
        this.readState.spend('values', weightOf(node.text), node);
        const ids = this.#lookUp(node, node.text, rest, within);
        items.push(
          ...(ids.length ? ids.map((value) => ({ value, spot: node })) : [rejected(node)]),
        );
      } else if (items.length < most) {
        items.push(this.#value(node, node, itemOf(list, items.length), within));
      } else items.push(rejected(node));
    }
    if (items.length <= most) return placedList(spot, items);
    const count = Math.max(items.length, nodes.length);
    return this.#reject(spot, outer, `This lists ${count}, and must list at most ${most}.`);
  }

  #mapping(node: Mapping, spot: Spot, wanted: Wanted, within: Within): Placed {
    const set = kindsIn(wanted, 'fields').reduce((best, each) =>
      suitability(node, each) > suitability(node, best) ? each : best,
    );
    return this.expand(node, set, (inFull) => this.#fields(inFull, spot, set, within));
  }

  #fields(node: Mapping, spot: Spot, set: Kind<'fields'>, { path, ship }: Within): Placed {
    const { readState } = this;
    const [names, freeKeys] = [namesOf(set), freeKeysOf(set)];
    const entries = entriesOf(readState, node, names);
    const parts = new Map<string, Placed>();
    const read = (name: string, entry: Entry): void => {
      const [field, within] = [fieldOf(set, name), { path: [...path, name], ship }];
      if (parts.has(name) && freeKeys) {
        readState.complain(entry.key, `${quoted(name)} is given twice here. Remove one.`);
      } else if (field) parts.set(name, this.#value(entry.value, spotOf(entry), field, within));
    };

    // The weapons named in a set of fields are those of the ship beside them.
    const owner = set.fields.ship && entries.get('ship');
    if (owner) read('ship', owner);
    const id = parts.get('ship')?.value;
    if (set.fields.ship) ship = typeof id === 'string' ? id : undefined;

    for (const [name, entry] of entries) {
      if (entry === owner) continue;
      if (names.find(name) === name) read(name, entry);
      else if (freeKeys) {
        const key = String(meaningOf({ ...entry.key, plain: false }, freeKeys) ?? name);
        for (const each of this.#lookUp(entry.key, key, freeKeys, { path, ship }))
          read(each, entry);
      } else {
        const hints = { ...this.hintsOn?.(path, name), isKey: Boolean(set.record) };
        const meant = rejectField(readState, entry, names, hints);
        // The field that it is a typo for must not be called missing too.
        if (meant && !entries.has(meant) && !parts.has(meant))
          parts.set(meant, rejected(entry.key));
      }
    }

    for (const name of set.required) {
      const field = fieldOf(set, name);
      if (parts.has(name) || !field) continue;
      const message = (): string =>
        `"${name}" is missing here. Give ${inWords(field)}. ${field.about ?? ''}`.trim();
      readState.complain(spot, message, `missing ${name}`);
      parts.set(name, rejected(spot));
    }
    return placedMapping(spot, parts);
  }
}
