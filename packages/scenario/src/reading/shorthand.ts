import type { Path, Rulebook } from 'enfilade/engine';
import { Correction } from 'enfilade/combat';
import { numberIn } from './fitting/scalars.ts';
import { folded, Lexicon } from './fitting/spelling.ts';
import type { Strays } from './fitting/strays.ts';
import { READING_LIMITS } from './limits.ts';
import type { Reading } from './reading.ts';
import { fieldsIn, type Shelf } from './shelf.ts';
import { ShipFiles, unitsIn, type ReadFile } from './ship-files.ts';
import {
  entriesOf,
  isBlank,
  listAt,
  mappingAt,
  scalarAt,
  spotOf,
  type Entry,
  type Mapping,
  type Node,
} from './text/nodes.ts';

/** What may stand beside an order, in its item of the list. */
export const BESIDE_ORDER = ['side', 'rolls'];

const SHIP = ['ships', 0];
const WEAPON = [...SHIP, 'weapons', 0];

const textOf = (node: Node | undefined): string | undefined =>
  node?.kind === 'scalar' && !isBlank(node) ? node.text : undefined;

/** Spells out `from` and `count`. A module's own field of either name comes first. */
export class Shorthand implements Strays {
  readonly #files: ShipFiles;
  readonly #from: boolean;
  readonly #count: boolean;

  constructor(
    readonly reading: Reading,
    readonly shelf: Shelf,
    readonly rulebook: Rulebook,
    readFile?: ReadFile,
  ) {
    const fields = new Lexicon(['from', ...fieldsIn(rulebook, SHIP)]);
    this.#files = new ShipFiles(reading, readFile, fields);
    this.#from = !fieldsIn(rulebook, SHIP).includes('from');
    this.#count = !fieldsIn(rulebook, WEAPON).includes('count');
  }

  homeOf(path: Path, typed: string): string | undefined {
    if (BESIDE_ORDER.includes(folded(typed)) && this.rulebook.orders.has(String(path[0]))) {
      return `It stands beside the order: line it up with "${path[0]}".`;
    }
    return this.shelf.providerOf(this.rulebook, typed, (other) => fieldsIn(other, path));
  }

  shorthandAt(path: Path): readonly string[] {
    if (path[0] !== 'ships' && path[0] !== Correction.id) return [];
    if (path.at(-2) === 'weapons') return ['count'];
    return path.at(-2) === 'ships' ? ['from'] : [];
  }

  /** A scenario's ships in full. One that cannot be had has been complained of, and is `lost`. */
  ships(entry: Entry): { readonly entry: Entry; readonly lost: readonly string[] } {
    const { reading } = this;
    const units = unitsIn(reading, entry.value);
    const most = READING_LIMITS.ships;
    if (units.length > most) {
      reading.refuse(entry.key, `This lists ${units.length} ships, and the limit is ${most}.`);
    }
    const lost: string[] = [];
    const ships = units.flatMap((unit) => {
      if (unit.kind !== 'mapping') return unit;
      const fields = entriesOf(reading, unit, folded);
      if (this.#inherit(fields, [unit])) return this.#armed(unit, fields);
      lost.push(textOf(fields.get('id')?.value) ?? '');
      return [];
    });
    return { entry: { ...entry, value: listAt(entry.value, ships) }, lost };
  }

  /** The fields of a `set` order, with its weapons in full. */
  correction(node: Node): Node {
    if (node.kind !== 'mapping') return node;
    return this.#armed(node, entriesOf(this.reading, node, folded));
  }

  /** Adds to a ship's fields those of the ship that it is `from`. Says whether it could. */
  #inherit(fields: Map<string, Entry>, line: readonly Mapping[]): boolean {
    const { reading } = this;
    const entry = this.#from ? fields.get('from') : undefined;
    if (!entry) return true;
    fields.delete('from');
    const from = entry.value.kind === 'scalar' ? entry.value : scalarAt(entry.key, '');
    const base = this.#files.find(from, textOf(fields.get('id')?.value));
    if (!base) return false;
    const most = READING_LIMITS.derivations;
    if (line.includes(base) || line.length > most) {
      const why = line.includes(base)
        ? 'in a circle'
        : `more than ${most} times, which is the limit`;
      reading.complain(from, `from: One ship is taken from another ${why}. Write one out in full.`);
      return false;
    }
    const inherited = entriesOf(reading, base, folded);
    reading.spend('values', inherited.size, from);
    if (!this.#inherit(inherited, [...line, base])) return false;
    for (const [name, field] of inherited) if (!fields.has(name)) fields.set(name, field);
    return true;
  }

  #armed(ship: Mapping, fields: Map<string, Entry>): Mapping {
    const entry = fields.get('weapons');
    if (entry) {
      const weapons: Node[] = [];
      const most = READING_LIMITS.weapons;
      for (const weapon of unitsIn(this.reading, entry.value)) {
        weapons.push(...this.#counted(weapon));
        if (weapons.length > most) {
          this.reading.refuse(
            weapon,
            `This makes more than ${most} weapons, the limit for a ship.`,
          );
        }
      }
      fields.set('weapons', { ...entry, value: listAt(entry.value, weapons) });
    }
    return this.#unit(ship, fields);
  }

  #counted(weapon: Node): Node[] {
    this.reading.spend('values', 1, weapon);
    if (weapon.kind !== 'mapping') return [weapon];
    const fields = entriesOf(this.reading, weapon, folded);
    const entry = this.#count ? fields.get('count') : undefined;
    if (entry) fields.delete('count');
    const id = fields.get('id');
    const name = textOf(id?.value);
    if (!entry || !id || name === undefined) return [this.#unit(weapon, fields)];

    const most = READING_LIMITS.weapons;
    let count = numberIn(textOf(entry.value) ?? '', 'whole') ?? 0;
    if (count < 1 || count > most) {
      this.reading.complain(spotOf(entry), `count: Give a whole number from 1 to ${most}.`);
      count = 1;
    }
    this.reading.spend('values', count, weapon);
    fields.delete('id');
    const shared = mappingAt(weapon, [...fields.values()]);
    return Array.from({ length: count }, (_, at) =>
      mappingAt(weapon, [{ ...id, value: scalarAt(weapon, `${name}-${at + 1}`) }], [shared]),
    );
  }

  /** An id that came from elsewhere is placed on its bearer, since that is where to change it. */
  #unit(unit: Mapping, fields: Map<string, Entry>): Mapping {
    const id = fields.get('id');
    const own = id && unit.entries.includes(id) && (id.key.at ?? 0) >= (unit.at ?? 0);
    if (id?.value.kind === 'scalar' && !own) {
      fields.set('id', { ...id, value: scalarAt(unit, id.value.text, id.value.plain) });
    }
    return mappingAt(unit, [...fields.values()]);
  }
}
