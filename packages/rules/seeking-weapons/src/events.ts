import { shipName, weaponName } from 'enfilade/combat';
import {
  defineEvent,
  defineOrder,
  optional,
  prose,
  reckoning,
  say,
  showWorking,
} from 'enfilade/engine';
import { facing, instant, showInstant } from 'enfilade/rulesets/impulse';
import * as z from 'zod/mini';
import { figures, figuresOf, typeNamed } from './types.ts';

const ship = shipName;

/** The `launch` order. */
export const Launch = defineOrder('launch', {
  about: 'Launches a drone or a plasma torpedo, which then flies at its target by itself.',
  schema: (form) =>
    z.strictObject({
      ship: shipName,
      weapon: weaponName,
      target: shipName,
      drone: optional(
        typeNamed(form, 'drone'),
        'Left out, it is the first that the rack has left.',
      ),
      facing: optional(
        facing,
        'Left out, it points nearest to the target, or from a fixed tube as the ship does.',
      ),
    }),
  units: ({ ship }) => [ship],
  tell: ({ ship, weapon, target }) => `${ship} launches from ${weapon} at ${target}.`,
});

/** Logged just before a seeker enters the battle. */
export const SeekerLaunched = defineEvent('seeker-launched', {
  about: 'A drone or a plasma torpedo sets out after its target.',
  schema: z.object({
    seeker: ship,
    type: z.string(),
    /** Absent for a standard type. With them, a log replays without the rule that added the type. */
    figures: optional(figures),
    launcher: ship,
    /** Absent if it comes from no rack or tube. */
    weapon: optional(z.string()),
    target: ship,
    speed: z.int(),
    launched: instant,
    /** Present if it starts in its target's hex. */
    pointBlank: optional(z.literal(true)),
  }),
  tell: ({ seeker, target, speed, ...launch }) =>
    `${seeker} (${figuresOf(launch).called}) flies at ${target}, at speed ${speed}.`,
});

/** Logged by the step `RetargetSeeker`. */
export const SeekerRetargeted = defineEvent('seeker-retargeted', {
  about: 'A seeker takes another unit as its target. The step retarget-seeker logs it.',
  schema: z.object({ seeker: ship, target: ship, reason: optional(prose) }),
  tell: ({ seeker, target, reason }) =>
    `${seeker} now flies at ${target}${reason === undefined ? '' : `: ${reason}`}.`,
});

/** Logged when a seeker is in its target's hex, and would hit if it were free. */
export const SeekerHeldOff = defineEvent('seeker-held-off', {
  about: "A seeker that is held is in its target's hex, and does not hit.",
  schema: z.object({ seeker: ship, target: ship, reason: prose }),
  tell: ({ seeker, target, reason }) => say.note(`${seeker} does not hit ${target}: ${reason}`),
});

/** Logged for each hit that a plasma torpedo takes. */
export const PlasmaHit = defineEvent('plasma-hit', {
  about: 'A plasma torpedo takes damage, of which each full 2 points cost it 1 of its strength.',
  schema: z.object({ ship, amount: z.int(), total: z.int() }),
  tell: ({ ship, amount, total }) =>
    say.loss(
      `${ship} takes ${amount} damage${total > amount ? `, ${total} in all` : ''}, and is ${Math.floor(total / 2)} weaker for it.`,
    ),
});

/** Logged for each seeker with a warhead that reaches its target, before any damage. */
export const SeekerStruck = defineEvent('seeker-struck', {
  about: 'A seeker hits: its strength, the ECM that it meets, any roll, and its damage.',
  schema: z.object({
    ship,
    target: ship,
    impulse: z.int(),
    /** Absent if the target has none. */
    shield: optional(z.int()),
    strength: reckoning,
    ecm: reckoning,
    shift: z.int(),
    /** Absent with no shift. */
    roll: optional(z.int()),
    share: z.enum(['full', 'half', 'quarter', 'no']),
    damage: z.int(),
  }),
  tell: ({ ship, target, impulse, shield, strength, ecm, shift, roll, share, damage }) => {
    const hits = `${ship} hits ${target}${shield ? `'s shield ${shield}` : ''} on impulse ${impulse}`;
    const text = `${hits}, at strength ${showWorking(strength)}`;
    if (roll === undefined) return say.hit(`${text}.`);
    return (damage ? say.hit : say.miss)(
      `${text}, against net ECM of ${showWorking(ecm)}. It rolls ${roll} with a shift of ${shift}, for ${share} damage${share === 'no' ? '' : `: ${damage}`}.`,
    );
  },
});

/** Logged after the volleys, for each torpedo that hit from its launch hex with its launcher there. */
export const PlasmaFedBack = defineEvent('plasma-fed-back', {
  about: 'A plasma torpedo strikes its own launcher, for a quarter `of` what it did to its target.',
  schema: z.object({
    ship,
    seeker: ship,
    /** Absent if the launcher has none. */
    shield: optional(z.int()),
    of: z.int(),
    damage: z.int(),
  }),
  tell: ({ ship, seeker, shield, of, damage }) =>
    say.hit(
      `${seeker} feeds back on ${ship}${shield ? `'s shield ${shield}` : ''}, for a quarter of its ${of} damage: ${damage} (FP1.86).`,
    ),
});

/** Logged, for its own side only, when damage destroys a tube that is armed. */
export const PlasmaKept = defineEvent('plasma-kept', {
  about: 'A tube that is lost keeps its plasma, which it may launch `until` that impulse ends.',
  schema: z.object({ ship, weapon: z.string(), until: instant }),
  tell: ({ ship, weapon, until }) =>
    say.note(
      `${ship}'s ${weapon} was armed, and may still launch up to ${showInstant(until)} (FP1.7).`,
    ),
});
