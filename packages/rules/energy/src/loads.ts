import { listed } from 'enfilade/combat';
import { optional, type Frozen } from 'enfilade/engine';
import type { Arming } from 'enfilade/rulesets/impulse';
import type { Fraction } from 'fraction.js';
import * as z from 'zod/mini';
import { exact, NOTHING, total } from './amounts.ts';

/** The load for a weapon's first mode. */
export const STANDARD = 'standard';
/** What `arm` says to leave a weapon unpaid. */
export const NONE = 'none';

export const load = z.object({
  id: z.string(),
  type: z.string(),
  /** The payments made, `of` those that arm it. */
  paid: z.int(),
  of: z.int(),
  mode: z.string(),
  /** Whether it has fired since its ship last allocated. */
  fired: optional(z.boolean()),
  /** Why it is empty, to follow "it". */
  why: optional(z.string()),
});

/** What a heavy weapon is loaded with. */
export type Load = Frozen<z.output<typeof load>>;

/** A heavy weapon, with its figures and its load. */
export interface HeavyWeapon {
  readonly arming: Arming;
  readonly load: Load;
}

/** One turn's payment for a weapon, and the load that it buys. */
export interface Payment {
  readonly cost: Fraction;
  /** The part of `cost` that is in warp. */
  readonly warp: Fraction;
  readonly load: Load;
}

export const isArmed = ({ paid, of }: Load): boolean => paid >= of;

export function emptied({ id, type, of }: Pick<Load, 'id' | 'type' | 'of'>, why: string): Load {
  return { id, type, paid: 0, of, mode: STANDARD, why };
}

/** A load in words, to follow "is": `armed as overload`. */
export function showLoad(load: Load): string {
  const { paid, of, mode, why } = load;
  if (isArmed(load)) return `armed as ${mode}`;
  if (!paid) return `not armed${why ? `: it ${why}` : ''}`;
  return `not armed yet: it has had ${paid} of its ${of} payments`;
}

const isHeld = ({ arming, load }: HeavyWeapon): boolean =>
  isArmed(load) && arming.hold !== undefined;

/** Energy 4 and 7: the load that a weapon gets by default. Only one that cannot be held changes. */
export const usualMode = (weapon: HeavyWeapon): string =>
  isArmed(weapon.load) && !isHeld(weapon) ? STANDARD : weapon.load.mode;

/** Energy 7: why a weapon cannot take a load in this turn, to follow its name, if it cannot. */
export function cannotLoad(weapon: HeavyWeapon, mode: string): string | undefined {
  const { arming, load } = weapon;
  const { loads = {}, rests } = arming;
  const modes = [STANDARD, ...Object.keys(loads)];
  if (!modes.includes(mode)) {
    return `has no load "${mode}" (energy 7). Choose from ${listed([...modes, NONE])}.`;
  }
  if (rests && load.fired) {
    return 'cannot arm in the turn after it fires (energy 7). Leave it out until the next turn.';
  }
  if (isHeld(weapon) && mode !== load.mode && loads[load.mode]?.extra) {
    return `holds its ${load.mode}, which can only be kept or let go (energy 7). Give "${load.mode}" or "${NONE}".`;
  }
  if (loads[mode]?.extra && load.paid + 1 < load.of) {
    return `takes its ${mode} with the last of its ${load.of} payments, and this is payment ${load.paid + 1} (energy 7). Give "${STANDARD}" in this turn.`;
  }
  return undefined;
}

/** Energy 7: what a weapon owes in this turn for a load that it can take. */
export function paymentFor(weapon: HeavyWeapon, mode: string): Payment {
  const { arming, load } = weapon;
  const { id, type, of } = load;
  const { extra = 0, hold = arming.hold } = arming.loads?.[mode] ?? {};
  const paid = Math.min(load.paid + 1, of);
  const payment = (charge: Fraction, holding = 0): Payment => ({
    cost: total([charge, holding]),
    warp: arming.warp ? charge : NOTHING,
    load: { id, type, paid, of, mode },
  });

  // One that is armed and cannot be held owes its last payment again.
  if (!isHeld(weapon)) return payment(total([arming.payments?.[paid - 1] ?? 0, extra]));
  return mode === load.mode || !extra ? payment(NOTHING, hold) : payment(exact(extra), arming.hold);
}
