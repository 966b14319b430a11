import { counted } from 'enfilade/combat';
import { composed, folded, Speller, type AnyRule } from 'enfilade/engine';
import { messageOf } from 'enfilade/event-log';
import { idTaken } from './duplicates.ts';
import { isLogName } from './limits.ts';
import { loggedShips, type LoggedShips } from './logged-ships.ts';
import { quoted } from './mistakes.ts';
import { ASIDES } from './own-fields.ts';
import type { ReadState } from './read-state.ts';
import { entriesOf, isNothing, itemsOf, mappingAt, scalarAt } from './text/nodes.ts';
import type { Mapping, Node, Scalar } from './text/nodes.ts';
import { parse, type FileContent } from './text/parse.ts';
import { Source } from './text/source.ts';

/** Fetches the ship file or log that the file `from` names. Throws an error with a plain message if it cannot. */
export type ReadFile = (path: string, from: string) => FileContent;

const ABOUT_FILE = ['title', ...ASIDES];
const TOP = new Speller(['ships', ...ABOUT_FILE]);

const EMPTY = 'This ship file is empty. Give it the fields of one ship, or several under "ships".';
const NO_SHIP_FILE =
  'This is not a ship file for these rules, since no ship would have what stands here. Give it the fields of one ship, or several ships under "ships" and nothing else.';

/** Whether this is a mapping of ships or weapons by id. One fleet's `from` only looks like it. */
export const unitsUnderIds = (node: Node): node is Mapping =>
  node.kind === 'mapping' &&
  node.entries.length > 0 &&
  [node, ...node.bases].every(({ entries }) =>
    entries.every(({ key, value }) => value.kind === 'mapping' && !isFleet(key, value)),
  );

const isFleet = (key: Scalar, value: Mapping): boolean =>
  folded(key.text) === 'from' && keysOf(value).some(({ text }) => folded(text) === 'file');

/** The ships or weapons in a list, by themselves, or in a mapping under their ids. */
export function unitsIn(readState: ReadState, node: Node): readonly Node[] {
  if (!unitsUnderIds(node)) return itemsOf(node);
  return Array.from(entriesOf(readState, node, String).values(), ({ key, value }) => {
    const id = { key: scalarAt(key, 'id'), value: key };
    return value.kind === 'mapping' ? mappingAt(key, [id], [value]) : value;
  });
}

function keysOf({ entries, bases }: Mapping): Scalar[] {
  return [...entries.map(({ key }) => key), ...bases.flatMap(keysOf)];
}

/** The ships of a ship file, or the survivors of a log. */
export interface ShipFile {
  /** None, if the whole file has been reported as a mistake. */
  readonly ships: readonly Mapping[];
  readonly byId: ReadonlyMap<string, Mapping>;
  readonly log?: LoggedShips;
}

/** The ship files that one file names. Nothing in a file is quoted until it is known to hold ships. */
export class ShipFiles {
  /** By the file that names it and the path given there. Text says why it could not be read. */
  readonly #named = new Map<string, ShipFile | string>();
  /** By what `readFile` calls it, since several paths may lead to one file. */
  readonly #opened = new Map<string, ShipFile | string>();

  constructor(
    readonly readState: ReadState,
    readonly readFile: ReadFile | undefined,
    readonly shipFields: Speller,
    readonly rules: readonly AnyRule[],
  ) {}

  /** The ship that a `from` names. With no `#`, a file of several gives the one with this `id`. */
  find(from: Scalar, id: string | undefined): Mapping | undefined {
    const [, path = from.text, name] =
      /^(.*?\.(?:ya?ml|jsonl?))#(.*)$/is.exec(from.text.trim()) ?? [];
    const file = this.named(scalarAt(from, path));
    if (!file) return undefined;

    const { ships, byId, log } = file;
    // A log's only survivor may be the enemy.
    if (name === undefined && ships.length === 1 && !log) return ships[0];
    const ship = byId.get(composed(name ?? id ?? ''));
    if (ship) return ship;
    const wanted = name ?? (log && id);
    const message = (): string => {
      if (wanted === undefined) {
        return `from: ${path} holds ${counted(ships.length, 'ship')}. Name one, as in "${path}#${[...byId.keys()][0] ?? 'id'}". For a side's whole fleet, write "from: { file: ${path}, side: SIDE }".`;
      }
      const whose = log?.view === undefined ? '' : ` of side ${quoted(log.view)}`;
      return `from: ${path} has no ${log ? 'surviving ' : ''}ship ${quoted(wanted)}${whose}. ${new Speller(byId.keys()).suggest(wanted)}`;
    };
    return void this.readState.complain(from, message, 'ship');
  }

  /** The file at a path, unless it cannot be used, which is reported. */
  named(path: Scalar): ShipFile | undefined {
    const file = this.#fetch(path.text.trim().replaceAll('\\', '/'), path);
    if (typeof file === 'string') return void this.readState.complain(path, `from: ${file}`);
    return file.ships.length || file.log ? file : undefined;
  }

  /** Every ship of a file that is read by itself. */
  all(content: FileContent): readonly Mapping[] {
    const file = this.#open(content);
    if (typeof file !== 'string') return file.ships;
    return this.readState.refuse({ source: new Source(content.file) }, file);
  }

  #fetch(path: string, from: Scalar): ShipFile | string {
    if (!/\.(ya?ml|jsonl?)$/i.test(path) || path.length > 1000 || /^(\/|~|[a-z]+:)/i.test(path)) {
      return 'Name a .yaml or .json file by its path from this one, as in "ships/fleet.yaml#lancer". A log ends in .jsonl.';
    }
    const key = JSON.stringify([from.source.file, path]);
    const file = this.#named.get(key) ?? this.#read(path, from);
    this.#named.set(key, file);
    return file;
  }

  #read(path: string, from: Scalar): ShipFile | string {
    if (!this.readFile) return 'Ship files cannot be opened here. Write the ship out in full.';
    this.readState.spend('shipFiles', 1, from);
    let content: FileContent;
    try {
      content = this.readFile(path, from.source.file);
    } catch (error) {
      return messageOf(error);
    }
    const file =
      this.#opened.get(content.file) ??
      (isLogName(path) ? this.#openLog(content, from) : this.#open(content));
    this.#opened.set(content.file, file);
    return file;
  }

  #openLog(content: FileContent, from: Scalar): ShipFile | string {
    const log = loggedShips(this.readState, content, this.rules, from);
    return typeof log === 'string' ? log : { ...this.#indexed(log.ships), log };
  }

  #open(content: FileContent): ShipFile | string {
    const root = parse(this.readState, content);
    const found = this.#shipsIn(root);
    if (!Array.isArray(found)) {
      this.readState.complain(found, isNothing(root) ? EMPTY : NO_SHIP_FILE);
      return this.#indexed([]);
    }
    if (!found.length) {
      return `${content.file} holds no ships, as when none survive. Take them from another file.`;
    }
    const file = this.#indexed(found);
    this.#opened.set(content.file, file);
    return file;
  }

  #indexed(ships: readonly Mapping[]): ShipFile {
    const byId = new Map<string, Mapping>();
    for (const ship of ships) {
      const id = entriesOf(this.readState, ship, folded).get('id')?.value;
      if (id?.kind !== 'scalar') continue;
      if (byId.has(composed(id.text)))
        this.readState.complain(id, `id: ${idTaken('ship', id.text)}`);
      else byId.set(composed(id.text), ship);
    }
    return { ships, byId };
  }

  /** A file's ships, or else the part of it that shows it to be something else. */
  #shipsIn(root: Node): Mapping[] | Node {
    if (root.kind !== 'mapping') return this.#shipsAmong(itemsOf(root), root);
    const isOwn = (key: string): boolean => !ABOUT_FILE.includes(key) || this.#isField(key);
    const keys = keysOf(root).filter(({ text }) => !ABOUT_FILE.includes(folded(text)));
    const list = keys.find(({ text }) => !this.#isField(text) && TOP.guess(text) === 'ships');
    const odd = list ? keys.find(({ text }) => !TOP.isClose(text)) : this.#foreignIn(root);
    if (odd) return odd;

    const entries = entriesOf(this.readState, root, folded);
    const own = [...entries].flatMap(([key, entry]) => (isOwn(key) ? entry : []));
    if (!list) return [mappingAt(root, own)];
    const listed = (entries.get('ships') ?? entries.get(folded(list.text)))?.value ?? list;
    if (listed.kind === 'list' && !listed.items.length && keys.length === 1) return [];
    const ships = this.#shipsAmong(unitsIn(this.readState, listed), list);
    for (const key of Array.isArray(ships) ? keys : []) {
      if (TOP.find(key.text)) continue;
      this.readState.complain(
        key,
        `There is no field ${quoted(key.text)} here. ${TOP.suggest(key.text)}`,
      );
    }
    return ships;
  }

  #shipsAmong(units: readonly Node[], holder: Node): Mapping[] | Node {
    const ships = units.filter((unit) => unit.kind === 'mapping');
    if (ships.some((ship) => !this.#foreignIn(ship))) return ships;
    return ships[0] ? (this.#foreignIn(ships[0]) ?? holder) : holder;
  }

  #isField(key: string): boolean {
    return this.shipFields.find(key) !== undefined;
  }

  /** A field that no ship has, unless most are a ship's or typos for them. `id` does not count. */
  #foreignIn(node: Mapping): Node | undefined {
    const keys = keysOf(node);
    this.readState.spend('values', keys.length, node);
    const distinctive = keys.filter(({ text }) => !['id', ...ABOUT_FILE].includes(folded(text)));
    const foreign = distinctive.filter(({ text }) => !this.shipFields.isClose(text));
    return foreign.length < distinctive.length / 2 ? undefined : (foreign[0] ?? node);
  }
}
