import { composed, folded, Speller } from 'enfilade/engine';
import { quoted } from '../mistakes.ts';
import { partAt, partsOf, type Placed } from './placed.ts';

/** As much of a vessel as it takes to check the names in orders. */
export interface NamedShip {
  readonly id: string;
  /** Left out, any side's name passes. */
  readonly side?: string | undefined;
  /** Left out, any weapon's name passes. */
  readonly weapons?: readonly { readonly id: string }[] | undefined;
}

/** A ship's id, its side and its weapons' ids, so far as they could be read. */
export function namedShip(ship: Placed, idField = 'id'): NamedShip {
  const idOf = (unit: Placed, field: string): string => String(partAt(unit, [field]).value ?? '');
  const list = partAt(ship, ['weapons']);
  const weapons = partsOf(list).map((weapon) => ({ id: idOf(weapon, 'id') }));
  const known = list.faulty !== 'wholly' && weapons.every(({ id }) => id);
  const side = idOf(ship, 'side') || undefined;
  return { id: idOf(ship, idField), side, weapons: known ? weapons : undefined };
}

/** Users' own names. Letter case counts, but an accent is the same however it was composed. */
class Ids {
  readonly #byName = new Map<string, string>();

  add(id: string): this {
    if (!this.#byName.has(composed(id))) this.#byName.set(composed(id), id);
    this.#byName.set(id, id);
    return this;
  }

  find(typed: string): string | undefined {
    return this.#byName.get(typed) ?? this.#byName.get(composed(typed));
  }

  suggest(typed: string): string {
    return new Speller(this.#byName.values()).suggest(typed);
  }
}

/** The ids that a name stands for, or what is wrong with it. */
export type Lookup = readonly string[] | (() => string);

/** The sides, ships and weapons that orders may name. It grows as orders bring in more. */
export class Roster {
  readonly #ships = new Ids();
  #sides: Ids | undefined = new Ids();
  readonly #weapons = new Map<string, Ids | undefined>();

  constructor(ships: readonly NamedShip[]) {
    for (const ship of ships) this.add(ship);
  }

  /** Lets orders name a ship, its side and its weapons from here on. */
  add(ship: NamedShip): void {
    this.#ships.add(ship.id);
    if (!this.#weapons.has(ship.id)) this.arm(ship);
    if (ship.side === undefined) this.#sides = undefined;
    else this.addSide(ship.side);
  }

  /** Gives a ship other weapons from here on. */
  arm({ id, weapons }: NamedShip): void {
    const ids = weapons?.reduce((all, weapon) => all.add(weapon.id), new Ids());
    this.#weapons.set(id, ids);
  }

  addSide(side: string): void {
    this.#sides?.add(side);
  }

  side(typed: string): Lookup {
    const side = this.#sides ? this.#sides.find(typed) : typed;
    if (side !== undefined) return [side];
    return () => `This battle has no side ${quoted(typed)}. ${this.#sides?.suggest(typed)}`;
  }

  ship(typed: string): Lookup {
    const id = this.#ships.find(typed);
    if (id !== undefined) return [id];
    return () => `There is no ship ${quoted(typed)}. ${this.#ships.suggest(typed)}`;
  }

  hasWeapon(ship: string | undefined, typed: string): boolean {
    return ship !== undefined && this.#weapons.get(ship)?.find(typed) !== undefined;
  }

  /** Unless a weapon is itself called `gun`, that stands for `gun-1`, `gun-2` and so on. */
  weapons(ship: string | undefined, typed: string): Lookup {
    const ids = ship === undefined ? undefined : this.#weapons.get(ship);
    const id = ids ? ids.find(typed) : typed;
    if (id !== undefined) return [id];
    const group: string[] = [];
    for (let next; (next = ids?.find(`${typed}-${group.length + 1}`));) group.push(next);
    if (group.length) return group;
    const all = folded(typed) === 'all' && 'To fire them all, write "all" with no brackets.';
    return () => `${ship} has no weapon ${quoted(typed)}. ${all || ids?.suggest(typed)}`;
  }
}
