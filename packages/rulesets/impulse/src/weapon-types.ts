import { hyphenated, name, type Vessel } from 'enfilade/combat';
import { combine, nearest, type Problem } from 'enfilade/engine';
import * as z from 'zod/mini';

/** The names that ships' sheets print. */
const SHORT_NAMES = new Map([
  ...[1, 2, 3, 4].map((mark) => [`ph-${mark}`, `phaser-${mark}`] as const),
  ['disr', 'disruptor'],
  ['phot', 'photon'],
]);

/** A type of weapon by its full name, however it is typed. */
export function fullTypeName(typed: string): string {
  const type = hyphenated(typed);
  return SHORT_NAMES.get(type) ?? type;
}

const PHASERS = ['phaser-4', 'phaser-1', 'phaser-2', 'phaser-3'];
const POWERS = new Map(PHASERS.map((type, at) => [type, PHASERS.slice(at)]));

/** E2.25: the types that a phaser may fire as, its own first. Any other weapon has none. */
export const powersOf = (type: string): readonly string[] => POWERS.get(type) ?? [];

/** A weapon's type, as users write it. */
export const weaponType = name.check(z.overwrite(fullTypeName));

/** Initials and marks are never guessed at: `ppc` is no `ppd`, and `phaser-g` no `phaser-1`. */
function wayOut(type: string, types: readonly string[]): string {
  const mark = (each: string): string | undefined => /(\d|-.)$/.exec(each)?.[0].at(-1);
  const alike = types.filter((each) => each.length > 3 && mark(each) === mark(type));
  const guess = nearest(type, alike);
  return guess ? `Did you mean "${guess}"?` : `Choose from ${types.join(', ')}.`;
}

/** Each weapon whose type is in none of these sets of tables. */
export function typeProblems({ weapons }: Vessel, tables: readonly object[]): Problem[] {
  const problems: Problem[] = [];
  weapons.forEach(({ type }, at) => {
    if (tables.some((each) => Object.hasOwn(each, type))) return;
    const message = `There is no weapon type "${type}". ${wayOut(type, Object.keys(combine.merge(tables)))} To add one, give its table in impulse's option "weapons".`;
    problems.push({ path: ['weapons', at, 'type'], message });
  });
  return problems;
}
