import { Correction } from 'enfilade/combat';
import { composed, folded, grouped, Speller, type Path, type Rulebook } from 'enfilade/engine';
import { fleetIn, idTakenInFleet, shipsOfFleet, type ShipFields } from './fleets.ts';
import { READING_LIMITS } from './limits.ts';
import { BESIDE_ORDER } from './own-fields.ts';
import type { ReadState } from './read-state.ts';
import { fieldsIn, type RulesAtHand } from './rules-at-hand.ts';
import { ShipFiles, unitsIn, type ReadFile } from './ship-files.ts';
import { entriesOf, listAt, mappingAt, scalarAt, spotOf, textIn } from './text/nodes.ts';
import type { Entry, Mapping, Node, Scalar } from './text/nodes.ts';
import type { FileContent } from './text/parse.ts';
import { numberIn } from './values/scalars.ts';
import type { FieldHints } from './values/unknown-fields.ts';

const SHIP = ['ships', 0];
const WEAPON = [...SHIP, 'weapons', 0];

const FLEET_ELSEWHERE =
  'from: A whole fleet can stand only among "ships", with no id. For one ship, write "from: FILE#ID".';

/** A ship as a line of `ships` gives it: its fields, or else its id if its `from` fails. */
interface Found {
  readonly unit: Node;
  readonly ship?: ShipFields;
  readonly inFleet?: boolean;
  readonly lost?: string;
}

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
    this.#files = new ShipFiles(readState, readFile, fields, atHand.given);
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
    const insistOnLimit = (count: number): void => {
      const most = READING_LIMITS.ships;
      if (count <= most) return;
      this.readState.refuse(entry.key, `This lists ${count} ships, and the limit is ${most}.`);
    };
    insistOnLimit(units.length);
    const found = this.#inFull(units);
    insistOnLimit(found.length);
    const ships = found.flatMap((ship) => ('lost' in ship ? [] : ship));
    const lost = found.flatMap((ship) => ('lost' in ship ? ship.lost : []));
    return { entry: { ...entry, value: listAt(entry.value, ships) }, lost };
  }

  /** A ship file's ships in full, except any whose `from` fails. */
  shipsIn(content: FileContent): Node[] {
    const found = this.#inFull(this.#files.all(content));
    return found.flatMap((ship) => ('lost' in ship ? [] : ship));
  }

  /** One ship in full, wherever it stands, or else its id if its `from` fails. */
  ship(node: Node): Node | { readonly lost: string } {
    if (node.kind !== 'mapping') return node;
    const fields = entriesOf(this.readState, node, folded);
    if (this.#inherit(fields, [node])) return this.#withWeaponsInFull(node, fields);
    return { lost: textIn(fields.get('id')?.value) ?? '' };
  }

  /** The fields of a `set` order, with its weapons in full. */
  correction(node: Node): Node {
    if (node.kind !== 'mapping') return node;
    return this.#withWeaponsInFull(node, entriesOf(this.readState, node, folded));
  }

  /** Some ships in full, with each fleet among them spelt out. */
  #inFull(units: readonly Node[]): (Node | { readonly lost: string })[] {
    const found = units.flatMap((unit): Found[] => {
      if (unit.kind !== 'mapping') return [{ unit }];
      const fields = entriesOf(this.readState, unit, folded);
      const inFleet = this.#fleetOf(fields) !== undefined;
      const ships = this.#spelt(fields, [unit]);
      const lost = textIn(fields.get('id')?.value) ?? '';
      return ships?.map((ship) => ({ unit, ship, inFleet })) ?? [{ unit, lost }];
    });
    const idOf = ({ ship }: Found): string => composed(textIn(ship?.get('id')?.value) ?? '');
    const byId = grouped(found, idOf);
    return found.map((each) => {
      const { unit, ship, inFleet, lost } = each;
      if (lost !== undefined) return { lost };
      if (!ship || unit.kind !== 'mapping') return unit;
      const id = idOf(each);
      if (!inFleet || !id || byId.get(id)?.every((twin) => twin.unit === unit)) {
        return this.#withWeaponsInFull(unit, ship);
      }
      this.readState.complain(unit, idTakenInFleet(id));
      return { lost: id };
    });
  }

  /** The `from` of a line that stands for a whole fleet. */
  #fleetOf(fields: ShipFields): Mapping | undefined {
    const from = this.#from && !fields.has('id') ? fields.get('from')?.value : undefined;
    return from?.kind === 'mapping' ? from : undefined;
  }

  /** The ship or the fleet that these fields stand for, unless a `from` fails. */
  #spelt(fields: ShipFields, chain: readonly Mapping[]): ShipFields[] | undefined {
    const from = this.#fleetOf(fields);
    if (!from) return this.#inherit(fields, chain) ? [fields] : undefined;
    fields.delete('from');
    const fleet = fleetIn(this.readState, from);
    const file = fleet && this.#files.named(fleet.file);
    if (!file) return undefined;
    const all: ShipFields[] = [];
    for (const base of file.ships) {
      const taken = this.#taken(base, fleet.file, chain);
      const ships = taken && this.#spelt(taken, [...chain, base]);
      if (!ships) return undefined;
      for (const ship of ships) all.push(ship);
    }
    return shipsOfFleet(this.readState, fleet, fields, file, all);
  }

  /**
   * Adds to a ship's fields those of the ship that it is `from`. Says whether it could.
   * `chain` is the ship and each that it has been taken from so far.
   */
  #inherit(fields: ShipFields, chain: readonly Mapping[]): boolean {
    const entry = this.#from ? fields.get('from') : undefined;
    if (!entry) return true;
    fields.delete('from');
    if (entry.value.kind === 'mapping') {
      this.readState.complain(entry.key, FLEET_ELSEWHERE);
      return false;
    }
    const from = entry.value.kind === 'scalar' ? entry.value : scalarAt(entry.key, '');
    const base = this.#files.find(from, textIn(fields.get('id')?.value));
    const inherited = base && this.#taken(base, from, chain);
    if (!inherited || !this.#inherit(inherited, [...chain, base])) return false;
    for (const [name, field] of inherited) if (!fields.has(name)) fields.set(name, field);
    return true;
  }

  /** The fields of a ship in a file, unless the chain has come back to it or is too long. */
  #taken(base: Mapping, from: Scalar, chain: readonly Mapping[]): ShipFields | undefined {
    const most = READING_LIMITS.derivations;
    if (chain.includes(base) || chain.length > most) {
      const why = chain.includes(base)
        ? 'in a circle'
        : `more than ${most} times, which is the limit`;
      const message = `from: One ship is taken from another ${why}. Write one out in full.`;
      return void this.readState.complain(from, message);
    }
    const fields = entriesOf(this.readState, base, folded);
    this.readState.spend('values', fields.size, from);
    return fields;
  }

  #withWeaponsInFull(ship: Mapping, fields: ShipFields): Mapping {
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
    const name = textIn(id?.value);
    if (!entry || !id || name === undefined) return [this.#unit(weapon, fields)];

    const most = READING_LIMITS.weapons;
    let count = numberIn(textIn(entry.value) ?? '', { whole: true }) ?? 0;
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
  #unit(unit: Mapping, fields: ShipFields): Mapping {
    const id = fields.get('id');
    const own = id && unit.entries.includes(id) && (id.key.at ?? 0) >= (unit.at ?? 0);
    if (id?.value.kind === 'scalar' && !own) {
      fields.set('id', { ...id, value: scalarAt(unit, id.value.text, id.value.plain) });
    }
    return mappingAt(unit, [...fields.values()]);
  }
}
