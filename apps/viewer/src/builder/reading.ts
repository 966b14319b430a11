import { counted } from 'enfilade/combat';
import { isData, Rulebook, type AnyRule, type Data } from 'enfilade/engine';
import { readScenario, readShips, type FileContent, type ReadFile } from 'enfilade/scenario';
import { offered, rules } from '../at-hand.ts';
import { troubleWith } from '../opening/trouble.ts';
import { chosenIn, offeredWith, tryLoading } from './chosen.ts';
import type { BattleDraft } from './draft.ts';
import { asTyped, withoutDefaults } from './scenario.ts';

/** A scenario as a draft, and what it has that a draft cannot hold. Throws a `ScenarioError`. */
export function draftOf(
  { file, source }: FileContent,
  readFile: ReadFile,
): { draft: BattleDraft; lost: string[] } {
  let isLinked = false;
  const { title, ask, dice, setup, orders, ...scenario } = readScenario(source, {
    file,
    rules,
    readFile: (path, from) => {
      isLinked = true;
      return readFile(path, from);
    },
  });
  const loaded = new Rulebook(scenario.rules).modules.map(({ rule }) => rule);
  const ruleset = loaded.find(({ fills }) => fills === 'ruleset')?.id ?? '';
  const listed = scenario.rules.map(({ id }) => id).filter((id) => id !== ruleset);
  const added = listed.filter((id) => offered.some((rule) => rule.id === id));
  const options = Object.fromEntries(
    scenario.rules.flatMap(({ id, chosen }) => (isData(chosen) ? [[id, chosen]] : [])),
  );
  const chosen = chosenIn({ ruleset, added, options });
  const { ships, ...others } = setup;
  const heading = withoutDefaults(chosen.heading, { title, seed: dice.seed, ask, ...others });
  const text = typeof source === 'string' ? source : new TextDecoder().decode(source);
  const lost = [
    orders.length > 0 && `its ${counted(orders.length, 'order')}`,
    /(^|\s)#/m.test(text) && 'its comments',
    dice.dice === 'unpredictable' && 'its unpredictable dice',
    isLinked && 'its links to other files, whose ships are written out',
    ...listed.map((id) => !added.includes(id) && `the rule ${id}`),
  ];
  const typed = (ships as Data[]).map((ship) => asTyped(ship, chosen));
  return {
    draft: { ruleset, added, options, heading, ships: typed },
    lost: lost.filter((each) => typeof each === 'string'),
  };
}

/** The ships in some ship files, and what is wrong with those files that give none. */
export interface Found {
  readonly ships: readonly Data[];
  readonly trouble: readonly string[];
}

/** Where one of the files builds on another's ship, that ship comes only as built on. */
export function shipsIn(
  files: readonly FileContent[],
  readFile: ReadFile,
  draft: BattleDraft,
): Found {
  const { loadable } = chosenIn(draft);
  const linked = new Set<string>();
  const readLinked: ReadFile = (path, from) => {
    const content = readFile(path, from);
    linked.add(content.file);
    return content;
  };
  const trouble = new Set<string>();
  const all = files.flatMap(({ file, source }) => {
    try {
      const ships = readShips(source, { file, rules: loadable, readFile: readLinked });
      return ships.map((ship) => ({ file, ship }));
    } catch (error) {
      for (const line of troubleWith(file, error)) trouble.add(line);
      return [];
    }
  });
  const builtOn = all.filter(({ file }) => !linked.has(file)).map(({ ship }) => ship.id);
  const kept = all.filter(({ file, ship }) => !linked.has(file) || !builtOn.includes(ship.id));
  return { ships: kept.map(({ ship }) => ship), trouble: [...trouble] };
}

/** A ruleset and further rules, and what some ship files give under them. */
export interface Needs extends Found {
  readonly ruleset: string;
  readonly added: readonly string[];
}

/** The fullest sets of further rules that load together. Each rule that could be ticked is in one. */
function fullestSets(draft: BattleDraft): string[][] {
  const chosen = chosenIn(draft);
  const sizeOf = (more: readonly AnyRule[]): number =>
    tryLoading(() => new Rulebook([...chosen.bare, ...more])).made?.modules.length ?? 0;
  // A rule comes before any that would bring it along.
  const unticked = offeredWith(chosen)
    .filter(({ rule, required, clash }) => !required && !clash && !chosen.bare.includes(rule))
    .map(({ rule }) => ({ rule, size: sizeOf([rule]) }))
    .sort((one, other) => one.size - other.size)
    .map(({ rule }) => rule);
  const sets: AnyRule[][] = [];
  for (const first of unticked) {
    if (sets.some((set) => set.includes(first))) continue;
    const set = [first];
    for (const rule of unticked) if (rule !== first && sizeOf([...set, rule])) set.push(rule);
    sets.push(set);
  }
  return sets.map((set) => set.map(({ id }) => id));
}

/**
 * Ticks all that it can, and then unticks each rule that the files do without. To tick one at a time
 * would not do: a file may need several before the reader takes it for a ship file at all.
 * Where no rules help, it gives the mistakes that are left with all of them.
 */
export function needsOf(read: (draft: BattleDraft) => Found, draft: BattleDraft): Needs {
  const under = (added: readonly string[]): Needs => {
    const found = read({ ...draft, added: [...draft.added, ...added] });
    return { ruleset: draft.ruleset, added, ...found };
  };
  const tries = fullestSets(draft).map(under);
  let needs = tries.find(({ trouble }) => !trouble.length);
  if (!needs) return tries[0] ?? under([]);
  for (const id of needs.added.toReversed()) {
    const without = under(needs.added.filter((each) => each !== id));
    if (!without.trouble.length) needs = without;
  }
  return needs;
}
