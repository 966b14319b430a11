import { quoted } from '../mistakes.ts';
import { partAt, type Fitted } from './fitted.ts';
import { composed, folded, Lexicon } from './spelling.ts';

/** As much of a vessel as it takes to check the names in orders. */
export interface NamedShip {
  readonly id: string;
  /** Left out, any side's name passes. */
  readonly side?: string | undefined;
  /** Left out, any weapon's name passes. */
  readonly weapons?: readonly { readonly id: string }[] | undefined;
}

/** A ship's id, its side and its weapons' ids, so far as they could be read. */
export function namesOf(ship: Fitted, idField: string): NamedShip {
  const idOf = (unit: Fitted, field: string): string => String(partAt(unit, [field]).value ?? '');
  const list = partAt(ship, ['weapons']);
  const weapons = Array.from(list.parts?.values() ?? [], (weapon) => ({ id: idOf(weapon, 'id') }));
  const known = list.faulty !== 'wholly' && weapons.every(({ id }) => id);
  const side = idOf(ship, 'side') || undefined;
  return { id: idOf(ship, idField), side, weapons: known ? weapons : undefined };
}

/** Users' own names. Letter case counts, but an accent is the same however it was composed. */
class Names {
  readonly #ids: Set<string>;
  readonly #composed: Map<string, string>;

  constructor(ids: readonly string[]) {
    this.#ids = new Set(ids);
    this.#composed = new Map(ids.map((id) => [composed(id), id]));
  }

  add(id: string): void {
    this.#ids.add(id);
    this.#composed.set(composed(id), id);
  }

  find(typed: string): string | undefined {
    return this.#ids.has(typed) ? typed : this.#composed.get(composed(typed));
  }

  suggest(typed: string): string {
    return new Lexicon(this.#ids).suggest(typed);
  }
}

/** The ids that a name stands for, or what is wrong with it. */
export type Lookup = readonly string[] | (() => string);

/** The sides, ships and weapons that orders may name. */
export class Roster {
  readonly #ships: Names;
  readonly #sides: Names | undefined;
  readonly #weapons = new Map<string, Names>();

  constructor(ships: readonly NamedShip[]) {
    this.#ships = new Names(ships.map(({ id }) => id));
    const sides = ships.flatMap(({ side }) => side ?? []);
    this.#sides = sides.length === ships.length ? new Names(sides) : undefined;
    for (const ship of ships.toReversed()) this.arm(ship);
  }

  /** Gives a ship other weapons from here on. */
  arm({ id, weapons }: NamedShip): void {
    if (weapons) this.#weapons.set(id, new Names(weapons.map((weapon) => weapon.id)));
    else this.#weapons.delete(id);
  }

  /** Lets orders name a side from here on. */
  enlist(side: string): void {
    this.#sides?.add(side);
  }

  side(typed: string): Lookup {
    const sides = this.#sides;
    const side = sides ? sides.find(typed) : typed;
    if (side !== undefined) return [side];
    return () => `This battle has no side ${quoted(typed)}. ${sides?.suggest(typed)}`;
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
    const names = ship === undefined ? undefined : this.#weapons.get(ship);
    if (!names) return [typed];
    const id = names.find(typed);
    if (id !== undefined) return [id];
    const group: string[] = [];
    for (let next; (next = names.find(`${typed}-${group.length + 1}`));) group.push(next);
    if (group.length) return group;
    const way = (): string =>
      folded(typed) === 'all'
        ? 'To fire them all, write "all" with no brackets.'
        : names.suggest(typed);
    return () => `${ship} has no weapon ${quoted(typed)}. ${way()}`;
  }
}
