import { ClockMoved, countAsPlain, LossTaken, ShotFired, type VesselLoss } from 'enfilade/combat';
import { countAs } from 'enfilade/engine';
import { DefencesStruck, ImpulseEnded, ShotJudged, UnitMoved, UnitsStepped } from './events.ts';
import { IMPULSES_IN_TURN } from './state.ts';

/** Which of this ruleset's events count as the topics of `combat`. */
export const topics = [
  ...countAsPlain(UnitMoved, UnitsStepped),
  countAs(ImpulseEnded, ClockMoved, ({ impulse }) => (impulse < IMPULSES_IN_TURN ? {} : undefined)),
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
