import { Correction } from 'enfilade/combat';
import { folded, Speller, type Path, type Rulebook } from 'enfilade/engine';
import { READING_LIMITS } from './limits.ts';
import { BESIDE_ORDER } from './own-fields.ts';
import type { ReadState } from './read-state.ts';
import { fieldsIn, type RulesAtHand } from './rules-at-hand.ts';
import { ShipFiles, unitsIn, type ReadFile } from './ship-files.ts';
import { entriesOf, isBlank, listAt, mappingAt, scalarAt, spotOf } from './text/nodes.ts';
import type { Entry, Mapping, Node } from './text/nodes.ts';
import type { FileContent } from './text/parse.ts';
import { numberIn } from './values/scalars.ts';
import type { FieldHints } from './values/unknown-fields.ts';

const SHIP = ['ships', 0];
const WEAPON = [...SHIP, 'weapons', 0];

const textOf = (node: Node | undefined): string | undefined =>
  node?.kind === 'scalar' && !isBlank(node) ? node.text : undefined;

/** Spells out `from` and `count`. A module's own field of either name comes first. */
export class Shorthand {
  readonly #files: ShipFiles;
  readonly #from: boolean;
  readonly #count: boolean;

  constructor(
    readonly readState: ReadState,
    readonly atHand: RulesAtHand,
    readonly rulebook: Rulebook,
    readFile?: ReadFile,
  ) {
    const fields = new Speller(['from', ...fieldsIn(rulebook, SHIP)]);
    this.#files = new ShipFiles(readState, readFile, fields);
    this.#from = !fieldsIn(rulebook, SHIP).includes('from');
    this.#count = !fieldsIn(rulebook, WEAPON).includes('count');
  }

  /** What can be said of a field that the rules do not know at a path. */
  readonly hintsOn = (path: Path, typed: string): FieldHints => {
    const [top, list] = [String(path[0]), path.at(-2)];
    const inShip = top === 'ships' || top === Correction.id;
    const own = list === 'weapons' ? ['count'] : list === 'ships' ? ['from'] : [];
    const home = (): string | undefined =>
      Object.hasOwn(BESIDE_ORDER, folded(typed)) && this.rulebook.orders.has(top)
        ? `It stands beside the order: line it up with "${top}".`
        : this.atHand.providerOf(this.rulebook, typed, (other) => fieldsIn(other, path));
    return { home, shorthand: inShip ? own : [] };
  };

  /** A scenario's ships in full. One whose `from` fails is reported, and listed in `lost`. */
  ships(entry: Entry): { readonly entry: Entry; readonly lost: readonly string[] } {
    const units = unitsIn(this.readState, entry.value);
    const most = READING_LIMITS.ships;
    if (units.length > most) {
      this.readState.refuse(
        entry.key,
        `This lists ${units.length} ships, and the limit is ${most}.`,
      );
    }
    const found = units.map((unit) => this.ship(unit));
    const ships = found.flatMap((ship) => ('lost' in ship ? [] : ship));
    const lost = found.flatMap((ship) => ('lost' in ship ? ship.lost : []));
    return { entry: { ...entry, value: listAt(entry.value, ships) }, lost };
  }

  /** A ship file's ships in full, except any whose `from` fails. */
  shipsIn(content: FileContent): Node[] {
    const found = this.#files.all(content).map((unit) => this.ship(unit));
    return found.flatMap((ship) => ('lost' in ship ? [] : ship));
  }

  /** One ship in full, wherever it stands, or else its id if its `from` fails. */
  ship(node: Node): Node | { readonly lost: string } {
    if (node.kind !== 'mapping') return node;
    const fields = entriesOf(this.readState, node, folded);
    if (this.#inherit(fields, [node])) return this.#withWeaponsInFull(node, fields);
    return { lost: textOf(fields.get('id')?.value) ?? '' };
  }

  /** The fields of a `set` order, with its weapons in full. */
  correction(node: Node): Node {
    if (node.kind !== 'mapping') return node;
    return this.#withWeaponsInFull(node, entriesOf(this.readState, node, folded));
  }

  /**
   * Adds to a ship's fields those of the ship that it is `from`. Says whether it could.
   * `chain` is the ship and each that it has been taken from so far.
   */
  #inherit(fields: Map<string, Entry>, chain: readonly Mapping[]): boolean {
    const { readState } = this;
    const entry = this.#from ? fields.get('from') : undefined;
    if (!entry) return true;
    fields.delete('from');
    const from = entry.value.kind === 'scalar' ? entry.value : scalarAt(entry.key, '');
    const base = this.#files.find(from, textOf(fields.get('id')?.value));
    if (!base) return false;
    const most = READING_LIMITS.derivations;
    if (chain.includes(base) || chain.length > most) {
      const why = chain.includes(base)
        ? 'in a circle'
        : `more than ${most} times, which is the limit`;
      readState.complain(
        from,
        `from: One ship is taken from another ${why}. Write one out in full.`,
      );
      return false;
    }
    const inherited = entriesOf(readState, base, folded);
    readState.spend('values', inherited.size, from);
    if (!this.#inherit(inherited, [...chain, base])) return false;
    for (const [name, field] of inherited) if (!fields.has(name)) fields.set(name, field);
    return true;
  }

  #withWeaponsInFull(ship: Mapping, fields: Map<string, Entry>): Mapping {
    const entry = fields.get('weapons');
    if (entry) {
      const weapons: Node[] = [];
      const most = READING_LIMITS.weapons;
      for (const weapon of unitsIn(this.readState, entry.value)) {
        weapons.push(...this.#counted(weapon));
        if (weapons.length > most) {
          this.readState.refuse(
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
    this.readState.spend('values', 1, weapon);
    if (weapon.kind !== 'mapping') return [weapon];
    const fields = entriesOf(this.readState, weapon, folded);
    const entry = this.#count ? fields.get('count') : undefined;
    if (entry) fields.delete('count');
    const id = fields.get('id');
    const name = textOf(id?.value);
    if (!entry || !id || name === undefined) return [this.#unit(weapon, fields)];

    const most = READING_LIMITS.weapons;
    let count = numberIn(textOf(entry.value) ?? '', { whole: true }) ?? 0;
    if (count < 1 || count > most) {
      this.readState.complain(spotOf(entry), `count: Give a whole number from 1 to ${most}.`);
      count = 1;
    }
    this.readState.spend('values', count, weapon);
    fields.delete('id');
    const shared = mappingAt(weapon, [...fields.values()]);
    return Array.from({ length: count }, (_, at) =>
      mappingAt(weapon, [{ ...id, value: scalarAt(weapon, `${name}-${at + 1}`) }], [shared]),
    );
  }

  /** A mistake in an inherited id points at the unit that inherits it, which is where to fix it. */
  #unit(unit: Mapping, fields: Map<string, Entry>): Mapping {
    const id = fields.get('id');
    const own = id && unit.entries.includes(id) && (id.key.at ?? 0) >= (unit.at ?? 0);
    if (id?.value.kind === 'scalar' && !own) {
      fields.set('id', { ...id, value: scalarAt(unit, id.value.text, id.value.plain) });
    }
    return mappingAt(unit, [...fields.values()]);
  }
}
