import { SIZE_CLASS } from 'enfilade/combat';
import { modify, type Hook } from 'enfilade/engine';
import { NetEcm } from 'enfilade/mechanics/electronic-warfare';
import { sizeClassOf } from './fields.ts';
import { effectiveRangeOf } from './shots.ts';
import { impulseShot, IsSmallTarget, tableOf } from './tokens.ts';

/** By size class, the effective ranges from which a unit has 2 natural ECM, and then 2 more. */
const HARDER_FROM: Readonly<Record<number, readonly number[]>> = {
  [SIZE_CLASS.shuttle]: [12, 25],
  [SIZE_CLASS.seekingWeapon]: [10, 20],
};

/** Impulse 11: natural ECM against shuttles and seeking weapons. */
export const smallTargets: readonly Hook[] = [
  modify(NetEcm, ({ target, weapon }, view) => {
    if (sizeClassOf(target) !== SIZE_CLASS.seekingWeapon) return undefined;
    const { seekerEcm: amount } = tableOf(view, weapon.type);
    if (!amount || view.get(IsSmallTarget, target) === false) return undefined;
    return { amount, reason: `${weapon.type} against a seeking weapon`, clause: '11' };
  }),
  modify(NetEcm, ({ attack, target, weapon }, view) => {
    const limits = HARDER_FROM[sizeClassOf(target)];
    if (!limits || view.get(IsSmallTarget, target) === false) return undefined;
    const range = effectiveRangeOf(view, impulseShot(view, attack, weapon.id)).total;
    const amount = 2 * limits.filter((limit) => range >= limit).length;
    return amount ? { amount, reason: `small target at range ${range}`, clause: '11' } : undefined;
  }),
];
