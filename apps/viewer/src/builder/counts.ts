import { kindIn } from '#internal/engine';
import { isData, type Data, type Problem, type SchemaDescription } from 'enfilade/engine';
import { READING_LIMITS } from 'enfilade/scenario';
import { isAlike, itemsOf, withField } from '../forms/values.ts';

// A draft writes like weapons as a file does: once, with a `count`.

const MOST = READING_LIMITS.weapons;
const COUNT: SchemaDescription = {
  takes: [{ kind: 'number', whole: true, least: 1, most: MOST }],
  about: 'So many alike, with their ids numbered.',
};

/** A ship's form with a count for each weapon, unless a module has a field of that name. */
export function withCount(ship: SchemaDescription): SchemaDescription {
  const set = kindIn(ship, 'fields');
  const list = kindIn(set?.fields.weapons, 'list');
  const weapon = kindIn(list?.items, 'fields');
  if (!set || !list || !weapon || 'count' in weapon.fields) return ship;
  const items = { takes: [{ ...weapon, fields: { ...weapon.fields, count: COUNT } }] };
  const weapons = { ...set.fields.weapons, takes: [{ ...list, items }] };
  return { takes: [{ ...set, fields: { ...set.fields, weapons } }] };
}

function hasCount(form: SchemaDescription): boolean {
  const list = kindIn(kindIn(form, 'fields')?.fields.weapons, 'list');
  return kindIn(list?.items, 'fields')?.fields.count === COUNT;
}

/** A ship with `gun-1`, `gun-2` and so on as one line, where they differ in nothing else. */
export function gathered(ship: Data, form: SchemaDescription): Data {
  if (!ship.weapons || !hasCount(form)) return ship;
  const all = itemsOf(ship.weapons).filter(isData);
  const weapons: Data[] = [];
  for (let at = 0, count = 1; at < all.length; at += count, count = 1) {
    const first = all[at] ?? {};
    const id = /^(.+)-1$/.exec(`${first.id}`)?.[1];
    while (id && isAlike(all[at + count], { ...first, id: `${id}-${count + 1}` })) count++;
    weapons.push(count > 1 ? { ...first, id, count } : first);
  }
  return { ...ship, weapons };
}

/** A ship as the engine takes it. */
export interface SpeltOut {
  readonly ship: Data;
  /** For each of its weapons, the line that it is from. */
  readonly lines: readonly number[];
  /** With its counts. Their paths are in the ship as it was typed. */
  readonly problems: readonly Problem[];
}

export function speltOut(ship: Data, form: SchemaDescription): SpeltOut {
  if (!ship.weapons || !hasCount(form)) return { ship, lines: [], problems: [] };
  const problems: Problem[] = [];
  const lines = itemsOf(ship.weapons).map((line, at) => {
    if (!isData(line) || line.count === undefined) return [line];
    const [weapon, count] = [withField(line, 'count', undefined), Number(line.count)];
    if (!Number.isInteger(line.count) || count < 1 || count > MOST) {
      const message = `Give a whole number from 1 to ${MOST}.`;
      problems.push({ path: ['weapons', at, 'count'], message });
      return [weapon];
    }
    if (line.id === undefined) return [weapon];
    return Array.from({ length: count }, (_, n) => ({ ...weapon, id: `${line.id}-${n + 1}` }));
  });
  return {
    ship: { ...ship, weapons: lines.flat() },
    lines: lines.flatMap((weapons, at) => weapons.map(() => at)),
    problems,
  };
}

/** The engine's problems with a setup, each weapon's told once, at its line. */
export function byLine(problems: readonly Problem[], ships: readonly SpeltOut[]): Problem[] {
  const moved = problems.map(({ path, message }) => {
    const [top, ship, field, weapon] = path;
    const line =
      top === 'ships' && field === 'weapons'
        ? ships[Number(ship)]?.lines[Number(weapon)]
        : undefined;
    return { path: line === undefined ? path : path.with(3, line), message };
  });
  return [...new Map(moved.map((each) => [JSON.stringify(each), each])).values()];
}
