import { enemiesOf, points, type Vessel } from 'enfilade/combat';
import { mention, type View } from 'enfilade/engine';
import { defineLine, type Bill } from 'enfilade/rules/energy';
import { hexRange, impulseVessel, type Link } from 'enfilade/rulesets/impulse';
import { heldWith, tractorBoxes } from './state.ts';

/** Tractors 1: how far a beam reaches, in hexes. */
export const REACH = 3;

/** The true range between the two ends of a link. */
export const rangeOf = (view: View, { holder, held }: Link): number =>
  hexRange(impulseVessel(view, holder).at, impulseVessel(view, held).at);

/** Tractors 2: the range, and at least 1. */
const baseCost = (view: View, link: Link): number => Math.max(1, rangeOf(view, link));

/** Enough to renew the links that a ship holds, or else to make one at full reach. */
function worthAllocating(vessel: Vessel, view: View): number[] {
  const renewals = heldWith(view, vessel.id).reduce((sum, link) => sum + baseCost(view, link), 0);
  return tractorBoxes(view, vessel) ? [renewals || REACH] : [];
}

/** The line `tractor` of `allocate`. */
export const TractorLine = defineLine('tractor', {
  schema: points,
  about: 'Pays for tractor beams in this turn, ahead of the batteries.',
  offers: worthAllocating,
});

/** The line `negativeTractor` of `allocate`. */
export const NegativeTractorLine = defineLine('negativeTractor', {
  schema: points,
  about: "Each point adds the base cost once more to an enemy's hold on this ship.",
  offers: (vessel, view) =>
    enemiesOf(view, vessel).some((enemy) => tractorBoxes(view, enemy)) ? [2] : [],
});

/** Tractors 2: the base cost of a link, and its full cost against the target's negative tractor. */
export function billsFor(view: View, link: Link): { readonly base: Bill; readonly full: Bill } {
  const [vessel, target] = [impulseVessel(view, link.holder), impulseVessel(view, link.held)];
  const cost = baseCost(view, link);
  const negative = vessel.side === target.side ? 0 : NegativeTractorLine.left(view, target);
  const use = `for a beam on ${mention(target.id)} at range ${rangeOf(view, link)}`;
  const base: Bill = { vessel, cost, use, from: [TractorLine, 'batteries'] };
  if (!negative) return { base, full: base };
  const sum = `${cost} × (1 + ${negative} negative tractor)`;
  return { base, full: { ...base, cost: cost * (1 + negative), use: `${use}, of ${sum} in all` } };
}
