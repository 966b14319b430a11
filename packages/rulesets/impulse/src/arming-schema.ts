import { keyword } from 'enfilade/combat';
import { listOf, optional, within, type Frozen } from 'enfilade/engine';
import * as z from 'zod/mini';

const cost = within(0, 1000);

const load = z.strictObject({
  extra: optional(cost, 'Paid once, with the last payment or on top of holding.'),
  hold: optional(cost, "In place of the weapon's own, once it has this load."),
  perPoint: optional(
    cost,
    'With this, the extra may go in by halves in any turn, and each point missing takes this off the damage.',
  ),
});

/** What a weapon costs to fire, as users write it. The ruleset itself charges nothing. */
export const arming = z.strictObject({
  shot: optional(cost, "What each shot draws from the phasers' capacitor."),
  payments: optional(z.readonly(listOf(cost, 1, 10)), 'One a turn, in consecutive turns.'),
  warp: optional(z.boolean(), 'Whether the payments, and any extra, must come from warp boxes.'),
  hold: optional(cost, 'For each turn that it is held. Left out, it cannot be.'),
  rests: optional(z.boolean(), 'Whether it cannot arm in the turn after it fires.'),
  spoils: optional(z.boolean(), 'Whether it is lost unless used in the turn of its last payment.'),
  delay: optional(cost, 'For a launcher: what keeps it waiting, in place of its last payment.'),
  loads: optional(
    z.record(keyword, load),
    'By name, the modes besides the first that it can be loaded for. It then fires only as loaded.',
  ),
});

/** What a weapon costs to fire. */
export type Arming = Frozen<z.output<typeof arming>>;
