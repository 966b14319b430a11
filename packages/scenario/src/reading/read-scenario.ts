import { described, type AnyRule, type DiceOptions } from 'enfilade/engine';
import * as z from 'zod/mini';
import { check, fittedMapping, report, type Fitted } from './fitting/fitted.ts';
import { Fitter } from './fitting/fitter.ts';
import { guideOf } from './fitting/guide.ts';
import { Lexicon } from './fitting/spelling.ts';
import { adviceOn } from './fitting/strays.ts';
import { OrderReader } from './orders.ts';
import { Reading } from './reading.ts';
import { loadRules } from './rules.ts';
import type { Scenario } from './scenario.ts';
import { readSetup, tryOut } from './setup.ts';
import { fieldsIn, Shelf } from './shelf.ts';
import { ASIDES, type ReadFile } from './ship-files.ts';
import { Shorthand } from './shorthand.ts';
import {
  entriesOf,
  isBlank,
  isNothing,
  itemsOf,
  scalarAt,
  type Entry,
  type Mapping,
} from './text/nodes.ts';
import { parse } from './text/parse.ts';

/** What a scenario says of itself, whatever its rules. */
export const HEADING = {
  title: described(z.string().check(z.maxLength(1000)), 'What the battle is called.'),
  seed: described(
    z.string().check(z.minLength(1), z.maxLength(1000)),
    'The same seed gives the same dice.',
  ),
  dice: described(z.enum(['seeded', 'unpredictable']), 'Unpredictable dice have no seed.'),
};

const OWN = new Lexicon([...Object.keys(HEADING), 'rules', 'orders', ...ASIDES]);

/** What `readScenario` needs. */
export interface ScenarioOptions {
  /** What to call the file in a mistake, and where its ship files are named from. */
  readonly file: string;
  /** The modules at hand: `builtInRules` and any plugins. Of two with one id, the later wins. */
  readonly rules: readonly AnyRule[];
  /** Without it, naming a ship file is a mistake. */
  readonly readFile?: ReadFile | undefined;
}

function topOf(reading: Reading, root: Mapping): Map<string, Entry> {
  const known = new Lexicon([...OWN.words, 'ships']);
  return entriesOf(reading, root, (key) => known.find(key) ?? key);
}

/** The entry for one of a scenario's own fields, or else one that is a slip for it. */
function entryFor(top: ReadonlyMap<string, Entry>, field: string): Entry | undefined {
  return top.get(field) ?? [...top].find(([name]) => OWN.guess(name) === field)?.[1];
}

/** The entries that are the modules' to read, under their right names. Others are mistakes. */
function setupIn(shorthand: Shorthand, top: ReadonlyMap<string, Entry>): Entry[] {
  const fields = new Lexicon(fieldsIn(shorthand.rulebook, []));
  const names = new Lexicon([...OWN.words, ...fields.words]);
  return [...top].flatMap(([name, entry]) => {
    if (OWN.find(name) !== undefined) return [];
    if (fields.find(name) !== undefined) return entry;
    const meant = fields.find(adviceOn(shorthand.reading, entry, { names }, [], shorthand) ?? '');
    return meant === undefined || top.has(meant)
      ? []
      : { ...entry, key: scalarAt(entry.key, meant) };
  });
}

function readHeading(shorthand: Shorthand, root: Mapping, top: ReadonlyMap<string, Entry>): Fitted {
  const { reading } = shorthand;
  const fitter = new Fitter(reading, shorthand);
  const given = Object.entries(HEADING).flatMap(([name, schema]) => {
    const entry = top.get(name);
    if (!entry || isBlank(entry.value)) return [];
    return { name, schema, part: fitter.field(entry, guideOf(schema), [name]) };
  });
  const heading = fittedMapping(root, new Map(given.map(({ name, part }) => [name, part])));
  for (const { name, schema } of given) check(reading, heading, [name], schema);
  report(reading, heading, tryOut(heading, []).problems);
  return heading;
}

/** Reads a YAML or JSON scenario. Throws a `ScenarioError` with all the mistakes that it finds. */
export function readScenario(
  source: string | Uint8Array,
  { file, rules: atHand, readFile }: ScenarioOptions,
): Scenario {
  const reading: Reading = new Reading(file);
  const root = parse(reading, { file, source });
  if (root.kind !== 'mapping') {
    const what = isNothing(root) ? 'empty' : 'not a scenario';
    reading.refuse(root, `This is ${what}. A scenario has "rules:", "ships:" and "orders:".`);
  }
  const top = topOf(reading, root);
  const shelf = new Shelf(atHand);
  const listed = entryFor(top, 'rules');
  const items = listed ? itemsOf(listed.value) : [];
  const { rules, rulebook } = loadRules(reading, shelf, listed?.key ?? root, items);

  const shorthand = new Shorthand(reading, shelf, rulebook, readFile);
  const heading = readHeading(shorthand, root, top);
  const { setup, roster } = readSetup(shorthand, rules, root, setupIn(shorthand, top));

  const written = top.get('orders');
  const orders = written ? new OrderReader(shorthand, roster).list(written.value) : [];

  const { title, ...dice } = heading.value as DiceOptions & { title?: string };
  const titled = title === undefined ? {} : { title };
  return reading.finish({ ...titled, dice, rules, setup, orders });
}
