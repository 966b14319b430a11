import { composed, folded, Speller } from 'enfilade/engine';
import { quoted } from './mistakes.ts';
import type { ReadState } from './read-state.ts';
import { unitsUnderIds, type ShipFile } from './ship-files.ts';
import { entriesOf, isBlank, spotOf, textIn } from './text/nodes.ts';
import type { Entry, Mapping, Scalar } from './text/nodes.ts';
import { rejectField } from './values/unknown-fields.ts';

/** A ship's fields, by their folded names. */
export type ShipFields = Map<string, Entry>;

/** A `from` that takes a side's whole fleet: `{ file, side, ships }`. */
export interface Fleet {
  readonly file: Scalar;
  readonly side: Scalar | undefined;
  /** Fields for single ships, under the ids that they have in the file. */
  readonly ships: ReadonlyMap<string, Entry>;
}

const FIELDS = new Speller(['file', 'side', 'ships']);

/** Reads a `from` that has fields, unless it has mistakes. */
export function fleetIn(readState: ReadState, from: Mapping): Fleet | undefined {
  const before = readState.complaints;
  const fields = entriesOf(readState, from, FIELDS);
  const home = (): string => 'A field for every ship of the fleet stands beside "from".';
  for (const [name, entry] of fields) {
    if (!FIELDS.find(name)) rejectField(readState, entry, FIELDS, { home });
  }
  const nameAt = (field: string, wanted: string): Scalar | undefined => {
    const entry = fields.get(field);
    if (entry?.value.kind === 'scalar' && !isBlank(entry.value)) return entry.value;
    return void readState.complain(entry ? spotOf(entry) : from, `from: Give ${wanted}.`);
  };
  const file = nameAt('file', 'the "file" that holds the fleet: a ship file or a log');
  const side = fields.has('side') ? nameAt('side', 'one "side", as the file names it') : undefined;
  const ships = fields.get('ships');
  if (ships && !unitsUnderIds(ships.value)) {
    const message = 'ships: Give fields under a ship\'s id, as in "{ lancer: { name: Lancer } }".';
    readState.complain(spotOf(ships), message);
  }
  if (!file || readState.complaints > before) return undefined;
  const own = ships?.value.kind === 'mapping' && entriesOf(readState, ships.value, composed);
  return { file, side, ships: own || new Map() };
}

const sideOf = (ship: ShipFields): string => composed(textIn(ship.get('side')?.value) ?? '');
const idOf = (ship: ShipFields): string => composed(textIn(ship.get('id')?.value) ?? '');

/** The side's ships among a file's, or else why there are none to take. */
function shipsOfSide(
  { file: { text: path }, side }: Fleet,
  { log }: ShipFile,
  all: readonly ShipFields[],
): ShipFields[] | string {
  const sides = log?.sides.map(composed) ?? [...new Set(all.map(sideOf))];
  const named = sides.filter(Boolean);
  if (!side && sides.length > 1) {
    return `${path} holds more than one side. Say whose fleet to take, as in "side: ${named[0]}" beside "file".`;
  }
  const wanted = side ? composed(side.text) : (sides[0] ?? '');
  if (!sides.includes(wanted)) {
    if (log?.view !== undefined) {
      return `${path} is the view of side ${quoted(log.view)}, which knows only its own fleet in full. Use the referee's log, or the view of ${quoted(wanted)}.`;
    }
    const wayOut = named.length
      ? new Speller(named).suggest(wanted)
      : 'Its ships have none, so put "side" beside "from".';
    return `${path} has no ship of side ${quoted(wanted)}. ${wayOut}`;
  }
  const ships = all.filter((ship) => sideOf(ship) === wanted);
  if (ships.length) return ships;
  return `Side ${quoted(wanted)} has no surviving ship in ${path}. Remove this fleet, or take it from an earlier battle.`;
}

/** The fleet's ships among a file's. A ship's own fields come first, then `shared`, then the file's. */
export function shipsOfFleet(
  readState: ReadState,
  fleet: Fleet,
  shared: ShipFields,
  file: ShipFile,
  all: readonly ShipFields[],
): ShipFields[] | undefined {
  const ships = shipsOfSide(fleet, file, all);
  if (typeof ships === 'string') {
    return void readState.complain(fleet.side ?? fleet.file, `from: ${ships}`);
  }
  const ids = new Set(ships.map(idOf));
  for (const [id, { key }] of fleet.ships) {
    if (ids.has(id)) continue;
    const message = (): string =>
      `This fleet has no surviving ship ${quoted(id)}. ${new Speller(ids).suggest(id)}`;
    readState.complain(key, message, 'ship');
  }
  return ships.map((ship) => {
    readState.spend('values', shared.size, fleet.file);
    const own = fleet.ships.get(idOf(ship))?.value;
    const its = own?.kind === 'mapping' ? entriesOf(readState, own, folded) : [];
    return new Map([...ship, ...shared, ...its]);
  });
}

/** A fleet's ship has no line of its own on which to change its id. */
export const idTakenInFleet = (id: string): string =>
  `from: This fleet has a ship ${quoted(id)}, and so has another line. Give one of them another id: for the fleet's, put "ships: { ${id}: { id: ${id}-2 } }" beside "file".`;
