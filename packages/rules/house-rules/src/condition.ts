import { isData, problemsIn, suggest, type Data, type Path, type Schema } from 'enfilade/engine';
// The package's main entry has no named exports in Node, and another default in bundlers.
import * as sift from 'sift/lib/index.js';
import type { Scene } from './scene.ts';
import { entriesSpelt, figure, readingFor, type Entry } from './spelling.ts';

const ORDERINGS = ['$gt', '$gte', '$lt', '$lte'];
const LISTS = ['$in', '$nin'];
const COMPARISONS = ['$eq', '$ne', ...ORDERINGS, ...LISTS];
const JOINTS = ['$and', '$or', '$nor'];
const DEEPEST = 10;

const { $eq, $ne, $gt, $gte, $lt, $lte, $in, $nin, $and, $or, $nor } = sift;
const operations = { $eq, $ne, $gt, $gte, $lt, $lte, $in, $nin, $and, $or, $nor };

/** A flag that was left out, such as `burst`, is false. */
function clause(operator: string, operand: unknown): [string, unknown] {
  if (operand !== false) return [operator, operand];
  return [operator === '$eq' ? '$in' : '$nin', [false, null]];
}

/** A value that a condition compares a fact with. */
export interface ComparedValue {
  readonly fact: string;
  readonly value: unknown;
}

/**
 * Checks a condition, and gives it as a test. sift is handed only the facts and operators listed
 * here, so nothing in a file can reach its `$where` or `$regex`.
 */
export function compileCondition(
  when: Data,
  facts: ReadonlyMap<string, Schema>,
  reject: (path: Path, message: string) => void,
  note: (value: ComparedValue) => void,
): (scene: Scene) => boolean {
  const entriesOf = (data: Data, known: readonly string[], path: Path): Entry<unknown>[] =>
    entriesSpelt(data, known, (typed, message) => reject([...path, typed], message));

  /** A value as its field would hold it, so that `Heavy Laser` is `heavy-laser`. */
  function valueOf(typed: unknown, schema: Schema, path: Path): unknown {
    const value = readingFor(typed, schema);
    const parsed = schema.safeParse(value);
    if (parsed.success && typeof parsed.data !== 'object') return parsed.data;
    const [problem] = typeof value === 'object' ? [] : problemsIn(schema, value);
    reject(
      path,
      problem?.message ?? 'Give one number or word. For any of several, use $in: [a, b].',
    );
    return null;
  }

  function operandOf(operator: string, typed: unknown, schema: Schema, path: Path): unknown {
    if (LISTS.includes(operator)) {
      return [typed].flat().map((each, at) => valueOf(each, schema, [...path, at]));
    }
    if (!ORDERINGS.includes(operator)) return valueOf(typed, schema, path);
    const operand = figure(typed);
    if (typeof operand !== 'number') reject(path, `${operator} compares numbers. Give one.`);
    else if (![operand, 1, 2].some((each) => typeof schema.safeParse(each).data === 'number')) {
      reject(path, `${operator} compares numbers, and this fact is not one. Use $eq or $in.`);
    }
    return operand;
  }

  function testOf(test: unknown, schema: Schema, path: Path): Data {
    if (!isData(test)) return Object.fromEntries([clause('$eq', valueOf(test, schema, path))]);
    const entries = entriesOf(test, COMPARISONS, path).flatMap(({ key, typed, value }) => {
      const place = [...path, typed];
      if (COMPARISONS.includes(key)) return [clause(key, operandOf(key, value, schema, place))];
      reject(place, `There is no comparison "${key}". ${suggest(key, COMPARISONS)}`);
      return [];
    });
    if (!Object.keys(test).length)
      reject(path, 'This is empty. Give a value, or a comparison such as $gt: 6.');
    return Object.fromEntries(entries);
  }

  function queryOf(condition: unknown, path: Path): Data {
    if (!isData(condition) || path.length > 2 * DEEPEST) {
      reject(
        path,
        `Give facts with their values, as in { target.side: red }, at most ${DEEPEST} deep.`,
      );
      return {};
    }
    const given = entriesOf(condition, [...facts.keys(), ...JOINTS], path);
    const entries = given.flatMap(({ key, typed, value: test }): [string, unknown][] => {
      const [place, schema] = [[...path, typed], facts.get(key)];
      if (schema) {
        const clauses = testOf(test, schema, place);
        for (const value of Object.values(clauses).flat()) note({ fact: key, value });
        return [[key, clauses]];
      }
      if (!JOINTS.includes(key)) {
        const inside = [...facts.keys()].filter((fact) => fact.startsWith(`${key.split('.')[0]}.`));
        reject(
          place,
          `This rule knows no fact "${key}". ${suggest(key, inside.length ? inside : shortlist(facts))}`,
        );
        return [];
      }
      const choices = [test].flat();
      if (choices.length) return [[key, choices.map((each, at) => queryOf(each, [...place, at]))]];
      reject(place, 'This is empty. List some conditions.');
      return [];
    });
    return Object.fromEntries(entries);
  }

  return sift.createQueryTester(queryOf(when, []), { operations });
}

/** One fact of each part of the scene, to show how they are written. */
function shortlist(facts: ReadonlyMap<string, Schema>): string[] {
  return [
    ...new Map([...facts.keys()].reverse().map((fact) => [fact.split('.')[0], fact])).values(),
  ].reverse();
}
