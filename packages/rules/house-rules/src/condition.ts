import { problemsIn, suggest, type Data, type Path, type Schema } from 'enfilade/engine';
// The package's main entry has no named exports in Node, and another default in bundlers.
import * as sift from 'sift/lib/index.js';
import type { Scene } from './scene.ts';

const ORDERINGS = ['$gt', '$gte', '$lt', '$lte'];
const LISTS = ['$in', '$nin'];
const COMPARISONS = ['$eq', '$ne', ...ORDERINGS, ...LISTS];
const JOINTS = ['$and', '$or', '$nor'];
const DEEPEST = 10;

const { $eq, $ne, $gt, $gte, $lt, $lte, $in, $nin, $and, $or, $nor } = sift;
const operations = { $eq, $ne, $gt, $gte, $lt, $lte, $in, $nin, $and, $or, $nor };

const isData = (value: unknown): value is Data =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A flag that was left out, such as `burst`, is false. */
function clause(operator: string, operand: unknown): [string, unknown] {
  if (operand !== false) return [operator, operand];
  return [operator === '$eq' ? '$in' : '$nin', [false, null]];
}

/**
 * Checks a condition, and gives it as a test. sift is handed only the facts and operators listed
 * here, so nothing in a file can reach its `$where` or `$regex`.
 */
export function compileCondition(
  when: Data,
  facts: ReadonlyMap<string, Schema>,
  reject: (path: Path, message: string) => void,
): (scene: Scene) => boolean {
  /** A value as its field would hold it, so that `Heavy Laser` is `heavy-laser`. */
  function valueOf(value: unknown, schema: Schema, path: Path): unknown {
    const parsed = schema.safeParse(value);
    if (parsed.success && typeof parsed.data !== 'object') return parsed.data;
    const [problem] = typeof value === 'object' ? [] : problemsIn(schema, value);
    reject(
      path,
      problem?.message ?? 'Give one number or word. For any of several, use $in: [a, b].',
    );
    return null;
  }

  function operandOf(operator: string, operand: unknown, schema: Schema, path: Path): unknown {
    if (LISTS.includes(operator)) {
      return [operand].flat().map((each, at) => valueOf(each, schema, [...path, at]));
    }
    if (!ORDERINGS.includes(operator)) return valueOf(operand, schema, path);
    if (typeof operand !== 'number') reject(path, `${operator} compares numbers. Give one.`);
    else if (![operand, 1, 2].some((each) => typeof schema.safeParse(each).data === 'number')) {
      reject(path, `${operator} compares numbers, and this fact is not one. Use $eq or $in.`);
    }
    return operand;
  }

  function testOf(test: unknown, schema: Schema, path: Path): Data {
    if (!isData(test)) return Object.fromEntries([clause('$eq', valueOf(test, schema, path))]);
    const entries = Object.entries(test).flatMap(([operator, operand]) => {
      const place = [...path, operator];
      if (COMPARISONS.includes(operator))
        return [clause(operator, operandOf(operator, operand, schema, place))];
      reject(place, `There is no comparison "${operator}". ${suggest(operator, COMPARISONS)}`);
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
    const entries = Object.entries(condition).flatMap(([key, test]): [string, unknown][] => {
      const [place, schema] = [[...path, key], facts.get(key)];
      if (schema) return [[key, testOf(test, schema, place)]];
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
