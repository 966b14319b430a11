import { createBattle, Speller, type AnyRule, type DiceOptions } from 'enfilade/engine';
import { otherChoices, purposesOf } from './beside.ts';
import { DryRun } from './dry-run.ts';
import { quoted } from './mistakes.ts';
import { OrderReader } from './orders.ts';
import { ASIDES, HEADING } from './own-fields.ts';
import { ReadState } from './read-state.ts';
import { fieldsIn, RulesAtHand } from './rules-at-hand.ts';
import { loadRules } from './rules.ts';
import type { Scenario } from './scenario.ts';
import { readSetup, tryOut } from './setup.ts';
import type { ReadFile } from './ship-files.ts';
import { Shorthand } from './shorthand.ts';
import { entriesOf, isBlank, isNothing, itemsOf, scalarAt } from './text/nodes.ts';
import type { Entry, Mapping } from './text/nodes.ts';
import { parse } from './text/parse.ts';
import {
  check,
  partsOf,
  placedList,
  placedMapping,
  reject,
  report,
  without,
  type Placed,
} from './values/placed.ts';
import { Roster } from './values/roster.ts';
import { rejectField } from './values/unknown-fields.ts';
import { ValueReader } from './values/value-reader.ts';

const OWN = new Speller([...Object.keys(HEADING), 'rules', 'orders', ...ASIDES]);

/** What `readScenario` needs. */
export interface ScenarioOptions {
  /** What to call the file in a mistake, and where its ship files are named from. */
  readonly file: string;
  /** The modules at hand: `builtInRules` and any plugins. Of two with one id, the later wins. */
  readonly rules: readonly AnyRule[];
  /** Without it, naming a ship file is a mistake. */
  readonly readFile?: ReadFile | undefined;
}

/** The entry for one of a scenario's own fields, or else one that is a typo for it. */
function entryFor(top: ReadonlyMap<string, Entry>, field: string): Entry | undefined {
  return top.get(field) ?? [...top].find(([name]) => OWN.guess(name) === field)?.[1];
}

/** The entries that make up the setup, with their names spelt right. Others are mistakes. */
function setupIn(shorthand: Shorthand, top: ReadonlyMap<string, Entry>): Entry[] {
  const fields = new Speller(fieldsIn(shorthand.rulebook, []));
  const names = new Speller([...OWN.words, ...fields.words]);
  return [...top].flatMap(([name, entry]) => {
    if (OWN.find(name) !== undefined) return [];
    if (fields.find(name) !== undefined) return entry;
    const hints = shorthand.hintsOn([], name);
    const meant = fields.find(rejectField(shorthand.readState, entry, names, hints) ?? '');
    return meant === undefined || top.has(meant)
      ? []
      : { ...entry, key: scalarAt(entry.key, meant) };
  });
}

/** The purposes under `ask`, as the modules spell them. */
function askedIn({ readState, rulebook }: Shorthand, list: Placed): Placed {
  const known = purposesOf(rulebook, 'choices');
  const purposes = partsOf(list).map((part) => {
    const { value: typed, spot } = part;
    if (typeof typed !== 'string') return part;
    const value = known.find(typed);
    if (value !== undefined) return { value, spot };
    const wayOut = purposesOf(rulebook, 'rolls').find(typed)
      ? 'That is a roll: --ask on the command line prompts for it.'
      : otherChoices(known, typed);
    const message = `These rules make no ${quoted(typed)} choice. ${wayOut}`;
    return reject(readState, spot, ['ask'], message);
  });
  return list.parts ? placedList(list.spot, purposes) : list;
}

function readHeading(shorthand: Shorthand, root: Mapping, top: ReadonlyMap<string, Entry>): Placed {
  const { readState } = shorthand;
  const values = new ValueReader(readState);
  const given = Object.entries(HEADING).flatMap(([name, schema]) => {
    const entry = top.get(name);
    if (!entry || isBlank(entry.value)) return [];
    const part = values.read(entry, schema, [name]);
    return { name, schema, part: name === 'ask' ? askedIn(shorthand, part) : part };
  });
  const heading = placedMapping(root, new Map(given.map(({ name, part }) => [name, part])));
  for (const { name, schema } of given) check(readState, heading, [name], schema);
  report(readState, heading, tryOut(without(heading, [['ask']]), []).problems);
  return heading;
}

/** Reads a YAML or JSON scenario. Throws a `ScenarioError` with all the mistakes that it finds. */
export function readScenario(
  source: string | Uint8Array,
  { file, rules: modules, readFile }: ScenarioOptions,
): Scenario {
  const readState: ReadState = new ReadState(file);
  const root = parse(readState, { file, source });
  if (root.kind !== 'mapping') {
    const what = isNothing(root) ? 'empty' : 'not a scenario';
    readState.refuse(root, `This is ${what}. A scenario has "rules:", "ships:" and "orders:".`);
  }
  const top = entriesOf(readState, root, new Speller([...OWN.words, 'ships']));
  const atHand = new RulesAtHand(modules);
  const listed = entryFor(top, 'rules');
  const items = listed ? itemsOf(listed.value) : [];
  const loaded = loadRules(readState, atHand, listed?.key ?? root, items);
  const { rules, rulebook } = loaded;

  const shorthand = new Shorthand(readState, atHand, rulebook, readFile);
  const heading = readHeading(shorthand, root, top);
  const { setup, ships } = readSetup(shorthand, loaded, root, setupIn(shorthand, top));
  const { title, ask, ...dice } = heading.value as DiceOptions & Pick<Scenario, 'title' | 'ask'>;

  const sound = !readState.complaints;
  const dryRun = new DryRun(
    rulebook,
    () => (sound ? createBattle({ ...setup, rules }).simulator() : undefined),
    dice.seed?.toString(),
  );
  const roster = ships && new Roster(ships, dryRun);
  const written = top.get('orders');
  const orders = written ? new OrderReader(shorthand, roster).list(written.value) : [];

  const titled = title === undefined ? {} : { title };
  return readState.finish({ ...titled, dice, ...(ask && { ask }), rules, setup, orders });
}
