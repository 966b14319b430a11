import { timeOnTarget } from 'enfilade/rules/time-on-target';
import { impulse } from 'enfilade/rulesets/impulse';
import { given } from 'enfilade/testing';

const crew = { initiative: 5, gunnery: 15, hull: 50 };
const arm = (id, mount) => ({ id, type: 'laser', mount, damage: 3, range: [5, 10, 15] });

/** Under `span`: a roll of 10 is 5 degrees, or 15 damage. */
export const spanDuel = (rule, hare = {}) => {
  const weapons = [arm('beam', 'turret'), arm('a', 'missile'), arm('b', 'missile')];
  const ships = [
    { ...crew, id: 'hound', side: 'blue', at: [0, 0], weapons },
    { ...crew, id: 'hare', side: 'red', at: [0, 4], armor: 2, ...hare },
  ];
  return given({ rules: [timeOnTarget, rule], ships });
};

/** Under `impulse`: at range 2 a photon hits shield 1 for 8, on 5 or less. */
export const impulseDuel = (rule, hare = {}) => {
  const weapons = ['a', 'b', 'c'].map((id) => ({ id, type: 'photon' }));
  const ships = [
    { id: 'hound', side: 'blue', at: '0505', weapons },
    { id: 'hare', side: 'red', at: '0507', shields: [30, 9, 9, 9, 9, 9], ...hare },
  ];
  return given({ rules: [impulse, rule], ships });
};

export const fire = (weapons) => ({ ship: 'hound', target: 'hare', weapons });
