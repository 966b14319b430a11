import * as z from 'zod/mini';
import { prose, type Schema } from './schemas.ts';
import { Link } from './link.ts';

/** What a rule adds to a value, and why. */
export interface Adjustment {
  readonly amount: number;
  readonly reason: string;
  /** The number of the rule's clause, such as `3` or `D202.11`. */
  readonly clause?: string | undefined;
  /** How the amount was itself arrived at. */
  readonly working?: Reckoning | undefined;
}

/** An adjustment, signed by the module that made it. */
export interface Modifier extends Adjustment {
  readonly rule: string;
}

/** A value with all of its working. Put it in an event, and `explain` will show it. */
export interface Reckoning {
  readonly point: string;
  /** What the base is, in words. */
  readonly basis: string;
  readonly base: number;
  readonly modifiers: readonly Modifier[];
  readonly total: number;
}

const word = z.string().check(z.meta({ refers: 'rule' }));

/** The schema of a `Reckoning`, for payloads. */
export const reckoning: Schema<Reckoning> = z.object({
  point: word,
  basis: word,
  base: z.number(),
  modifiers: z.array(
    z.object({
      rule: word,
      amount: z.number(),
      reason: prose,
      clause: z.optional(word),
      get working() {
        return z.optional(reckoning);
      },
    }),
  ),
  total: z.number(),
});

/** A number that any module may modify. */
export interface Point<Subject> {
  readonly kind: 'point';
  readonly id: string;
  /** @internal */
  readonly link?: Link | undefined;
  readonly about: string;
  readonly basis: string;
  combine(base: number, modifiers: readonly Modifier[]): number;
  readonly '~subject'?: Subject;
}

/** What `definePoint` takes. */
export interface PointDefinition {
  readonly about?: string;
  /** What the base is, in words: `gunnery`. */
  readonly basis: string;
  /** How modifiers combine. By default they add up. */
  readonly combine?: (base: number, modifiers: readonly Modifier[]) => number;
}

/** The base with every modifier added. */
export function sumOf(base: number, modifiers: readonly Modifier[]): number {
  return modifiers.reduce((total, { amount }) => total + amount, base);
}

/** How modifiers combine for damage, armor and the like: added up, rounded down, never below 0. */
export function wholeSum(base: number, modifiers: readonly Modifier[]): number {
  return Math.max(0, Math.floor(sumOf(base, modifiers)));
}

/** Defines a point at which modules may `modify` a number. */
export function definePoint<Subject>(
  id: string,
  { about = '', basis, combine = sumOf }: PointDefinition,
): Point<Subject> {
  return { kind: 'point', id, about, link: new Link(), basis, combine };
}

/** `+2` or `−2`. */
export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** A reckoning on one line: `12 (gunnery 18, −6 salvo)`, or `18` if nothing modified it. */
export function showWorking({ basis, base, modifiers, total }: Reckoning): string {
  const shown = String(total).replace('-', '−');
  if (!modifiers.length) return shown;
  const added = modifiers.map(({ amount, reason }) => `${signed(amount)} ${reason}`);
  return `${shown} (${[`${basis} ${base}`, ...added].join(', ')})`;
}
