import { counted } from 'enfilade/combat';
import { isData, Rulebook, type Data } from 'enfilade/engine';
import { readScenario, readShips, type FileContent, type ReadFile } from 'enfilade/scenario';
import { offered, rules } from '../at-hand.ts';
import { troubleWith } from '../opening/trouble.ts';
import { chosenIn, offeredWith } from './chosen.ts';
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

export function shipsIn(
  files: readonly FileContent[],
  readFile: ReadFile,
  draft: BattleDraft,
): Found {
  const { loadable } = chosenIn(draft);
  const [ships, trouble]: [Data[], string[]] = [[], []];
  for (const { file, source } of files) {
    try {
      ships.push(...readShips(source, { file, rules: loadable, readFile }));
    } catch (error) {
      trouble.push(...troubleWith(file, error));
    }
  }
  return { ships, trouble };
}

/** The ruleset and the further rules under which some ship files can be read, and their ships. */
export interface Needs {
  readonly ruleset: string;
  readonly added: readonly string[];
  readonly ships: readonly Data[];
}

/** Tries each rule that is not ticked, and keeps it if it mends a mistake. */
export function needsOf(
  read: (draft: BattleDraft) => Found,
  draft: BattleDraft,
): Needs | undefined {
  const chosen = chosenIn(draft);
  // A rule is tried before any that would bring it along.
  const unticked = offeredWith(chosen)
    .filter(({ rule, required, clash }) => !required && !clash && !chosen.bare.includes(rule))
    .map(({ rule }) => ({ id: rule.id, size: new Rulebook([...chosen.bare, rule]).modules.length }))
    .sort((one, other) => one.size - other.size);
  const added: string[] = [];
  let best = read(draft);
  for (const { id } of unticked) {
    if (!best.trouble.length) break;
    const found = read({ ...draft, added: [...draft.added, ...added, id] });
    if (found.trouble.length >= best.trouble.length) continue;
    best = found;
    added.push(id);
  }
  return best.trouble.length ? undefined : { ruleset: draft.ruleset, added, ships: best.ships };
}
