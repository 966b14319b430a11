import { counted, declaredAttack, listed, shipName, source } from 'enfilade/combat';
import {
  defineEvent,
  optional,
  prose,
  reckoning,
  say,
  showWorking,
  type Frozen,
} from 'enfilade/engine';
import * as z from 'zod/mini';
import { FACINGS } from './hex.ts';

const ship = shipName;
const weapon = z.string();
const hex = z.string();
const amount = z.int().check(z.gte(0));
const placement = z.object({ at: hex, facing: z.enum(FACINGS) });

/** The schema of an `Instant`, for an event that tells when. */
export const instant = z.object({ turn: z.int(), impulse: z.int() });

/** Logged as the clock moves on. */
export const ImpulseEnded = defineEvent('impulse-ended', {
  about: 'An impulse is over, and the clock moves on.',
  schema: instant,
  tell: ({ turn, impulse }) => say.quiet(`Impulse ${impulse} of turn ${turn} is over.`),
});

/** Logged by the `move` order. */
export const UnitMoved = defineEvent('unit-moved', {
  about: 'A unit is placed in a hex, with a facing.',
  schema: z.object({ ship, from: placement, to: placement }),
  tell: ({ ship, from, to }) =>
    say.quiet(`${ship} goes from ${from.at}${from.facing} to ${to.at}${to.facing}.`),
});

const step = z.object({
  ship,
  from: hex,
  to: hex,
  facing: z.enum(FACINGS),
  /** Present if another unit's step takes it along. */
  carried: z.optional(z.literal(true)),
});

/** One unit's way from one hex into the next, and its facing there. */
export type UnitStep = Frozen<z.output<typeof step>>;

/** Emit this to move units at one and the same time, so that none of them arrives later (impulse 4). */
export const UnitsStepped = defineEvent('units-stepped', {
  about: 'Units each enter a hex, all in one step.',
  schema: z.object({ steps: z.array(step) }),
  tell: ({ steps }) => {
    const each = steps.map(({ ship, to, facing }) => `${ship} steps to ${to}${facing}`);
    return say.quiet(steps.length ? `${listed(each)}.` : 'Nothing is seen to step.');
  },
});

/** Logged as the orders that were waiting start to resolve. */
export const OrdersOpened = defineEvent('orders-opened', {
  about: 'The fire orders that were waiting start to resolve.',
  schema: z.object({ orders: z.int() }),
  tell: ({ orders }) => say.quiet(`Fire resolves: ${counted(orders, 'order')}.`),
});

/** Logged for a weapon that no longer bears or reaches when its order resolves. */
export const FireHeld = defineEvent('fire-held', {
  about: 'A weapon that was ordered to fire does not, and is not spent.',
  schema: z.object({ ship, weapon, reason: prose }),
  tell: ({ ship, weapon, reason }) => say.note(`${ship}'s ${weapon} holds its fire: ${reason}`),
});

/** Logged before a PPD's first pulse. */
export const RunBegan = defineEvent('run-began', {
  about: 'A weapon starts a run of pulses.',
  schema: z.object({ attack: declaredAttack, weapon }),
  tell: ({ attack, weapon }) => say.quiet(`${attack.ship}'s ${weapon} starts to pulse.`),
});

/** Logged when a PPD's pulse falls due and cannot be fired. */
export const RunEnded = defineEvent('run-ended', {
  about: 'A run of pulses ends early.',
  schema: z.object({ ship, weapon, reason: prose }),
  tell: ({ ship, weapon, reason }) => say.note(`${ship}'s ${weapon} stops pulsing: ${reason}`),
});

const judgement = z.object({
  ship,
  weapon,
  target: ship,
  /** The line of fire. */
  from: hex,
  to: hex,
  /** The shield that faces it. Absent if the shot envelops, or the target has none. */
  shield: optional(z.int()),
  /** For a pulse from a boundary: the weaker of the two shields. */
  alsoShield: optional(z.int()),
  /** Absent for the weapon's first mode. */
  mode: optional(z.string()),
  pulse: optional(z.object({ nth: z.int(), of: z.int(), impulse: z.int() })),
  /** The effective range. Its base is the true range. */
  range: reckoning,
  shift: reckoning,
  /** Absent under a wave lock. */
  roll: optional(z.int()),
  /** For a weapon that rolls to hit, within its table. */
  hitNumber: z.optional(reckoning),
  /** For a beam: the line of the table that was read, and the columns that the shift moved. */
  read: optional(z.object({ die: z.int(), columns: z.int() })),
  /** Absent on a miss. */
  damage: z.optional(reckoning),
  /** What comes back to the firer, where a rule has changed it from the table's figure. */
  feedback: z.optional(reckoning),
  /** A pulse's damage to the stronger and the weaker neighbouring shield, or to `alsoShield`. */
  splash: optional(z.array(amount)),
});

/** A shot and what it comes to. */
export type Judgement = Frozen<z.output<typeof judgement>>;

function showRoll({ roll, shift, hitNumber, read, damage }: Judgement): string {
  if (roll === undefined) return 'under its wave lock';
  const why = shift.modifiers.map(({ reason }) => reason);
  const shifted = shift.total ? ` with a shift of ${shift.total} (${listed(why)})` : '';
  if (read) {
    const over = read.columns ? `, ${counted(read.columns, 'column')} to the right` : '';
    return `rolls ${roll}${shifted && `${shifted}, read as ${read.die}${over}`}`;
  }
  if (hitNumber) return `hit number ${showWorking(hitNumber)}, rolls ${roll}${shifted}`;
  return `${damage ? '' : 'past the end of its table, '}rolls ${roll}`;
}

/** Logged for each weapon and each pulse, before any damage. */
export const ShotJudged = defineEvent('shot-judged', {
  about: 'One shot is rolled: its line of fire, the shield that faces it, and its damage.',
  schema: judgement,
  tell: (shot) => {
    const { ship, weapon, target, mode, pulse, range, read, damage, splash = [] } = shot;
    const which = pulse ? `, pulse ${pulse.nth} of ${pulse.of} (impulse ${pulse.impulse}),` : '';
    const text = `${ship}'s ${weapon}${mode ? ` (${mode})` : ''}${which} at ${target}, range ${showWorking(range)}, ${showRoll(shot)}`;
    if (!damage) return say.miss(`${text}: ${read ? 'no damage' : 'a miss'}.`);
    const back = shot.feedback ? `, and ${showWorking(shot.feedback)} feedback` : '';
    return say.hit(`${text}: ${[showWorking(damage), ...splash].join(' + ')} damage${back}.`);
  },
});

const impact = z.object({
  ship,
  damage: amount,
  source: optional(source),
  /** What the damage is, where it is not plain fire: `feedback`, `enveloping`. */
  cause: optional(prose),
  /** Each shield struck: the points that fell on it, those that it took, and its strength now. */
  shields: z.array(z.object({ shield: z.int(), share: amount, taken: amount, left: amount })),
  /** The armor lost. */
  armor: amount,
  inside: amount,
});

function showShields({ shields }: Frozen<z.output<typeof impact>>): string[] {
  const [only] = shields;
  if (only && shields.length === 1) {
    const { shield, taken, left } = only;
    return [`shield ${shield} ${taken ? `takes ${taken} (${left} left)` : 'is down'}`];
  }
  const each = shields.map(({ shield, share, taken }) =>
    taken < share ? `${shield} takes ${taken} of ${share}` : `${shield} takes ${taken}`,
  );
  return each.length ? [`shield ${each.join(', ')}`] : [];
}

/** Logged for each hit on shields and armor. */
export const DefencesStruck = defineEvent('defences-struck', {
  about: "One hit meets a unit's shields and then its armor.",
  schema: impact,
  tell: (struck) => {
    const { ship, damage, source, cause, armor, inside } = struck;
    const parts = [...showShields(struck), ...(armor ? [`armor takes ${armor}`] : [])];
    const from = source ? ` from ${source.ship}'s ${source.weapon}` : '';
    const what = `${damage}${cause ? ` ${cause}` : ''} damage${from} strikes ${ship}`;
    if (!parts.length) return cause ? `${what}.` : say.quiet(`${what}.`);
    return `${what}: ${[...parts, ...(inside ? [`${inside} gets inside`] : [])].join('; ')}.`;
  },
});
