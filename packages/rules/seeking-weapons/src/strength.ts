import { counted, isFighting } from 'enfilade/combat';
import { definePoint, modify, wholeSum } from 'enfilade/engine';
import type { Hook, Reckoning, View } from 'enfilade/engine';
import { ewOf } from 'enfilade/mechanics/electronic-warfare';
import { bandOf } from 'enfilade/rulesets/impulse';
import { unitSeen, type Flight } from './state.ts';
import { figuresOf } from './types.ts';

const PLASMA_ECCM = 3;

/** The point at which a rule makes a seeker's warhead stronger or weaker. */
export const SeekerStrength = definePoint<Flight>('seeker-strength', {
  about: 'What a seeker would do if it hit now, before ECM.',
  basis: 'warhead',
  combine: wholeSum,
});

/** The point at which a rule helps or hinders a seeker's last approach. Natural ECM is not here. */
export const SeekerEcm = definePoint<Flight>('seeker-ecm', {
  about: 'The ECM that a seeker meets as it hits.',
  basis: "target's ECM",
  combine: wholeSum,
});

/** What a seeker would do if it hit now, before ECM. */
export function seekerStrength({ reckon }: View, flight: Flight): Reckoning {
  return reckon(SeekerStrength, flight, figuresOf(flight).warhead);
}

/** Seeking-weapons 5 and 7: what is taken off a seeker's strength, and off the ECM that it meets. */
export const strength: readonly Hook[] = [
  modify(SeekerStrength, (flight) => {
    const { flown, damage } = flight;
    const { plasma, warhead } = figuresOf(flight);
    const faded = plasma ? (plasma.strengths[bandOf(plasma, flown)] ?? 0) - warhead : 0;
    return [
      { amount: faded, reason: `for ${counted(flown, 'hex', 'hexes')} flown`, clause: '7' },
      { amount: -Math.floor(damage / 2), reason: `for ${damage} phaser damage`, clause: '7' },
    ].filter(({ amount }) => amount);
  }),

  modify(SeekerEcm, (flight, view) => {
    const { launcher } = flight;
    const guide = unitSeen(view, launcher);
    const eccm = guide && isFighting(guide) ? ewOf(view, launcher).eccm : 0;
    return [
      { amount: -eccm, reason: "launcher's ECCM", clause: '5' },
      { amount: figuresOf(flight).plasma ? -PLASMA_ECCM : 0, reason: 'plasma', clause: '5' },
    ].filter(({ amount }) => amount);
  }),
];
