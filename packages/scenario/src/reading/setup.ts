import { trySetup } from '#internal/engine';
import {
  createBattle,
  folded,
  type AnyRule,
  type Data,
  type Problem,
  type Rulebook,
  type Schema,
} from 'enfilade/engine';
import * as z from 'zod/mini';
import { checkIds, checkSides } from './duplicates.ts';
import type { Loaded } from './rules.ts';
import type { Shorthand } from './shorthand.ts';
import { mappingAt, scalarAt, type Entry } from './text/nodes.ts';
import type { Spot } from './text/source.ts';
import {
  check,
  placedList,
  placedMapping,
  partAt,
  partsOf,
  problemsOf,
  report,
  thrown,
  without,
  type Placed,
} from './values/placed.ts';
import { namedShip, type NamedShip } from './values/roster.ts';
import { ValueReader } from './values/value-reader.ts';

/** The setup in full, and its ships' names, unless some could not be read. */
interface Setup {
  readonly setup: Data;
  readonly ships: readonly NamedShip[] | undefined;
}

/** Starts a battle, so that the engine can fill in the setup or say what is wrong with it. */
export function tryOut(
  { value }: Placed,
  rules: readonly AnyRule[],
): { readonly setup: Data; readonly problems: readonly Problem[] } {
  // No die is rolled, and a fresh seed would wait for the system's cryptography to load.
  const options = { ...(rules.length > 0 && { seed: 'stand-in' }), ...(value as Data), rules };
  const { made, problems } = trySetup(
    () => createBattle(options),
    (error) => thrown([], error),
  );
  return { setup: made?.log.header.setup ?? {}, problems };
}

export function shipSchemaOf({ setup }: Rulebook): Schema {
  const { ships } = (setup as z.ZodMiniObject).shape;
  return ships instanceof z.ZodMiniArray ? (ships.def.element as Schema) : z.unknown();
}

/** Dropping a faulty number can make its list faulty, then its weapon, and so on upwards. */
const MOST_PRUNINGS = 6;

/** A ship without its faulty parts, if what is left still makes a ship. */
function salvaged(ship: Placed, schema: Schema): Placed | undefined {
  let rest = without(ship, []);
  for (let round = 0; round < MOST_PRUNINGS; round++) {
    const paths = problemsOf(rest, schema, []).map(({ path }) => path);
    if (!paths.length) return rest;
    rest = without(rest, paths);
  }
  return undefined;
}

/**
 * Checks ship by ship, so that a file full of mistakes is given up before they fill the memory.
 * Gives what can be salvaged of them.
 */
function checkShips({ readState, rulebook }: Shorthand, setup: Placed): Placed[] {
  const ships = partAt(setup, ['ships']);
  const schema = shipSchemaOf(rulebook);
  checkIds(readState, ships, 'ship');
  checkSides(readState, ships);
  const sound = new Map<unknown, Placed>();
  for (const [at, ship] of ships.parts ?? []) {
    checkIds(readState, partAt(ship, ['weapons']), 'weapon');
    const whole = !check(readState, setup, ['ships', at], schema).length && !ship.faulty;
    const rest = whole ? ship : salvaged(ship, schema);
    if (rest) sound.set(partAt(ship, ['id']).value, rest);
  }
  return [...sound.values()];
}

/** Reads a scenario's ships, and any other field that a module adds to the setup. */
export function readSetup(
  shorthand: Shorthand,
  { rules, report: reportOptions }: Loaded,
  spot: Spot,
  typed: readonly Entry[],
): Setup {
  const { readState, rulebook } = shorthand;
  const listed = typed.find(({ key }) => folded(key.text) === 'ships');
  const { entry: inFull, lost = [] } = listed ? shorthand.ships(listed) : {};
  const entries = typed.map((entry) => (entry === listed && inFull) || entry);
  const whole = { key: scalarAt(spot, ''), value: mappingAt(spot, entries) };
  const placed = new ValueReader(readState, shorthand.hintsOn).read(whole, rulebook.setup, []);
  const sound = checkShips(shorthand, placed);

  const { setup, problems } = tryOut(placed, rules);
  // If a ship could not be read, the engine's problems may only follow from its absence.
  const inOptions = problems.every(({ path }) => path[0] === 'rules' && path.length > 2);
  if (!lost.length && !inOptions) report(readState, placed, problems);
  if (!lost.length && inOptions && !placed.faulty) reportOptions(problems);
  if (problems.length) {
    // Some mistakes, such as a misspelt system, are only looked for in ships that are well formed.
    const rest = placedMapping(spot, new Map([['ships', placedList(spot, sound)]]));
    const inFields = tryOut(rest, rules).problems.filter(
      ({ path }) => path.length > 2 && partAt(rest, path.slice(0, 3)).value !== undefined,
    );
    report(readState, rest, inFields);
  }

  const found = partsOf(partAt(placed, ['ships']));
  const ships = [...found.map((ship) => namedShip(ship)), ...lost.map((id) => ({ id }))];
  const named = ships.length > 0 && ships.every(({ id }) => id);
  return { setup, ships: named ? ships : undefined };
}
