import { shipName } from 'enfilade/combat';
import { defineEvent, optional, prose, say } from 'enfilade/engine';
import * as z from 'zod/mini';

const ship = shipName;
const combination = z.object({ ship, target: ship, row: z.int() });

/** Logged when a ship locks on a combination that it did not hold. */
export const LockTaken = defineEvent('lock-taken', {
  about: 'A ship locks on a target and a row. `ecm` is what that adds to its burden.',
  schema: z.object({ ...combination.shape, ecm: z.int(), total: z.int() }),
  tell: ({ ship, target, row, ecm, total }) => {
    const inAll = total > ecm ? `, ${total} in all` : '';
    const cost = ecm ? `for ${ecm} ECM against its own fire${inAll}` : 'again, at no cost';
    return say.note(`${ship} locks on row ${row} of ${target} ${cost} (D202.11).`);
  },
});

/** Logged for each weapon that is aimed. */
export const WeaponAimed = defineEvent('weapon-aimed', {
  about: 'A weapon is aimed at a row. Sustained fire keeps its row through a lost lock.',
  schema: z.object({ ...combination.shape, weapon: z.string(), sustained: z.boolean() }),
  tell: ({ ship, weapon, target, row }) =>
    say.quiet(`${ship}'s ${weapon} is aimed at row ${row} of ${target}.`),
});

/** Logged when excess damage breaks a lock. */
export const LockLost = defineEvent('lock-lost', {
  about: 'An aimed hit reached excess damage, so the lock on its combination is lost.',
  schema: z.object({
    ...combination.shape,
    moment: z.int(),
    /** The weapon that broke it, if that keeps its own row. */
    keptBy: optional(z.string()),
  }),
  tell: ({ ship, target, row, keptBy }) =>
    say.note(
      keptBy === undefined
        ? `${ship} loses its lock on row ${row} of ${target} (D202.13).`
        : `${ship}'s other weapons lose their lock on row ${row} of ${target} (D202.13), but its ${keptBy} keeps the row (D202.22).`,
    ),
});

/** Logged when excess damage breaks a lock within a `damage` order. */
export const OrderedLockLost = defineEvent('ordered-lock-lost', {
  about: "An aimed hit of a damage order reached excess damage, so that row's lock is lost.",
  schema: z.object({ target: ship, row: z.int() }),
  tell: ({ target, row }) =>
    say.note(`The lock on row ${row} of ${target} is lost for the rest of the order (D202.13).`),
});

/** Logged when a weapon that was ordered to aim fires without aiming. */
export const AimLost = defineEvent('aim-lost', {
  about: "A weapon's damage will be rolled, although it was ordered to aim.",
  schema: z.object({ ship, weapon: z.string(), reason: prose }),
  tell: ({ ship, weapon, reason }) => say.note(`${ship}'s ${weapon} fires unaimed: ${reason}`),
});

/** Logged by the `intel` order. */
export const IntelGained = defineEvent('intel-gained', {
  about: "A ship's level of tactical intelligence on a target changes.",
  schema: z.object({ ship, target: ship, level: z.string() }),
  tell: ({ ship, target, level }) => say.quiet(`${ship} knows ${target} to level ${level}.`),
});
