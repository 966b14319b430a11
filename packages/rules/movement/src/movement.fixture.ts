import { createBattle } from 'enfilade/engine';
import { given } from 'enfilade/testing';
import { movement } from './index.ts';

const asp = { id: 'asp', side: 'blue', at: '1050', speed: 16 };
const boa = { id: 'boa', side: 'red', at: '5050' };

/** Asp flies up column 10 at speed 16, and so steps on even impulses. Boa lies stopped, far off. */
const setup = (changes = {}, rules = [movement], others = {}) => ({
  rules,
  ships: [
    { ...asp, ...changes },
    { ...boa, ...others },
  ],
});
export const flying = (...terms) => given(setup(...terms));
export const live = (...terms) => createBattle({ ...setup(...terms), seed: 's' });

export const pass = (impulses) => ['advance', { impulses }];
export const speed = (to) => ['speed', { ship: 'asp', to }];
export const turn = (hand) => ['steer', { ship: 'asp', turn: hand }];
export const slip = (hand) => ['steer', { ship: 'asp', slip: hand }];
export const where = ({ report }) => report.ships.asp.at + report.ships.asp.facing;
export const speedIn = ({ report }) => report.ships.asp.speed;
