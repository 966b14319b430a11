import { posix } from 'node:path';
import { shipName, VesselForm, weaponName } from 'enfilade/combat';
import { defineFields, defineOrder, defineRule, handle, type AnyRule } from 'enfilade/engine';
import { span } from 'enfilade/rulesets/span';
import * as z from 'zod';
import { builtInRules } from '../catalogue.ts';
import { isScenarioError, readScenario, showMistake, type Scenario } from './index.ts';

interface Crew {
  name: string;
  aides?: Crew[] | undefined;
}

const crew: z.ZodType<Crew> = z.object({
  name: z.string(),
  get aides() {
    return z.array(crew).optional();
  },
});

const Board = defineOrder('board-ship', {
  schema: z.object({
    ship: shipName,
    parties: z.record(shipName, z.int()).optional(),
    cover: z.record(weaponName, z.boolean()).optional(),
    by: z
      .discriminatedUnion('kind', [
        z.object({ kind: z.literal('assault-boat'), size: z.int() }),
        z.object({ kind: z.literal('beam'), size: z.string() }),
      ])
      .optional(),
  }),
});

/** A plugin whose schemas are of kinds that no built-in module has. */
export const boarding = defineRule({
  id: 'boarding-parties',
  version: '1.0.0',
  aliases: ['marines'],
  requires: [span],
  rolls: { 'hand-to-hand': '1d6 for each party' },
  options: z.object({ mostParties: z.int().default(3) }),
  defines: [
    Board,
    defineFields(VesselForm, {
      captain: crew.optional(),
      pennant: z
        .string()
        .regex(/^[A-Z]+-\d+$/)
        .optional(),
      remarks: z.unknown().optional(),
      stores: z.record(z.string().meta({ examples: ['small-arms'] }), z.int()).optional(),
      morale: z.preprocess((typed) => typed ?? 5, z.int().optional()),
    }),
  ],
  rules: () => [handle(Board, () => [])],
});

export const atHand: readonly AnyRule[] = [...builtInRules, boarding];

export type Files = Readonly<Record<string, string>>;

/** Reads `battle.yaml`, with these other files beside it. */
export function read(source: string | Uint8Array, files: Files = {}, rules = atHand): Scenario {
  return readScenario(source, {
    file: 'battle.yaml',
    rules,
    readFile(path, from) {
      const file = posix.join(posix.dirname(from), path);
      const found = files[file];
      if (found === undefined) throw new Error(`There is no file ${file}.`);
      return { file, source: found };
    },
  });
}

/** The mistakes that some reading throws, as a user sees them. */
export function mistakesOf(reading: () => unknown): string[] {
  try {
    reading();
  } catch (error) {
    if (isScenarioError(error)) return error.mistakes.map(showMistake);
    throw error;
  }
  return [];
}

export const mistakesIn = (source: string | Uint8Array, files?: Files): string[] =>
  mistakesOf(() => read(source, files));

/** All of a scenario that decides its battle. */
export function gist({ title, dice, rules, setup, orders }: Scenario): unknown {
  return {
    title,
    dice,
    rules: rules.map(({ id, chosen }) => [id, chosen]),
    setup,
    orders: orders.map(({ order, data, rolls }) => ({ order, data, rolls })),
  };
}

export const shipsOf = ({ setup }: Scenario) => setup.ships as Record<string, unknown>[];

export const HULL = 'side: blue, at: [0, 0], initiative: 5, gunnery: 12, hull: 20';
export const GUN = 'type: laser, mount: turret, damage: 5, range: [4, 8, 12]';

/** Two ships on lines 3 and 4. What follows it begins on line 5. */
export const pair = (rules = 'span', more = '') => `rules: [${rules}]
ships:
  - { id: wren, ${HULL}, weapons: [{ id: gun, count: 2, ${GUN} }, { id: lance, ${GUN} }]${more} }
  - { id: hulk, ${HULL} }
`;

export const CLEAN = `title: A clean file
seed: s-1
rules:
  - span
  - time-on-target: { onFailure: drop-penalty }
  - station-arcs
ships:
  - id: wren
    side: blue
    at: [-2, 0.5]
    initiative: 10
    gunnery: 18
    hull: 50
    comms: false
    weapons:
      - id: gun
        type: heavy-laser
        mount: turret
        damage: 5
        maxDamage: 30
        range: [4, 8, 12]
  - { id: keep, side: red, kind: station, at: [0, 4], initiative: 3, gunnery: 9, hull: 90, stationArcs: { fixed: 1/3 } }
orders:
  - fire: { ship: wren, target: keep, weapons: [gun] }
    rolls: { gunnery: [7] }
  - end-round
  - salvo:
      target: keep
      attacks: [{ ship: wren, weapons: all }]
`;

export const HEXES = `rules: [impulse, hard-hits, selective-targetting]
ships:
  - id: heron
    side: blue
    at: "0712"
    facing: D
    systems: { bridge: 1, forward-hull: [3, 3], excess-damage: 2 }
    weapons:
      - { id: fore, type: phaser-1, arcs: [FA] }
      - { id: tube, count: 2, type: photon }
  - { id: mark, side: red, at: "0715", shields: [9, 8, 7, 7, 7, 8], systems: { cargo: 90 } }
orders:
  - fire: { ship: heron, target: mark, weapons: [fore, tube], aim: { tube-1: 7, tube-2: 7 } }
  - advance: {}
    rolls: { hit: [1, 2, 3] }
  - move: { ship: mark, to: "0809" }
`;
