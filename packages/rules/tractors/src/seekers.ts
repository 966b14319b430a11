import { presentVessel, vesselOf } from 'enfilade/combat';
import { mention, replace, veto, type Hook } from 'enfilade/engine';
import { isTorpedo, LaunchSeeker } from 'enfilade/rules/seeking-weapons';
import { forbiddenTarget } from './held-ships.ts';
import { MayTractor } from './linking.ts';

/** The clauses that matter only with `seeking-weapons`. */
export const withSeekers: readonly Hook[] = [
  // 1: plasma cannot be held.
  veto(MayTractor, ({ target }, view) => {
    if (!isTorpedo(view, target)) return undefined;
    return `${mention(target.id)} is plasma, which cannot be held (tractors 1). Fire phasers at it.`;
  }),

  // 8: `MayLaunch` is not asked of a seeker that comes from no weapon, such as a suicide shuttle.
  replace(LaunchSeeker, (launch, context, original) => {
    const firer = vesselOf(context, launch.launcher);
    const target = presentVessel(context, launch.target, ['target']);
    const why = forbiddenTarget({ firer, target }, context);
    return why ? context.refuse(why) : original(launch);
  }),
];
