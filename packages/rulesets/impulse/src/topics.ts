import { LossTaken, ShotFired, type VesselLoss } from 'enfilade/combat';
import { countAs } from 'enfilade/engine';
import { DefencesStruck, ShotJudged } from './events.ts';

/** What this ruleset's events are, in the terms of `combat`. */
export const topics = [
  // A beam has no hit number: the effective range picks its column.
  countAs(ShotJudged, ShotFired, ({ ship, weapon, target, hitNumber, range, roll, damage }) => {
    return { ship, weapon, target, reckoning: hitNumber ?? range, roll, hit: damage !== undefined };
  }),
  countAs(DefencesStruck, LossTaken, ({ ship, shields, armor }) => {
    const losses = shields.map(({ shield, taken }): VesselLoss => {
      return { ship, kind: 'shield', amount: taken, name: String(shield) };
    });
    losses.push({ ship, kind: 'armor', amount: armor });
    return losses.filter(({ amount }) => amount > 0);
  }),
];
