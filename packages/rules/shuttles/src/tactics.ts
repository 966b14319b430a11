import { Pursuers, Tactics, TrueRange, vesselOf, Worth } from 'enfilade/combat';
import { answer, type Hook } from 'enfilade/engine';
import { wantsWeasel, WeaselLine } from './arming.ts';
import { LaunchShuttle } from './events.ts';
import { cannotLaunch } from './launch.ts';

/** A weasel goes out when seekers of this much hull in all are within so many hexes. */
const THREAT = { hull: 12, within: 4 };
/** What each payment for it is worth, in points of damage. */
const PAYMENT = 3;

/** What a captain is told of shuttles. */
export const tactics: readonly Hook[] = [
  answer(Worth, (vessel, view) => {
    return wantsWeasel(view, vessel) ? PAYMENT * WeaselLine.payments(view, vessel).length : 0;
  }),

  answer(Tactics, ({ vessel: target, pick }, view) => {
    const near = view
      .get(Pursuers, target)
      .map(({ id }) => vesselOf(view, id))
      .filter((firer) => (view.get(TrueRange, { firer, target })?.amount ?? 0) <= THREAT.within);
    if (near.reduce((sum, { hull = 0 }) => sum + hull, 0) < THREAT.hull) return undefined;
    if (cannotLaunch(view, target, 'weasel') || pick(['', 'weasel kept'])) return undefined;
    const data = { ship: target.id, as: 'weasel' };
    return [{ order: LaunchShuttle.id, data, reason: 'draws off the seekers' }];
  }),
];
