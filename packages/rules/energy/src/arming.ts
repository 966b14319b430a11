import { WarheadOf, type Weapon } from 'enfilade/combat';
import type { View } from 'enfilade/engine';
import { tableOf, type Arming } from 'enfilade/rulesets/impulse';

const PLASMA: Readonly<Record<string, Arming>> = {
  R: { payments: [2, 2, 5] },
  S: { payments: [2, 2, 4], hold: 2 },
  G: { payments: [2, 2, 3], hold: 1 },
  F: { payments: [1, 1, 3], hold: 0 },
};

/** Energy 6 and 7: the figures for a type of weapon whose table gives none. */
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
      loads: { overload: { extra: 4, hold: 2 }, proximity: {} },
    },
  ],
  ['disruptor', { payments: [2], loads: { overload: { extra: 2 } } }],
  ['fusion', { payments: [2], hold: 1, rests: true }],
  ['hellbore', { payments: [3, 3] }],
  ['ppd', { payments: [4, 4], hold: 2 }],
  ['web-fist', { payments: [5] }],
]);

/** What a weapon costs to fire. One with no figures needs no arming. */
export function armingOf(view: View, weapon: Weapon): Arming {
  const { type } = weapon;
  const standard =
    type === 'plasma' ? PLASMA[view.get(WarheadOf, weapon) ?? 'S'] : STANDARD.get(type);
  return tableOf(view, type).arming ?? standard ?? {};
}
