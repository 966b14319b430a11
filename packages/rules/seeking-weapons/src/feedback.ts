import { isPresent } from 'enfilade/combat';
import type { Script, View } from 'enfilade/engine';
import { defaultShield, landBlow, shieldBearing, shieldsOpenTo } from 'enfilade/rulesets/impulse';
import type { ImpulseVessel } from 'enfilade/rulesets/impulse';
import { PlasmaFedBack } from './events.ts';
import { unitSeen, type Flight } from './state.ts';
import { figuresOf } from './types.ts';

/** Where a torpedo will feed back. */
export interface Feedback {
  /** Absent if its launcher has none. */
  readonly shield: number | undefined;
}

/** A warhead's hit, once it is rolled. */
export interface WarheadHit {
  readonly flight: Flight;
  readonly shield: number | undefined;
  readonly damage: number;
  readonly event: number;
  readonly feedback?: Feedback | undefined;
}

/** Seeking-weapons 12: plasma that hits from its launch hex feeds back, if its launcher is there. */
export function feedbackOf(
  view: View,
  flight: Flight,
  target: ImpulseVessel,
): Feedback | undefined {
  const launcher = unitSeen(view, flight.launcher);
  if (!figuresOf(flight).plasma || flight.flown) return undefined;
  if (launcher?.at !== target.at || !isPresent(launcher)) return undefined;
  const open = shieldsOpenTo(view, target, launcher);
  return defaultShield(view, { firer: target, target: launcher }, open);
}

/** Seeking-weapons 12 (FP1.86): a quarter of the damage, as a volley of its own. */
export function* feedBack({ flight, damage: of, event }: WarheadHit, { shield }: Feedback): Script {
  const [ship, damage] = [flight.launcher, Math.round(of / 4)];
  if (!damage) return;
  const cause = yield PlasmaFedBack({ ship, seeker: flight.id, shield, of, damage }, event);
  const bearing = shield && shieldBearing(shield);
  yield landBlow({ ship, damage, shield, bearing, cause: 'feedback' }, cause);
}
