import { shipName } from 'enfilade/combat';
import { defaulted, defineEvent, defineOrder, optional, prose, say, whole } from 'enfilade/engine';
import { facing } from 'enfilade/rulesets/impulse';
import * as z from 'zod/mini';

export const KINDS = ['plain', 'weasel', 'suicide'] as const;
const kind = z.enum(KINDS);

/** What a shuttle is launched as. */
export type ShuttleKind = (typeof KINDS)[number];

export const CALLED: Readonly<Record<ShuttleKind, string>> = {
  plain: 'shuttle',
  weasel: 'weasel',
  suicide: 'suicide shuttle',
};

/** The `launch-shuttle` order. */
export const LaunchShuttle = defineOrder('launch-shuttle', {
  about: 'Launches a shuttle: a plain one, a weasel that draws off seekers, or a suicide shuttle.',
  schema: z.strictObject({
    ship: shipName,
    as: defaulted(kind, 'plain'),
    target: optional(shipName, 'For a suicide shuttle, which needs one.'),
    facing: optional(facing, "Left out, it is the ship's, or a suicide shuttle's to its target."),
    speed: optional(whole(0, 999), 'At most 6, which is the default. Not for a suicide shuttle.'),
  }),
  units: ({ ship }) => [ship],
  tell: ({ ship, as, target }) =>
    `${ship} launches a ${CALLED[as]}${target ? ` at ${target}` : ''}.`,
});

/** Logged just before a shuttle of any kind enters the battle. */
export const ShuttleLaunched = defineEvent('shuttle-launched', {
  about: 'A shuttle leaves its ship.',
  schema: z.object({
    ship: shipName,
    shuttle: shipName,
    as: kind,
    /** For a suicide shuttle. */
    warhead: optional(z.int()),
  }),
  tell: ({ ship, shuttle, as, warhead }) =>
    `${shuttle} leaves ${ship} as a ${CALLED[as]}${warhead ? `, with a warhead of ${warhead}` : ''}.`,
});

/** Logged by `voidWeasel`. It names no ship, since all must see it even if that has just vanished. */
export const WeaselVoided = defineEvent('weasel-voided', {
  about: 'A weasel stops working. The seekers that it drew return to its ship.',
  schema: z.object({ weasel: shipName, reason: prose }),
  tell: ({ weasel, reason }) => say.note(`${weasel} is void: ${reason}.`),
});
