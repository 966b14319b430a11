import type { Shot } from 'enfilade/combat';
import type { Adjustment, View } from 'enfilade/engine';
import { modeOfShot } from 'enfilade/rulesets/impulse';
import { armingOf } from './arming.ts';
import { showMode } from './loads.ts';
import { loadOf } from './weapons.ts';

/** Part of a load: a weapon `has` so much of its `extra`. */
interface Part {
  readonly has: number;
  readonly extra: number;
  readonly perPoint: number;
  readonly why: Pick<Adjustment, 'reason' | 'clause'>;
}

/** Energy 11: a photon that has only part of its overload. */
function partialOverload(view: View, { firer, weapon }: Shot): Part | undefined {
  const load = loadOf(view, firer, weapon);
  if (!load?.partial) return undefined;
  const { extra = 0, perPoint = 0 } = armingOf(view, weapon).loads?.[load.mode] ?? {};
  const why = { reason: `partial ${showMode(load)}`, clause: '11' };
  return { has: load.partial, extra, perPoint, why };
}

/** Energy 11: each point that an overload lacks takes its share off the damage. */
export function partialDamage(shot: Shot, view: View): Adjustment | undefined {
  const part = partialOverload(view, shot);
  return part && { amount: -Math.floor(part.perPoint * (part.extra - part.has)), ...part.why };
}

/** Energy 11: a partial overload feeds back in proportion, rounded up. */
export function partialFeedback(shot: Shot, view: View): Adjustment | undefined {
  const part = partialOverload(view, shot);
  if (!part) return undefined;
  const full = modeOfShot(view, shot)?.feedback?.damage ?? 0;
  return { amount: Math.ceil((full * part.has) / part.extra) - full, ...part.why };
}
