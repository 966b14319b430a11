import type { Path } from 'enfilade/engine';
import { quoted } from '../mistakes.ts';
import type { Reading } from '../reading.ts';
import {
  entriesOf,
  isBlank,
  isNothing,
  listAt,
  mappingAt,
  scalarAt,
  spotOf,
  weightOf,
  type Entry,
  type List,
  type Mapping,
  type Node,
  type Scalar,
} from '../text/nodes.ts';
import type { Spot } from '../text/source.ts';
import { fault, fittedList, fittedMapping, spoilt, type Fitted } from './fitted.ts';
import { wanted, type Guide, type ListGuide, type MappingGuide } from './guide.ts';
import type { Roster } from './roster.ts';
import { ambiguityOf, meaningOf } from './scalars.ts';
import { adviceOn, type Strays } from './strays.ts';

/** Where a node stands: its path, and the ship whose weapons are meant there. */
interface Setting {
  readonly path: Path;
  readonly ship?: string | undefined;
}

const refersOf = (guide: Guide): unknown => guide.texts.find(({ refers }) => refers)?.refers;

/** Of several sets of fields that would do, how well one suits what was typed. */
function suitability({ entries }: Mapping, { names, fields, keys }: MappingGuide): number {
  return entries.reduce((score, { key, value }) => {
    const field = fields.get(names.find(key.text) ?? '');
    if (!field) return score - (keys ? 0 : 1);
    return score + (value.kind !== 'scalar' || meaningOf(value, field) !== undefined ? 1 : -100);
  }, 0);
}

/** Reads what was typed as what a schema wants. All forgiveness of spelling and form is here. */
export class Fitter {
  constructor(
    readonly reading: Reading,
    readonly strays: Strays,
    readonly roster?: Roster,
  ) {}

  /** The value of the field that `path` ends in. */
  field(entry: Entry, guide: Guide, path: Path): Fitted {
    return this.#fit(entry.value, spotOf(entry), guide, { path });
  }

  #fit(node: Node, spot: Spot, guide: Guide, setting: Setting): Fitted {
    this.reading.spend('values', node.kind === 'scalar' ? weightOf(node.text) : 1, node);
    if (node.kind === 'scalar') return this.#scalar(node, guide, setting);
    if (node.kind === 'mapping' && guide.mappings.length) {
      return this.#mapping(node, spot, guide, setting);
    }
    const { lists } = guide;
    const list = node.kind === 'list' ? node : listAt(node, [node]);
    const { length } = list.items;
    const fitting = lists.find(({ least, most }) => length >= least && length <= most);
    const chosen = node.kind === 'list' ? (fitting ?? lists[0]) : fitting;
    if (chosen && (node.kind === 'list' || chosen.rest.mappings.length)) {
      return this.#list(list, spot, chosen, setting);
    }
    const kind = node.kind === 'list' ? 'a list' : 'a set of fields';
    return this.#reject(spot, setting, () => `This is ${kind}, and must be ${wanted(guide)}.`);
  }

  #reject(spot: Spot, { path }: Setting, message: () => string): Fitted {
    return fault(this.reading, spot, path, message);
  }

  #scalar(node: Scalar, guide: Guide, setting: Setting): Fitted {
    const list = guide.lists.find(({ least }) => least <= 1);
    const item = list && (list.first[0] ?? list.rest);
    const value = meaningOf(node, guide);
    // A weapon's own name comes before a loose spelling of a word such as "all".
    const shadowed =
      item && value !== node.text && this.roster?.hasWeapon(setting.ship, node.text) === true;
    if (value !== undefined && !(shadowed && refersOf(item) === 'weapon')) {
      const named = typeof value === 'string' && guide.words.find(value) === undefined;
      return named ? this.#one(node, value, guide, setting) : { value, spot: node };
    }
    if (list && item && meaningOf(node, item) !== undefined && !(isNothing(node) && !list.least)) {
      return this.#list(listAt(node, [node]), node, list, setting);
    }
    if (isNothing(node)) {
      if (guide.mappings.length) return this.#mapping(mappingAt(node, []), node, guide, setting);
      if (list?.least === 0) return fittedList(node, []);
    }
    return this.#reject(node, setting, () => misfit(node, guide, item));
  }

  /** The ids that a name stands for. Other text stands for itself. */
  #lookUp(node: Scalar, text: string, guide: Guide, { ship }: Setting): readonly string[] {
    const refers = refersOf(guide);
    if (!this.roster || (refers !== 'ship' && refers !== 'weapon')) return [text];
    const found = refers === 'ship' ? this.roster.ship(text) : this.roster.weapons(ship, text);
    if (typeof found === 'function') this.reading.complain(node, found, `name ${ship}`);
    else this.reading.spend('values', found.length - 1, node);
    return typeof found === 'function' ? [] : found;
  }

  #one(node: Scalar, text: string, guide: Guide, setting: Setting): Fitted {
    const ids = this.#lookUp(node, text, guide, setting);
    if (ids.length < 2) return ids.length ? { value: ids[0], spot: node } : spoilt(node);
    const message = `${quoted(text)} stands for ${ids.length} weapons. Name one, as in "${ids[0]}".`;
    return this.#reject(node, setting, () => message);
  }

  #list(node: List, spot: Spot, guide: ListGuide, setting: Setting): Fitted {
    const { first, rest, most } = guide;
    const items: Fitted[] = [];
    const groups = !first.length && refersOf(rest) === 'weapon';
    for (const item of node.items) {
      if (items.length > most) break;
      const inner = { ...setting, path: [...setting.path, items.length] };
      if (groups && item.kind === 'scalar' && !isBlank(item)) {
        this.reading.spend('values', weightOf(item.text), item);
        const ids = this.#lookUp(item, item.text, rest, inner);
        items.push(...(ids.length ? ids.map((value) => ({ value, spot: item })) : [spoilt(item)]));
      } else if (items.length < most) {
        items.push(this.#fit(item, item, first[items.length] ?? rest, inner));
      } else items.push(spoilt(item));
    }
    if (items.length <= most) return fittedList(spot, items);
    const count = Math.max(items.length, node.items.length);
    return this.#reject(spot, setting, () => `This lists ${count}, and must list at most ${most}.`);
  }

  #mapping(node: Mapping, spot: Spot, { mappings }: Guide, outer: Setting): Fitted {
    const guide = mappings.reduce((best, each) =>
      suitability(node, each) > suitability(node, best) ? each : best,
    );
    const { fields, names, required } = guide;
    const entries = entriesOf(this.reading, node, (key) => names.find(key) ?? key);
    const parts = new Map<string, Fitted>();
    let setting = outer;

    const read = (name: string, entry: Entry, field = fields.get(name) ?? guide.rest): void => {
      if (!field) return;
      const inner = { ...setting, path: [...outer.path, name] };
      parts.set(name, this.#fit(entry.value, spotOf(entry), field, inner));
    };

    // The weapons named in a set of fields are those of the ship beside them.
    const owner = fields.has('ship') ? entries.get('ship') : undefined;
    if (owner) read('ship', owner);
    if (fields.has('ship')) {
      const ship = parts.get('ship')?.value;
      setting = { ...outer, ship: typeof ship === 'string' ? ship : undefined };
    }

    for (const [name, entry] of entries) {
      if (entry === owner) continue;
      if (names.find(name) === name) read(name, entry);
      else if (guide.keys) {
        for (const key of this.#keys(entry.key, guide.keys, setting)) {
          if (!parts.has(key)) read(key, entry);
          else this.reading.complain(entry.key, `${quoted(key)} is given twice here. Remove one.`);
        }
      } else {
        // The field that it is a slip for must not be called missing too.
        const meant = adviceOn(this.reading, entry, guide, outer.path, this.strays);
        if (meant !== undefined && !entries.has(meant) && !parts.has(meant)) {
          parts.set(meant, spoilt(entry.key));
        }
      }
    }

    for (const name of required) {
      const field = fields.get(name) ?? guide.rest;
      if (parts.has(name) || !field) continue;
      const message = (): string =>
        `"${name}" is missing here. Give ${wanted(field)}. ${guide.about.get(name) ?? ''}`.trim();
      this.reading.complain(spot, message, `missing ${name}`);
      parts.set(name, spoilt(spot));
    }
    return fittedMapping(spot, parts);
  }

  /** The keys of a record that one typed key stands for. */
  #keys(key: Scalar, guide: Guide, setting: Setting): readonly string[] {
    if (guide.anything) return [key.text];
    const text = String(meaningOf(scalarAt(key, key.text), guide) ?? key.text);
    return this.#lookUp(key, text, guide, setting);
  }
}

/** Why a scalar will not do, by itself or as the one `item` of a list. */
function misfit(node: Scalar, guide: Guide, item = guide): string {
  if (isNothing(node)) return `This is empty. Give ${wanted(guide)}, or remove it.`;
  const { text } = node;
  const numeric = guide.number ?? item.number ?? guide.lists[0]?.first[0]?.number;
  const ambiguity = numeric && ambiguityOf(text);
  if (ambiguity) return ambiguity;
  const { words } = guide.words.words.length ? guide : item;
  if (words.words.length && (!numeric || words.guess(text))) {
    return `This cannot be ${quoted(text)}. ${words.suggest(text)}`;
  }
  return `This is ${quoted(text)}, and must be ${wanted(guide)}.`;
}
