import { composed, folded, Speller } from 'enfilade/engine';
import type { DryRun } from '../dry-run.ts';
import { sideKey, sidesTooAlike } from '../duplicates.ts';
import { quoted } from '../mistakes.ts';
import { partAt, partsOf, type Placed } from './placed.ts';

/** As much of a vessel as it takes to check the names in orders. */
export interface NamedShip {
  readonly id: string;
  /** Left out, any side's name passes. */
  readonly side?: string | undefined;
  readonly player?: string | undefined;
  /** Left out, any weapon's name passes. */
  readonly weapons?: readonly { readonly id: string }[] | undefined;
}

/** A ship's id, its side, its player and its weapons' ids, so far as they could be read. */
export function namedShip(ship: Placed, idField = 'id'): NamedShip {
  const idOf = (unit: Placed, field: string): string => String(partAt(unit, [field]).value ?? '');
  const list = partAt(ship, ['weapons']);
  const weapons = partsOf(list).map((weapon) => ({ id: idOf(weapon, 'id') }));
  const known = list.faulty !== 'wholly' && weapons.every(({ id }) => id);
  const side = idOf(ship, 'side') || undefined;
  const player = idOf(ship, 'player') || undefined;
  return { id: idOf(ship, idField), side, player, weapons: known ? weapons : undefined };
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

  get all(): string[] {
    return [...this.#byName.values()];
  }

  suggest(typed: string): string {
    return new Speller(this.all).suggest(typed);
  }

  /** Whether this looks like a typo for one of these, and not like the next in a series. */
  hasTypo(typed: string): boolean {
    const stem = (id: string): string => folded(id).replace(/\d+$/, '');
    const meant = new Speller(this.all).guess(typed);
    return meant !== undefined && (folded(meant) === folded(typed) || stem(meant) !== stem(typed));
  }
}

/** The ids that a name stands for, or what is wrong with it. */
type Lookup = readonly string[] | (() => string);

/** The sides, players, ships and weapons that orders may name. It grows as orders bring in more. */
export class Roster {
  readonly #ships = new Ids();
  #sides: Ids | undefined = new Ids();
  readonly #players = new Ids();
  readonly #weapons = new Map<string, Ids | undefined>();

  constructor(
    ships: readonly NamedShip[],
    /** Learns of the ships that the rules will create during play. */
    readonly dryRun: DryRun,
  ) {
    for (const ship of ships) this.add(ship);
  }

  /** Lets orders name a ship, its side and its weapons from here on. */
  add(ship: NamedShip): void {
    this.#ships.add(ship.id);
    if (!this.#weapons.has(ship.id)) this.arm(ship);
    if (ship.player !== undefined) this.addPlayer(ship.player);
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

  addPlayer(player: string): void {
    this.#players.add(player);
  }

  /** What is wrong with a new side, if only its letter case or accents set it apart from an old one. */
  sideLike(side: string): string | undefined {
    const sides = this.#sides?.all ?? [];
    const twin = sides.find((each) => sideKey(each) === sideKey(side));
    return twin === undefined || sides.includes(side) ? undefined : sidesTooAlike(side, twin);
  }

  side(typed: string): Lookup {
    const side = this.#find(() => this.#sides, typed);
    if (side !== undefined) return [side];
    return () => `This battle has no side ${quoted(typed)}. ${this.#sides?.suggest(typed)}`;
  }

  player(typed: string): Lookup {
    // A ship whose side could not be read may have had a player too.
    const player = this.#find(() => this.#sides && this.#players, typed);
    if (player !== undefined) return [player];
    const players = this.#players;
    return () =>
      `This battle has no player ${quoted(typed)}. ${players.all.length ? players.suggest(typed) : 'Give a ship that "player" first, or write "side".'}`;
  }

  ship(typed: string): Lookup {
    const id = this.#find(() => this.#ships, typed);
    if (id !== undefined) return [id];
    return () => `There is no ship ${quoted(typed)}. ${this.#ships.suggest(typed)}`;
  }

  hasWeapon(ship: string | undefined, typed: string): boolean {
    return ship !== undefined && this.#weapons.get(ship)?.find(typed) !== undefined;
  }

  /** Unless a weapon is itself called `gun`, that stands for `gun-1`, `gun-2` and so on. */
  weapons(ship: string | undefined, typed: string): Lookup {
    const own = (): Ids | undefined => (ship === undefined ? undefined : this.#weapons.get(ship));
    if (own()?.find(typed) === undefined && own()?.find(`${typed}-1`) === undefined)
      this.#addLaterShips();
    const ids = own();
    const group: string[] = [];
    for (let next; (next = ids?.find(`${typed}-${group.length + 1}`));) group.push(next);
    if (group.length && ids?.find(typed) === undefined) return group;
    const id = this.#find(own, typed);
    if (id !== undefined) return [id];
    const all = folded(typed) === 'all' && 'To fire them all, write "all" with no brackets.';
    return () => `${ship} has no weapon ${quoted(typed)}. ${all || ids?.suggest(typed)}`;
  }

  /** The id that is meant. One that only play can confirm is taken as typed. */
  #find(among: () => Ids | undefined, typed: string): string | undefined {
    if (among()?.find(typed) === undefined) this.#addLaterShips();
    const ids = among();
    const unsure = (): boolean => !ids || (this.dryRun.uncertain && !ids.hasTypo(typed));
    return ids?.find(typed) ?? (unsure() ? typed : undefined);
  }

  #addLaterShips(): void {
    for (const ship of this.dryRun.ships()) {
      this.add(ship);
      for (const { id } of ship.weapons ?? []) this.#weapons.get(ship.id)?.add(id);
    }
  }
}
