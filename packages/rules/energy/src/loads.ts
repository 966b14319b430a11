import { optional, type Frozen } from 'enfilade/engine';
import type { Arming } from 'enfilade/rulesets/impulse';
import * as z from 'zod/mini';

/** The load for a weapon's first mode. */
export const STANDARD = 'standard';
/** The load that may also be bought in parts, or in mid-turn. */
export const OVERLOAD = 'overload';
/** What `arm` says to leave a weapon unpaid. */
export const NONE = 'none';
/** What `arm` says to put off a launcher's last payment. */
export const DELAY = 'delay';

export const load = z.object({
  id: z.string(),
  type: z.string(),
  /** The payments made, `of` those that arm it. */
  paid: z.int(),
  of: z.int(),
  mode: z.string(),
  /** The extra energy in it, while that is only part of what its mode takes. */
  partial: optional(z.number()),
  /** Whether it was paid to wait in this turn, so that the batteries may finish it. */
  delayed: optional(z.boolean()),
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

export const isArmed = ({ paid, of }: Load): boolean => paid >= of;

export function emptied({ id, type, of }: Pick<Load, 'id' | 'type' | 'of'>, why: string): Load {
  return { id, type, paid: 0, of, mode: STANDARD, why };
}

/** A load's mode in words: `proximity`, `overload of 1.5`. */
export const showMode = ({ mode, partial }: Load): string =>
  partial ? `${mode} of ${partial}` : mode;

/** A load in words, to follow "is": `armed as overload`. */
export function showLoad(load: Load): string {
  const { paid, of, why, delayed } = load;
  if (isArmed(load)) return `armed as ${showMode(load)}`;
  if (delayed) return 'delayed: a launch takes the rest of its last payment from the batteries';
  if (!paid) return `not armed${why ? `: it ${why}` : ''}`;
  const loaded = load.mode === STANDARD ? '' : `, as ${showMode(load)}`;
  return `not armed yet: it has had ${paid} of its ${of} payments${loaded}`;
}

/** Energy 12: what a load has come to when a new turn begins. */
export function carriedOver({ arming, load }: HeavyWeapon): Load {
  if (arming.spoils && isArmed(load))
    return emptied(load, 'was not used in the turn of its last payment');
  if (load.delayed === undefined) return load;
  const { delayed, ...kept } = load;
  return kept;
}
