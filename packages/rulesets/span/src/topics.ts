import { ShotFired } from 'enfilade/combat';
import { countAs } from 'enfilade/engine';
import { GunneryTested } from './events.ts';

/** A Gunnery Test is a shot. AV never wears down, so every loss is an event of `combat`. */
export const shots = countAs(
  GunneryTested,
  ShotFired,
  ({ ship, weapon, target, tn, roll, hit }) => {
    return { ship, weapon, target, reckoning: tn, roll, hit: hit !== undefined };
  },
);
