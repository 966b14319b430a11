import { MayLaunch, Tactics } from 'enfilade/combat';
import { answer, type Hook } from 'enfilade/engine';
import { Launch } from './events.ts';
import { isLauncher } from './fields.ts';

/** From farther off, a target has time to turn and outrun any seeker. */
const FARTHEST = 14;

/** A captain launches well before it would fire, so that the seekers arrive with its volley. */
export const tactics: Hook = answer(
  Tactics,
  ({ vessel: firer, target, range, fireAt, pick }, view) => {
    if (range > FARTHEST || !firer.weapons.some(isLauncher)) return undefined;
    const ready = firer.weapons.filter(
      (weapon) =>
        isLauncher(weapon) &&
        !weapon.destroyed &&
        !view.objection(MayLaunch, { firer, weapon, target }),
    );
    if (!ready.length) return undefined;
    const within = {
      '': 2 * fireAt + 3,
      'late launches': 4,
      'early launches': FARTHEST,
      'no launches': -1,
    };
    if (range > within[pick(['', 'late launches', 'early launches', 'no launches'])])
      return undefined;
    return ready.map(({ id: weapon }) => ({
      order: Launch.id,
      data: { ship: firer.id, weapon, target: target.id },
      reason: `sends a weapon after ${target.id}`,
    }));
  },
);
