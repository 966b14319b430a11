import { fieldOf, itemOf, kindIn } from '#internal/engine';
import {
  createBattle,
  isData,
  type Data,
  type Path,
  type Problem,
  type SchemaDescription,
  type Snapshot,
} from 'enfilade/engine';
import { isScenarioError, readScenario } from 'enfilade/scenario';
import { dump } from 'js-yaml';
import { rules } from '../at-hand.ts';
import { isUnder } from '../forms/guide.ts';
import { isAlike, itemsOf, withField } from '../forms/values.ts';
import { tryLoading, type Chosen } from './chosen.ts';
import { byLine, gathered, speltOut } from './counts.ts';
import type { BattleDraft } from './draft.ts';

/** A value without the fields that no chosen rule reads, whose names go into `unread`. */
function fitted(
  schema: SchemaDescription | undefined,
  value: unknown,
  unread: Set<string>,
): unknown {
  // A value that may have several shapes is passed on whole, for the rules to judge.
  if (schema?.takes.length !== 1) return value;
  const [list, set] = [kindIn(schema, 'list'), kindIn(schema, 'fields')];
  if (list && Array.isArray(value)) {
    // The browser keeps an empty place as null.
    return value.map((item, at) => fitted(itemOf(list, at), item ?? undefined, unread));
  }
  if (!set || !isData(value)) return value;
  const fields = Object.entries(value).flatMap(([name, each]) => {
    const part = fieldOf(set, name);
    if (!part) unread.add(name);
    return part ? [[name, fitted(part, each, unread)]] : [];
  });
  return Object.fromEntries(fields);
}

/** A value without the fields that are at their defaults, since a form shows those that it is given. */
export function withoutDefaults(schema: SchemaDescription | undefined, value: Data): Data {
  const { fields = {}, required = [] } = kindIn(schema, 'fields') ?? {};
  const kept = Object.entries(value).flatMap(([name, each]) => {
    if (!required.includes(name) && isAlike(each, fields[name]?.default)) return [];
    const items = kindIn(fields[name], 'list')?.items;
    const bare = (item: unknown): unknown => (isData(item) ? withoutDefaults(items, item) : item);
    return [[name, Array.isArray(each) ? each.map(bare) : each]];
  });
  return Object.fromEntries(kept);
}

/** A ship of a file or an example, as a user would have typed it. */
export const asTyped = (ship: Data, { ship: form }: Chosen): Data =>
  gathered(withoutDefaults(form, ship), form);

// A line for each field of a ship, and for each weapon.
const yamlOf = (data: Data): string => dump(data, { flowLevel: 4, noRefs: true, lineWidth: -1 });

/** The scenario that a draft makes, and its mistakes. */
export interface Built {
  /** Their paths are in a scenario: `ships, 0, hull` or `rules, 1, debris, radius`. */
  readonly problems: readonly Problem[];
  /** For each ship, the fields that are left out. */
  readonly unread: readonly (readonly string[])[];
  /** The setup with the ships that have no mistakes, if there are any. */
  readonly state: Snapshot | undefined;
  /** The texts of the files, once there are no mistakes. */
  readonly files: { readonly scenario: string; readonly ships: string } | undefined;
}

/** The reader is stricter than the engine: it refuses two sides that are spelt nearly alike. */
function mistakesIn(scenario: string): Problem[] {
  try {
    readScenario(scenario, { file: 'scenario', rules });
    return [];
  } catch (error) {
    if (!isScenarioError(error)) throw error;
    return error.mistakes.map(({ message }) => ({ path: [], message }));
  }
}

/** The setup of those ships that can stand on the map, whatever is wrong with the rest. */
function stateWith(chosen: Chosen, ships: readonly unknown[], heading: Data): Snapshot | undefined {
  for (const modules of [chosen.loadable, chosen.bare]) {
    const start = (some: readonly unknown[]): Snapshot =>
      createBattle({ ...heading, rules: modules, ships: some }).state;
    const { made, problems } = tryLoading(() => start(ships));
    const faulty = new Set(problems.map(({ path }) => path[0] === 'ships' && path[1]));
    const state = made ?? tryLoading(() => start(ships.filter((_, at) => !faulty.has(at)))).made;
    if (state) return state;
  }
  return undefined;
}

export function build(draft: BattleDraft, chosen: Chosen): Built {
  const heading = fitted(chosen.heading, draft.heading, new Set()) as Data;
  const unread = draft.ships.map(() => new Set<string>());
  const ships = unread.map((names, at) => fitted(chosen.ship, draft.ships[at], names) as Data);
  const spelt = ships.map((ship) => speltOut(ship, chosen.ship));
  const inFull = spelt.map(({ ship }) => ship);
  const miscounted = spelt.flatMap(({ problems }, at) =>
    problems.map(({ path, message }) => ({ path: ['ships', at, ...path], message })),
  );
  const purposes = chosen.rulebook.purposes('choices');
  const ask = purposes.filter((purpose) => itemsOf(heading.ask).includes(purpose));
  const setup = withField(heading, 'ask', ask.length ? ask : undefined);
  const listed = chosen.bare.map(({ id }) =>
    Object.keys(draft.options[id] ?? {}).length ? { [id]: draft.options[id] } : id,
  );

  const played = tryLoading(() =>
    createBattle({ ...setup, ships: inFull, rules: chosen.loadable }),
  );
  const found = [...chosen.problems, ...byLine(played.problems, spelt), ...miscounted];
  const scenario = found.length ? '' : yamlOf({ ...setup, rules: listed, ships, orders: [] });
  const problems = found.length ? found : mistakesIn(scenario);
  return {
    problems,
    unread: unread.map((names) => [...names]),
    state: played.made?.state ?? stateWith(chosen, inFull, setup),
    files: problems.length ? undefined : { scenario, ships: yamlOf({ ships }) },
  };
}

/** The problems under a path, with their paths from there on. */
export const problemsUnder = (problems: readonly Problem[], ...start: Path): Problem[] =>
  problems
    .filter(({ path }) => isUnder(path, start))
    .map(({ path, message }) => ({ path: path.slice(start.length), message }));
