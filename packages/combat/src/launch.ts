import {
  combine,
  defineCheck,
  defineEvent,
  defineQuery,
  defineStep,
  provide,
  say,
  type Hook,
  type Script,
} from 'enfilade/engine';
import * as z from 'zod/mini';
import type { Weapon } from './forms.ts';
import { shipName } from './schemas.ts';
import type { Shot } from './shots.ts';

/** A weapon that is to send a unit of its own after a target, with both vessels as they stand. */
export type Launching = Omit<Shot, 'attack'>;

/** Veto this to refuse a launch, as `MayFire` refuses a shot. */
export const MayLaunch = defineCheck<Launching>(
  'may-launch',
  'Whether a weapon may launch a unit, such as a drone, at a target.',
);

/** Reduce this to spend what a weapon was loaded with. */
export const WeaponLaunched = defineEvent('weapon-launched', {
  about: 'A weapon launches a unit at a target. The step launch-weapon logs it.',
  schema: z.object({ ship: shipName, weapon: z.string(), target: shipName }),
  tell: ({ ship, weapon, target }) => say.quiet(`${ship}'s ${weapon} launches at ${target}.`),
});

/** A rule that launches runs this first. Replace it to act before the launch is judged. */
export const LaunchWeapon = defineStep<Launching, number>(
  'launch-weapon',
  'Upholds may-launch, logs weapon-launched and gives its number. The caller then adds the unit.',
);

/** Answer this for a launcher that comes in sizes, such as `R` for the largest plasma torpedo. */
export const WarheadOf = defineQuery<Weapon, string>(
  'warhead-of',
  'The size of what a weapon launches. No answer means the usual one.',
).combinedBy(combine.last);

export const launchTokens = [MayLaunch, WeaponLaunched, LaunchWeapon, WarheadOf];

export const launch: Hook = provide(LaunchWeapon, function* (launching, context): Script<number> {
  const { firer, weapon, target } = launching;
  context.uphold([context.objection(MayLaunch, launching)]);
  return yield WeaponLaunched({ ship: firer.id, weapon: weapon.id, target: target.id });
});
