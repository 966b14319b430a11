import { VesselForm, type Vessel } from 'enfilade/combat';
import { defineFields, labelled, mention, optional, whole, within } from 'enfilade/engine';
import { defineLine } from 'enfilade/rules/energy';
import { FlightPlanForm, moveCostOf } from 'enfilade/rules/movement';
import { ImpulseVesselFields } from 'enfilade/rulesets/impulse';
import * as z from 'zod/mini';

/** Clauses 5 and 6: what each turn in place is called, and how many hexes' warp it costs. */
export const TURNS = {
  het: { called: 'high energy turn', hexes: 5 },
  tac: { called: 'tactical manoeuvre', hexes: 1 },
} as const;

/** What `manoeuvres` adds to a vessel. */
export const ManoeuvreFields = defineFields(VesselForm, {
  // It has no default, so that every drone and shuttle is not logged with one.
  breakdown: optional(
    whole(1, 6),
    'A high energy turn fails on this roll or more. Left out, it is 5.',
  ),
});

const impulse = z
  .string()
  .check(z.regex(/^(0|[1-9]\d{0,2})$/, "Give an impulse's number, as in { 13: 20 }."));

/** What `manoeuvres` adds to the orders `speed` and `allocate`. */
export const PlotFields = defineFields(FlightPlanForm, {
  changes: optional(
    z.record(labelled(impulse, 'From impulse'), labelled(whole(0, 999), 'Speed')),
    'Each is an impulse from 4 to 28, with the speed from then on, as in { 13: 20 }.',
  ),
});

/** Why these rules do not serve a unit, if they do not. */
export function notServed(vessel: Vessel): string | undefined {
  const { sizeClass } = ImpulseVesselFields.of(vessel);
  if (sizeClass >= 2 && sizeClass <= 5) return undefined;
  return `${mention(vessel.id)} is of size class ${sizeClass}, and only classes 2 to 5 take "changes", "manoeuvre", "het", "tac" or "decelerate". Leave that out for this unit.`;
}

/** Clause 3: the line of `allocate` that pays for turns in place. */
export const ManoeuvreLine = defineLine('manoeuvre', {
  schema: within(0, 1000),
  about:
    'Warp set aside: 5 times the move cost for a high energy turn, and the move cost for a tactical manoeuvre.',
  price: (warp) => ({ cost: warp, warp }),
  offers(vessel) {
    const { numerator, denominator } = moveCostOf(vessel);
    return Object.values(TURNS).map(
      ({ hexes }) => Math.ceil((100 * hexes * numerator) / denominator) / 100,
    );
  },
});
