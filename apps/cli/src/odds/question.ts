import { listed } from 'enfilade/combat';
import type { AutoOddsOptions, Forbid, Vary } from 'enfilade/odds';
import { Complaint } from '../complaint.ts';
import type { PlanFlags } from './plans.ts';

export interface OddsFlags extends PlanFlags {
  readonly trials?: number;
  readonly sampled?: boolean;
  readonly seed?: string | undefined;
  readonly workers?: number;
  readonly forbid?: readonly string[];
  readonly vary?: readonly string[];
  readonly within?: string;
  readonly trial?: number;
}

/** What is asked about who wins. */
export type Question = Pick<AutoOddsOptions, 'forbid' | 'vary' | 'within'>;

const NUMBER = /^-?(\d+(\.\d+)?|\.\d+)$/;
/** The steps into which a range may be cut. The first that gives whole numbers is taken. */
const STEPS = [4, 5, 6, 7, 8];

function forbidIn(pairs: readonly string[]): Forbid {
  const forbid = new Map<string, string[]>();
  for (const pair of pairs) {
    const [, side, what = ''] = /^(.+)=(.+)$/.exec(pair) ?? [];
    if (side === undefined) {
      throw new Complaint('--forbid: Give SIDE=WHAT, such as blue=salvo or blue=fire.aim.');
    }
    forbid.set(side, [...(forbid.get(side) ?? []), ...what.split(',').map((each) => each.trim())]);
  }
  return Object.fromEntries(forbid);
}

/** A short range has every whole number, and any other has five to nine values, evenly spread. */
function valuesFrom(low: number, high: number): number[] {
  const span = high - low;
  const whole = Number.isInteger(low) && Number.isInteger(high);
  const steps = !whole
    ? 4
    : Math.abs(span) <= 8
      ? Math.abs(span)
      : (STEPS.find((n) => span % n === 0) ?? 6);
  const values = Array.from({ length: steps + 1 }, (_, at) => low + (span * at) / steps);
  return values.map((value) => (whole ? Math.round(value) : Number(value.toPrecision(12))));
}

function varyIn([text = '', ...more]: readonly string[]): Vary {
  if (more.length) throw new Complaint('--vary: Only one number can vary at a time. Give it once.');
  const [, path = '', list = ''] = /^(.+)=(.+)$/.exec(text) ?? [];
  const isRange = list.includes('..');
  const words = list.split(isRange ? '..' : ',').map((each) => each.trim());
  if (
    !words.every((word) => NUMBER.test(word)) ||
    (isRange && (words.length > 2 || list.includes('...')))
  ) {
    throw new Complaint(
      '--vary: Give PATH=A,B,C or PATH=LOW..HIGH, such as ships.ash.hull=20..60.',
    );
  }
  const [low = 0, high = 0] = words.map(Number);
  return { path, values: isRange ? valuesFrom(low, high) : words.map(Number) };
}

function withinIn(text: string): number {
  const points = Number(text.replace(/%$/, ''));
  if (points > 0 && points < 100) return points;
  throw new Complaint('--within: Give points of percentage above 0 and below 100, such as 5.');
}

export function questionIn(flags: OddsFlags): Question {
  const { auto, forbid, vary, within } = flags;
  const stray = (['forbid', 'vary', 'within', 'trial'] as const).find(
    (name) => flags[name] !== undefined,
  );
  if (stray && !auto)
    throw new Complaint(`--${stray} is for battles that captains play. Give --auto as well.`);
  return {
    forbid: forbid && forbidIn(forbid),
    vary: vary && varyIn(vary),
    within: within === undefined ? undefined : withinIn(within),
  };
}

export const forbiddenInWords = (forbid: Forbid): string =>
  Object.entries(forbid)
    .map(([side, names]) => `${side} without ${listed(names)}`)
    .join('; ');
