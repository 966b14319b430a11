import { createBattle, isSetupError } from 'enfilade/engine';
import type { AnyRule, Data, DiceOptions } from 'enfilade/engine';
import * as z from 'zod';
import { check, fittedMapping, partAt, report, spoilt, type Fitted } from './fitting/fitted.ts';
import { Fitter } from './fitting/fitter.ts';
import { guideOf } from './fitting/guide.ts';
import { Roster } from './fitting/roster.ts';
import { Lexicon } from './fitting/spelling.ts';
import { adviceOn } from './fitting/strays.ts';
import { quoted } from './mistakes.ts';
import { namesOf, OrderReader } from './orders.ts';
import { Reading } from './reading.ts';
import { loadRules } from './rules.ts';
import type { Scenario } from './scenario.ts';
import { fieldsIn, Shelf } from './shelf.ts';
import { ASIDES, type ReadFile } from './ship-files.ts';
import { Shorthand } from './shorthand.ts';
import { entriesOf, isBlank, isNothing, itemsOf, mappingAt } from './text/nodes.ts';
import type { Entry, Mapping } from './text/nodes.ts';
import { parse } from './text/parse.ts';

/** What a scenario says of itself, whatever its rules. */
export const HEADING = {
  title: z.string().max(1000).describe('What the battle is called.'),
  seed: z.string().min(1).max(1000).describe('The same seed gives the same dice.'),
  dice: z.enum(['seeded', 'unpredictable']).describe('Unpredictable dice have no seed.'),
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

/** The fields at the top of the file. A slip is read as the field that was likely meant. */
function topOf(reading: Reading, root: Mapping): { top: Map<string, Entry>; slips: Entry[] } {
  const known = new Lexicon([...OWN.words, 'ships']);
  const top = entriesOf(reading, root, (key) => known.find(key) ?? key);
  const others = [...top].filter(([name]) => known.find(name) === undefined);
  for (const [name, entry] of others) {
    // Until the rules are loaded, it cannot be told from a module's field.
    if (!top.has('rules') && known.guess(name) === 'rules') top.set('rules', entry);
  }
  return { top, slips: others.map(([, entry]) => entry) };
}

/** Two names that only look the same, or sides that differ only in spelling, are slips. */
function checkTwins(
  reading: Reading,
  units: Fitted,
  field: 'id' | 'side',
  keyOf: (name: string) => string,
): void {
  const seen = new Map<string, string>();
  for (const unit of units.parts?.values() ?? []) {
    const { value, spot } = partAt(unit, [field]);
    if (typeof value !== 'string') continue;
    const first = seen.get(keyOf(value)) ?? value;
    seen.set(keyOf(value), first);
    if (first === value) continue;
    const way = field === 'id' ? 'Give this one another id' : 'Spell a side the same way each time';
    reading.complain(spot, `${field}: ${quoted(value)} is too like ${quoted(first)}. ${way}.`);
  }
}

function checkNames(reading: Reading, ships: Fitted): void {
  const composed = (name: string): string => name.normalize();
  checkTwins(reading, ships, 'id', composed);
  checkTwins(reading, ships, 'side', (side) => composed(side).trim().toLowerCase());
  for (const ship of ships.parts?.values() ?? []) {
    checkTwins(reading, partAt(ship, ['weapons']), 'id', composed);
  }
}

/** The fields that the modules ask for, and the names that orders may use if they can be told. */
function readSetup(
  shorthand: Shorthand,
  root: Mapping,
  top: ReadonlyMap<string, Entry>,
): { setup: Fitted; roster: Roster | undefined } {
  const { reading, rulebook } = shorthand;
  const fields = new Lexicon(fieldsIn(rulebook, []));
  const names = new Lexicon([...OWN.words, ...fields.words]);
  const entries = new Map<string, Entry>();
  for (const [name, entry] of top) {
    if (OWN.find(name) !== undefined) continue;
    const field = fields.find(name) ?? adviceOn(reading, entry, { names }, [], shorthand);
    if (field === undefined || fields.find(field) === undefined) continue;
    if (field !== name && top.has(field)) continue;
    entries.set(field, { ...entry, key: { ...entry.key, text: field } });
  }

  const listed = entries.get('ships');
  const { entry, lost = [] } = listed ? shorthand.ships(listed) : {};
  if (entry) entries.set('ships', entry);
  const value = mappingAt(root, [...entries.values()]);
  const key = { ...root, kind: 'scalar', text: '', plain: true } as const;
  const setup = new Fitter(reading, shorthand).field({ key, value }, guideOf(rulebook.setup), []);

  const ships = partAt(setup, ['ships']);
  checkNames(reading, ships);
  const named = Array.from(ships.parts?.values() ?? [], (ship) => namesOf(ship, 'id'));
  const all = [...named, ...lost.map((id) => ({ id }))];
  const roster = all.length && all.every(({ id }) => id) ? new Roster(all) : undefined;
  if (!lost.length) return { setup, roster };
  const parts = new Map(setup.parts as ReadonlyMap<string, Fitted>);
  parts.set('ships', named.length ? ships : spoilt(ships.spot));
  return { setup: fittedMapping(root, parts), roster };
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
  for (const { name, schema } of given) check(reading, heading, name, schema);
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
  const { top } = topOf(reading, root);
  const shelf = new Shelf(atHand);
  const listed = top.get('rules');
  const items = listed ? itemsOf(listed.value) : [];
  const { rules, rulebook } = loadRules(reading, shelf, listed?.key ?? root, items);

  const shorthand = new Shorthand(reading, shelf, rulebook, readFile);
  const heading = readHeading(shorthand, root, top);
  const { setup, roster } = readSetup(shorthand, root, top);
  const { title, ...dice } = heading.value as DiceOptions & { title?: string };
  let started: Data = {};
  try {
    started = createBattle({ ...(setup.value as Data), ...dice, rules }).log.header.setup;
  } catch (error) {
    const problems = isSetupError(error)
      ? error.problems
      : [{ path: [], message: `A rule failed on this: ${String(error)}.` }];
    const parts = new Map([...(heading.parts ?? []), ...(setup.parts ?? [])]);
    report(reading, { ...setup, parts }, problems);
  }

  const written = top.get('orders');
  const orders = written ? new OrderReader(shorthand, roster).list(written.value) : [];
  return reading.finish({
    ...(title !== undefined && { title }),
    dice,
    rules,
    setup: started,
    orders,
  });
}
