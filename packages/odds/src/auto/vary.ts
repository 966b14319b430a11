import { trySetup } from '#internal/engine';
import { createBattle, isData, SetupError, suggest, withOptions } from 'enfilade/engine';
import type { Data } from 'enfilade/engine';
import type { AutoPlan, Vary } from './question.ts';

type Source = AutoPlan['battle'];

const MOST_VALUES = 50;

function reject(message: string): never {
  throw new SetupError([{ path: ['vary'], message }]);
}

const idOf = (item: unknown): string[] =>
  isData(item) && typeof item.id === 'string' ? [item.id] : [];

/** The key that a path starts with, and the rest of it. An item goes by its id, which may hold dots. */
function stepInto(holder: readonly unknown[] | Data, path: string): [key: string, rest: string] {
  const names = Array.isArray(holder)
    ? holder.map((item, at) => idOf(item)[0] ?? `${at}`)
    : Object.keys(holder);
  const [word = ''] = path.split('.');
  const [name] = names
    .filter((each) => `${path}.`.startsWith(`${each}.`))
    .sort((a, b) => b.length - a.length);
  const rest = path.slice((name ?? word).length + 1);
  // A field that was left out may be given, and the schema says whether there is such a one.
  if (!Array.isArray(holder)) return [name ?? word, rest];
  if (name === undefined) reject(`There is no "${word}" here. ${suggest(word, names)}`);
  return [`${names.indexOf(name)}`, rest];
}

/** A copy with a number at a path. */
function withNumber(holder: unknown = {}, path: string, value: number): unknown {
  if (!path) return value;
  if (!Array.isArray(holder) && !isData(holder)) {
    reject(`${JSON.stringify(holder)} has no parts. Take ".${path}" off the path.`);
  }
  const [key, rest] = stepInto(holder, path);
  const changed = withNumber(
    Object.hasOwn(holder, key) ? Reflect.get(holder, key) : undefined,
    rest,
    value,
  );
  return Array.isArray(holder) ? holder.with(Number(key), changed) : { ...holder, [key]: changed };
}

/** The battle with one number changed. If it has that number already, it is the same battle. */
function battleWith(battle: Source, path: string, value: number): Source {
  const { modules } = battle.rulebook;
  const { setup, title } = battle.log.header;
  const written = { ...setup, rules: modules.map(({ id, options }) => ({ id, options })) };
  const place = path.replace(/^rules\.[^.]+/, '$&.options');
  const changed = withNumber(written, place, value) as typeof written;
  if (JSON.stringify(changed) === JSON.stringify(written)) return battle;
  const rules = modules.map((each, at) => withOptions(each.rule, changed.rules[at]?.options));
  const { made, problems } = trySetup(() =>
    createBattle({ ...changed, rules, title, ask: battle.terms.ask, seed: 'stand-in' }),
  );
  return made ?? reject(`${path} cannot be ${value}. ${problems[0]?.message}`);
}

/** The battle at each value, from the least. */
export function battlesAt(battle: Source, { path, values }: Vary): Map<number, Source> {
  if (!/^(ships|rules)(\.[^.]+){2,}$/.test(path)) {
    reject(`"${path}" is no path. Give ships.ID.FIELD or rules.ID.OPTION.`);
  }
  if (battle.log.length) reject('This battle has begun. Vary one that has no commands yet.');
  const sorted = [...new Set(values)].sort((a, b) => a - b);
  if (sorted.length < 2 || sorted.length > MOST_VALUES || !sorted.every(Number.isFinite)) {
    reject(`Give from 2 to ${MOST_VALUES} different numbers.`);
  }
  return new Map(sorted.map((value) => [value, battleWith(battle, path, value)]));
}
