import type { Rulebook } from 'enfilade/engine';
import * as z from 'zod';
import { check, partAt, spoilt, type Fitted } from './fitting/fitted.ts';
import { Fitter } from './fitting/fitter.ts';
import { guideOf } from './fitting/guide.ts';
import { namesOf, Roster } from './fitting/roster.ts';
import { folded } from './fitting/spelling.ts';
import type { Shorthand } from './shorthand.ts';
import { mappingAt, scalarAt, type Entry } from './text/nodes.ts';
import type { Spot } from './text/source.ts';
import { checkIds, checkSides } from './twins.ts';

/** What the modules ask for, and the names that orders may use, unless some cannot be told. */
export interface Setup {
  readonly setup: Fitted;
  readonly roster: Roster | undefined;
}

function shipSchemaOf({ setup }: Rulebook): z.ZodType | undefined {
  const ships: unknown = setup instanceof z.ZodObject ? setup.shape.ships : undefined;
  return ships instanceof z.ZodArray ? (ships.element as z.ZodType) : undefined;
}

/** Ship by ship, so that a file full of mistakes is given up before they fill the memory. */
function checkShips({ reading, rulebook }: Shorthand, setup: Fitted): void {
  const ships = partAt(setup, ['ships']);
  const schema = shipSchemaOf(rulebook);
  checkIds(reading, ships, 'ship');
  checkSides(reading, ships);
  for (const [at, ship] of ships.parts ?? []) {
    checkIds(reading, partAt(ship, ['weapons']), 'weapon');
    if (schema) check(reading, setup, ['ships', at], schema);
  }
}

/** Reads a scenario's ships, and any other field that a module adds to the setup. */
export function readSetup(shorthand: Shorthand, spot: Spot, typed: readonly Entry[]): Setup {
  const listed = typed.find(({ key }) => folded(key.text) === 'ships');
  const { entry: inFull, lost = [] } = listed ? shorthand.ships(listed) : {};
  const entries = typed.map((entry) => (entry === listed && inFull) || entry);
  const whole = { key: scalarAt(spot, ''), value: mappingAt(spot, entries) };
  const guide = guideOf(shorthand.rulebook.setup);
  const setup = new Fitter(shorthand.reading, shorthand).field(whole, guide, []);
  checkShips(shorthand, setup);

  const found = Array.from(partAt(setup, ['ships']).parts?.values() ?? [], (ship) =>
    namesOf(ship, 'id'),
  );
  const ships = [...found, ...lost.map((id) => ({ id }))];
  return {
    // With a ship lost, nothing more that the engine could say of the whole is to be trusted.
    setup: lost.length ? spoilt(spot) : setup,
    roster: ships.length && ships.every(({ id }) => id) ? new Roster(ships) : undefined,
  };
}
