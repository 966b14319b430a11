import { counted, shipName } from 'enfilade/combat';
import { defineEvent, defineOrder, prose, say } from 'enfilade/engine';
import * as z from 'zod/mini';

const ends = { ship: shipName, target: shipName };

/** The order `tractor` (tractors 1). */
export const Tractor = defineOrder('tractor', {
  about: 'Tries to take hold of a unit within 3 hexes. It costs the range, or more if resisted.',
  schema: z.strictObject(ends),
  units: ({ ship }) => [ship],
  tell: ({ ship, target }) => `${ship} turns a tractor beam on ${target}.`,
});

/** The order `release` (tractors 4). */
export const Release = defineOrder('release', {
  about: "Lets go of a unit that is in the ship's tractor beam. Nothing is refunded.",
  schema: z.strictObject(ends),
  units: ({ ship }) => [ship],
  tell: ({ ship, target }) => `${ship} releases ${target}.`,
});

/** Logged for each try. It has no sum, since both ships' energy is secret. */
export const TractorTried = defineEvent('tractor-tried', {
  about: 'A ship tries a tractor beam on a unit. If it holds, the two are linked.',
  schema: z.object({ ...ends, range: z.int(), holds: z.boolean() }),
  tell: ({ ship, target, range, holds }) => {
    const beam = `${ship}'s beam, at ${counted(range, 'hex', 'hexes')},`;
    return holds
      ? say.note(`${beam} takes hold of ${target}.`)
      : say.miss(`${beam} fails against ${target}'s negative tractor.`);
  },
});

/** Logged as impulse 1 ends, for each link from an earlier turn that is paid for. */
export const TractorRenewed = defineEvent('tractor-renewed', {
  about: 'A ship keeps its hold on a unit for another turn.',
  schema: z.object(ends),
  tell: ({ ship, target }) => `${ship} keeps its hold on ${target}.`,
});

/** Emit this to break a link. `ship` is the holder. */
export const TractorEnded = defineEvent('tractor-ended', {
  about: "A unit is no longer in a ship's tractor beam.",
  schema: z.object({ ...ends, reason: prose }),
  tell: ({ ship, target, reason }) => say.note(`${ship}'s hold on ${target} ends: ${reason}.`),
});
