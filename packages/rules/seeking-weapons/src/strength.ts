import { counted, isFighting } from 'enfilade/combat';
import { definePoint, modify, wholeSum } from 'enfilade/engine';
import type { Hook, Reckoning, View } from 'enfilade/engine';
import { ewOf } from 'enfilade/mechanics/electronic-warfare';
import { unitSeen, type Flight } from './state.ts';
import { DRONES, isPlasma, plasmaStrength } from './tables.ts';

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
  const { type } = flight;
  const warhead = isPlasma(type) ? plasmaStrength(type, 0) : DRONES[type].warhead;
  return reckon(SeekerStrength, flight, warhead);
}

/** Seeking-weapons 5 and 7: what is taken off a seeker's strength, and off the ECM that it meets. */
export const strength: readonly Hook[] = [
  modify(SeekerStrength, ({ type, flown, damage }) => {
    if (!isPlasma(type)) return undefined;
    const faded = plasmaStrength(type, flown) - plasmaStrength(type, 0);
    return [
      { amount: faded, reason: `for ${counted(flown, 'hex', 'hexes')} flown`, clause: '7' },
      { amount: -Math.floor(damage / 2), reason: `for ${damage} phaser damage`, clause: '7' },
    ].filter(({ amount }) => amount);
  }),

  modify(SeekerEcm, ({ type, launcher }, view) => {
    const guide = unitSeen(view, launcher);
    const eccm = guide && isFighting(guide) ? ewOf(view, launcher).eccm : 0;
    return [
      { amount: -eccm, reason: "launcher's ECCM", clause: '5' },
      { amount: isPlasma(type) ? -PLASMA_ECCM : 0, reason: 'plasma', clause: '5' },
    ].filter(({ amount }) => amount);
  }),
];
