import type { WeaponTable } from './table-schema.ts';

/** Weapon tables by type. */
export type WeaponTables = Readonly<Record<string, WeaponTable>>;

/** The base game's weapons. */
export const STANDARD_WEAPONS = {
  'phaser-1': {
    kind: 'beam',
    box: 'phaser',
    worth: 30,
    bands: [0, 1, 2, 3, 4, 5, 8, 15, 25, 50, 75],
    damage: [
      [9, 8, 7, 6, 5, 5, 4, 3, 2, 1, 1],
      [8, 7, 6, 5, 5, 4, 3, 2, 1, 1, 0],
      [7, 5, 5, 4, 4, 4, 3, 1, 0, 0, 0],
      [6, 4, 4, 4, 4, 3, 2, 0, 0, 0, 0],
      [5, 4, 4, 4, 3, 3, 1, 0, 0, 0, 0],
      [4, 4, 3, 3, 2, 2, 0, 0, 0, 0, 0],
    ],
  },
  'phaser-2': {
    kind: 'beam',
    box: 'phaser',
    worth: 20,
    bands: [0, 1, 2, 3, 8, 15, 30, 50],
    damage: [
      [6, 5, 5, 4, 3, 2, 1, 1],
      [6, 5, 4, 4, 2, 1, 1, 0],
      [6, 4, 4, 4, 1, 1, 0, 0],
      [5, 4, 4, 3, 1, 0, 0, 0],
      [5, 4, 3, 3, 0, 0, 0, 0],
      [5, 3, 3, 3, 0, 0, 0, 0],
    ],
  },
  'phaser-3': {
    kind: 'beam',
    box: 'phaser',
    worth: 10,
    bands: [0, 1, 2, 3, 8, 15],
    damage: [
      [4, 4, 4, 3, 1, 1],
      [4, 4, 4, 2, 1, 0],
      [4, 4, 4, 1, 0, 0],
      [4, 4, 3, 0, 0, 0],
      [4, 3, 2, 0, 0, 0],
      [3, 3, 1, 0, 0, 0],
    ],
  },
  'phaser-4': {
    kind: 'beam',
    box: 'phaser',
    worth: 40,
    bands: [3, 5, 6, 7, 8, 9, 10, 13, 17, 25, 40, 70, 100],
    damage: [
      [20, 20, 20, 15, 12, 10, 8, 6, 5, 4, 3, 2, 1],
      [20, 20, 15, 12, 11, 9, 8, 6, 4, 3, 2, 1, 0],
      [20, 15, 12, 11, 10, 8, 7, 5, 4, 2, 1, 0, 0],
      [20, 15, 11, 10, 9, 8, 6, 4, 3, 1, 0, 0, 0],
      [15, 12, 10, 9, 8, 7, 5, 3, 2, 0, 0, 0, 0],
      [15, 10, 9, 8, 7, 6, 5, 3, 1, 0, 0, 0, 0],
    ],
  },
  fusion: {
    kind: 'beam',
    box: 'torpedo',
    worth: 10,
    bands: [0, 1, 2, 10, 15, 24],
    damage: [
      [13, 8, 6, 4, 3, 2],
      [11, 8, 5, 3, 2, 1],
      [10, 7, 4, 2, 1, 0],
      [9, 6, 3, 1, 1, 0],
      [8, 5, 3, 1, 0, 0],
      [8, 4, 2, 0, 0, 0],
    ],
  },
  disruptor: {
    kind: 'hit-or-miss',
    box: 'torpedo',
    worth: 20,
    dice: '1d6',
    bands: [0, 1, 2, 4, 8, 15, 22, 30, 40],
    hit: [6, 5, 5, 4, 4, 4, 3, 2, 2],
    modes: [
      { name: 'standard', range: [1, 40], damage: [0, 5, 4, 4, 3, 3, 2, 2, 1] },
      {
        name: 'overload',
        range: [0, 8],
        damage: [10, 10, 8, 8, 6],
        feedback: { within: 0, damage: 2 },
      },
    ],
  },
  photon: {
    kind: 'hit-or-miss',
    box: 'torpedo',
    worth: 30,
    dice: '1d6',
    bands: [1, 2, 4, 8, 12, 30],
    hit: [6, 5, 4, 3, 2, 1],
    modes: [
      { name: 'standard', range: [2, 30], damage: [0, 8, 8, 8, 8, 8] },
      {
        name: 'overload',
        range: [0, 8],
        damage: [16, 16, 16, 16],
        feedback: { within: 1, damage: 4 },
      },
      { name: 'proximity', range: [9, 30], damage: [0, 0, 0, 0, 4, 4], hitBonus: 2 },
    ],
  },
  hellbore: {
    kind: 'hit-or-miss',
    box: 'drone',
    worth: 20,
    dice: '2d6',
    bands: [1, 2, 4, 8, 15, 22, 40],
    hit: [11, 10, 9, 8, 7, 6, 5],
    modes: [
      { name: 'enveloping', range: [1, 40], damage: [20, 17, 15, 13, 10, 8, 4], enveloping: true },
      { name: 'direct', range: [1, 40], damage: [10, 8, 7, 6, 5, 4, 2] },
    ],
  },
  ppd: {
    kind: 'hit-or-miss',
    box: 'drone',
    worth: 40,
    dice: '2d6',
    bands: [10, 15, 20, 25, 30, 40],
    hit: [9, 8, 7, 6, 5, 4],
    modes: [
      {
        range: [4, 40],
        pulses: 4,
        damage: [4, 3, 2, 1, 1, 1],
        splash: [
          [1, 1],
          [1, 1],
          [1, 1],
          [1, 1],
          [1, 0],
          [0, 0],
        ],
      },
    ],
  },
  'web-fist': {
    kind: 'hit-or-miss',
    box: 'drone',
    worth: 30,
    dice: '1d6',
    bands: [10, 20, 30],
    hit: [4, 3, 2],
    modes: [{ range: [1, 30], damage: [10, 8, 6] }],
  },
  plasma: { kind: 'seeking', box: 'torpedo', worth: 40 },
  'drone-rack': { kind: 'seeking', box: 'drone', worth: 10 },
} as const satisfies WeaponTables;
