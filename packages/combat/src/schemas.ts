import { whole } from 'enfilade/engine';
import * as z from 'zod/mini';

/** The most that a scenario or an order may hold. Each is well above real use. */
export const LIMITS = {
  ships: 1000,
  weapons: 500,
  damageInOrder: 10_000,
  ticksInOrder: 3200,
  points: 1_000_000,
  nameLength: 100,
  notesLength: 10_000,
  turns: 1_000_000,
} as const;

/** What a user calls a ship, a side or a weapon: any text, in any script. */
export const name = z.string().check(z.minLength(1), z.maxLength(LIMITS.nameLength));

/** The name of a ship of this battle. Readers of files go by `refers` to check it before play. */
export const shipName = name.check(z.meta({ refers: 'ship' }));

/** A ship's id where `shipName` will not do, since the battle need not have that ship now. */
export const shipId = name.check(z.meta({ unitId: true }));

/** The name of a weapon of the `ship` beside it. */
export const weaponName = name.check(z.meta({ refers: 'weapon' }));

/** `Heavy Laser` and `heavy_laser` are both `heavy-laser`. */
export function hyphenated(words: string): string {
  return words
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, '-');
}

/** A word of the game's own, such as a weapon's type, however it is typed. */
export const keyword = name.check(z.overwrite(hyphenated));

/** A choice of words or letters, such as a facing, in whatever case it is typed. */
export function anyCase<Choice extends string>(
  choice: z.ZodMiniType<Choice, Choice> & { readonly options: readonly Choice[] },
): z.ZodMiniType<Choice, Choice> {
  const forgive = (parsed: z.core.ParsePayload): void => {
    const capitals = typeof parsed.value === 'string' && parsed.value.trim().toUpperCase();
    const listed = choice.options.find((option) => option.toUpperCase() === capitals);
    if (listed === undefined) return;
    parsed.value = listed;
    parsed.issues.length = 0;
  };
  return choice.check(z.check(forgive, { when: ({ issues }) => issues.length > 0 }));
}

/** Hull, armor, damage and the like: a whole number from 0. */
export const points = whole(0, LIMITS.points);

/** A skill, a Rating or a bonus: a whole number that may be negative. */
export const rating = whole(-1000, 1000);

/** The damage that one order may deal. */
export const orderedDamage = whole(0, LIMITS.damageInOrder);

/** A check that no two items of a list share an id. It runs even if the items have other faults. */
export function distinctIds(what: string): z.core.$ZodCheck<readonly { readonly id: string }[]> {
  return z.check<readonly { readonly id: string }[]>(
    ({ value: items, issues }) => {
      const seen = new Set<unknown>();
      items.forEach((item: { readonly id?: unknown } | null, at) => {
        const id = item?.id;
        if (typeof id === 'string' && seen.has(id)) {
          const message = `There is already a ${what} "${id}". Give this one another id.`;
          issues.push({ code: 'custom', input: items, path: [at, 'id'], message, continue: true });
        }
        seen.add(id);
      });
    },
    { when: ({ value }) => Array.isArray(value) },
  );
}
