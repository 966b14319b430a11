import type { Vessel } from 'enfilade/combat';
import { definePoint, wholeSum } from 'enfilade/engine';

/** The point at which a rule changes the roll for a high energy turn. Lower is safer. */
export const BreakdownRoll = definePoint<Vessel>('breakdown-roll', {
  about: "A high energy turn's roll, which breaks the ship down if it reaches its rating.",
  basis: 'die',
  combine: wholeSum,
});

/** The point at which a rule makes a ship sturdier, or less so. */
export const BreakdownRating = definePoint<Vessel>('breakdown-rating', {
  about: 'The least roll at which a high energy turn breaks a ship down.',
  basis: 'breakdown',
  combine: wholeSum,
});
