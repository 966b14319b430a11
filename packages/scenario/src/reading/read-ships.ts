import { folded, Rulebook, type Data } from 'enfilade/engine';
import * as z from 'zod/mini';
import { isScenarioError } from './mistakes.ts';
import type { ScenarioOptions } from './read-scenario.ts';
import { ReadState } from './read-state.ts';
import { RulesAtHand } from './rules-at-hand.ts';
import { shipSchemaOf } from './setup.ts';
import { Shorthand } from './shorthand.ts';
import { entriesOf, scalarAt } from './text/nodes.ts';
import { parse, type FileContent } from './text/parse.ts';
import { ValueReader } from './values/value-reader.ts';

/** Whether a file names its rules, as no ship file does. One that is not valid YAML might. */
export function mayBeScenario(content: FileContent): boolean {
  try {
    const readState = new ReadState(content.file);
    const root = parse(readState, content);
    return root.kind === 'mapping' && entriesOf(readState, root, folded).has('rules');
  } catch (error) {
    if (isScenarioError(error)) return true;
    throw error;
  }
}

/**
 * A ship file's ships, with their shorthand spelt out, as the modules in `rules` would read them.
 * They may lack what a scenario gives them, such as a side. Throws a `ScenarioError`.
 */
export function readShips(
  source: string | Uint8Array,
  { file, rules, readFile }: ScenarioOptions,
): Data[] {
  const readState = new ReadState(file);
  const rulebook = new Rulebook(rules);
  const shorthand = new Shorthand(readState, new RulesAtHand(rules), rulebook, readFile);
  const values = new ValueReader(readState, shorthand.hintsOn);
  const { shape } = shipSchemaOf(rulebook) as z.ZodMiniObject;
  const inPart = z.partial(z.strictObject(shape));
  const ships = shorthand.shipsIn({ file, source }).map((value, at) => {
    const entry = { key: scalarAt(value, ''), value };
    return values.read(entry, inPart, ['ships', at]).value as Data;
  });
  return readState.finish(ships);
}
