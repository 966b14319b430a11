import { folded, problemsIn, type Path, type Problem, type Schema } from 'enfilade/engine';
import { textOf, type Message, type ReadState } from '../read-state.ts';
import type { Spot } from '../text/source.ts';

/** A value as its schema wants it, and where each part of it was typed. */
export interface Placed {
  readonly value: unknown;
  readonly spot: Spot;
  readonly parts?: ReadonlyMap<string | number, Placed>;
  /** A mistake has been reported already: in all of it, or in some part. */
  readonly faulty?: 'wholly' | 'partly' | undefined;
}

/** Stands in for a value whose mistake has been reported. */
export const rejected = (spot: Spot): Placed => ({ value: undefined, spot, faulty: 'wholly' });

export const partsOf = ({ parts }: Placed): Placed[] => [...(parts?.values() ?? [])];

const faultAmong = (parts: readonly Placed[]): Placed['faulty'] =>
  parts.some(({ faulty }) => faulty) ? 'partly' : undefined;

export function placedList(spot: Spot, items: readonly Placed[]): Placed {
  const value = items.map((item) => item.value);
  return { value, spot, parts: new Map(items.entries()), faulty: faultAmong(items) };
}

export function placedMapping(spot: Spot, parts: ReadonlyMap<string, Placed>): Placed {
  // Unlike assignment, this makes a field of `__proto__` too.
  const value = Object.fromEntries(Array.from(parts, ([name, part]) => [name, part.value]));
  return { value, spot, parts, faulty: faultAmong([...parts.values()]) };
}

/** A schema may have tidied a record's keys before a module found fault with one. */
function respelt({ parts, value }: Placed, key: string | number): Placed | undefined {
  if (typeof key !== 'string' || !parts || Array.isArray(value)) return undefined;
  const sought = folded(key);
  for (const [name, part] of parts) if (folded(String(name)) === sought) return part;
  return undefined;
}

/** The part that a path leads to, or else the last one on the way. */
export function partAt(placed: Placed, path: Path, otherwise?: typeof respelt): Placed {
  let part = placed;
  for (const step of path) {
    const inner = part.parts?.get(step) ?? otherwise?.(part, step);
    if (!inner) return { value: undefined, spot: part.spot, ...(!part.parts && part) };
    part = inner;
  }
  return part;
}

/** A part without whatever in it is faulty, or lies at the end of one of these paths. */
export function without(part: Placed, paths: readonly Path[]): Placed {
  if (!part.parts || (!part.faulty && !paths.length)) return part;
  const kept = [...part.parts].flatMap(([key, inner]) => {
    const further = paths.filter(([step]) => step === key).map((path) => path.slice(1));
    const ends = further.some(([step]) => step === undefined || !inner.parts?.has(step));
    return ends || inner.faulty === 'wholly'
      ? []
      : [[String(key), without(inner, further)] as const];
  });
  const rest = placedMapping(part.spot, new Map(kept));
  return Array.isArray(part.value) ? placedList(part.spot, partsOf(rest)) : rest;
}

/** Reports a mistake in a value, once, under the name of its field. */
export function reject(readState: ReadState, spot: Spot, path: Path, message: Message): Placed {
  const field = path.findLast((step) => typeof step === 'string')?.slice(0, 100);
  const label = field === undefined ? '' : `${field}: `;
  readState.complain(spot, () => label + textOf(message), label);
  return rejected(spot);
}

/** Reports the engine's problems at their lines, except those that follow from earlier mistakes. */
export function report(readState: ReadState, placed: Placed, problems: readonly Problem[]): void {
  for (const { path, message } of problems) {
    const { spot, faulty } = partAt(placed, path, respelt);
    if (!faulty) reject(readState, spot, path, message);
  }
}

/** What a module's own code threw while it looked at a value. */
export const thrown = (path: Path, error: unknown): Problem => ({
  path,
  message: `A rule failed on this: ${String(error)}. Check the value, or mend the plugin.`,
});

/** zod's records silently drop the key `__proto__`. */
function dropped({ parts }: Placed, output: unknown, path: Path): Problem[] {
  if (!parts || typeof output !== 'object' || output === null) return [];
  if (parts.has('__proto__') && !Object.hasOwn(output, '__proto__')) {
    const message = 'The rule that reads this cannot take it as a key. Use another name.';
    return [{ path: [...path, '__proto__'], message }];
  }
  return [...parts].flatMap(([key, part]) =>
    part.parts ? dropped(part, Reflect.get(output, key), [...path, key]) : [],
  );
}

/** What a schema finds wrong with the part at a path. */
export function problemsOf(part: Placed, schema: Schema, path: Path): Problem[] {
  try {
    const { success, data } = schema.safeParse(part.value);
    return success ? dropped(part, data, path) : problemsIn(schema, part.value, path);
  } catch (error) {
    return [thrown(path, error)];
  }
}

/** Checks one part of `holder` against its schema. Reports the problems, and returns them. */
export function check(readState: ReadState, holder: Placed, path: Path, schema: Schema): Problem[] {
  const part = partAt(holder, path);
  const problems = part.faulty === 'wholly' ? [] : problemsOf(part, schema, path);
  report(readState, holder, problems);
  return problems;
}
