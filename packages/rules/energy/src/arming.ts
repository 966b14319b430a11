import { WarheadOf, type Weapon } from 'enfilade/combat';
import type { View } from 'enfilade/engine';
import { tableOf, typeOfShot, type Arming } from 'enfilade/rulesets/impulse';

const PLASMA: Readonly<Record<string, Arming>> = {
  R: { payments: [2, 2, 5], delay: 2, spoils: true },
  S: { payments: [2, 2, 4], delay: 2, hold: 2 },
  G: { payments: [2, 2, 3], delay: 2, hold: 1 },
  F: { payments: [1, 1, 3], delay: 1, hold: 0 },
};

/** Energy 6, 7 and 11: the figures for a type of weapon whose table gives none. */
const STANDARD = new Map<string, Arming>([
  ['phaser-1', { shot: 1 }],
  ['phaser-2', { shot: 1 }],
  ['phaser-3', { shot: 0.5 }],
  ['phaser-4', { shot: 2 }],
  [
    'photon',
    {
      payments: [2, 2],
      warp: true,
      hold: 1,
      loads: { overload: { extra: 4, hold: 2, perPoint: 2 }, proximity: {} },
    },
  ],
  ['disruptor', { payments: [2], loads: { overload: { extra: 2 } } }],
  ['fusion', { payments: [2], hold: 1, rests: true }],
  ['hellbore', { payments: [3, 3] }],
  ['ppd', { payments: [4, 4], hold: 2 }],
  ['web-fist', { payments: [5] }],
]);

/** What a weapon costs to fire, as its own type or another. One with no figures needs no arming. */
export function armingOf(view: View, weapon: Weapon, type = weapon.type): Arming {
  const standard =
    type === 'plasma' ? PLASMA[view.get(WarheadOf, weapon) ?? 'S'] : STANDARD.get(type);
  return tableOf(view, type).arming ?? standard ?? {};
}

/** Energy 6: what a weapon draws from the capacitor in an attack, which may be at low power. */
export const drawOf = (view: View, attack: object, weapon: Weapon): number =>
  armingOf(view, weapon, typeOfShot({ attack, weapon })).shot ?? 0;
