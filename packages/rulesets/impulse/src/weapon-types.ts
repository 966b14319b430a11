import { hyphenated, name, type Vessel } from 'enfilade/combat';
import { nearest, type Problem } from 'enfilade/engine';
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

/** E2.25: the types that a phaser may fire as, its own first. Any other weapon has none. */
export const powersOf = (type: string): string[] =>
  PHASERS.includes(type) ? PHASERS.slice(PHASERS.indexOf(type)) : [];

/** A weapon's type, as users write it. */
export const weaponType = name.check(z.overwrite(fullTypeName));

/** Initials and marks are never guessed at: `ppc` is no `ppd`, and `phaser-g` no `phaser-1`. */
function wayOut(type: string, types: readonly string[]): string {
  const mark = (each: string): string | undefined => /(\d|-.)$/.exec(each)?.[0].at(-1);
  const alike = types.filter((each) => each.length > 3 && mark(each) === mark(type));
  const guess = nearest(type, alike);
  return guess ? `Did you mean "${guess}"?` : `Choose from ${types.join(', ')}.`;
}

/** Each weapon whose type has no table. */
export function typeProblems({ weapons }: Vessel, types: readonly string[]): Problem[] {
  return weapons.flatMap(({ type }, at) => {
    if (types.includes(type)) return [];
    const message = `There is no weapon type "${type}". ${wayOut(type, types)} To add one, give its table in impulse's option "weapons".`;
    return { path: ['weapons', at, 'type'], message };
  });
}
