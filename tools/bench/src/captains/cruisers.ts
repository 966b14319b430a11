import { readFileSync } from 'node:fs';
import { usesUnder } from '#internal/captains';
import { createBattle, type Battle, type Data } from 'enfilade/engine';
import { builtInRules, readScenario } from 'enfilade/scenario';
import { MAP } from './league/duel.ts';
import { inTurn, TURNS, type Start } from './starts.ts';

const TURN_MODES = { lodestar: 'D', jackdaw: 'B', salamander: 'C' };

type Cruiser = keyof typeof TURN_MODES;

const DUEL_MODULES = ['reserve-power', 'manoeuvres', 'tractors', 'shuttles', 'boarding'];

/** Blue's hex and facing, red's, and the speed of both. */
const OPENINGS = [
  ['0625', 'B', '3706', 'E', 12],
  ['0815', 'B', '3516', 'E', 16],
  ['2128', 'A', '2203', 'D', 10],
  ['0705', 'C', '3626', 'F', 14],
  ['1022', 'A', '3309', 'D', 8],
] as const;

function battleOf(n: number, more: readonly string[], ships: readonly Data[]): Battle {
  const movement = { movement: { map: MAP, walls: true } };
  const modules = ['impulse', movement, 'energy', 'seeking-weapons', ...more];
  const scenario = JSON.stringify({ rules: [...modules, { victory: { turns: TURNS } }], ships });
  const { rules, setup } = readScenario(scenario, {
    file: 'cruisers.json',
    rules: builtInRules,
    readFile: (file) => ({ file, source: readFileSync(`examples/ships/${file}`) }),
  });
  return createBattle({ ...setup, rules, seed: `bench-${n}` });
}

const cruiser = (name: Cruiser): Data => ({
  from: `cruisers.yaml#${name}`,
  turnMode: TURN_MODES[name],
});

function mirror(n: number, ship: Data, more: readonly string[] = []): Battle {
  const [blueAt, blueFacing, redAt, redFacing, speed] = inTurn<(typeof OPENINGS)[number]>(
    OPENINGS,
    n,
  );
  return battleOf(n, more, [
    { ...ship, id: 'blue-0', side: 'blue', at: blueAt, facing: blueFacing, speed },
    { ...ship, id: 'red-0', side: 'red', at: redAt, facing: redFacing, speed },
  ]);
}

/** Both sides have the same cruiser: each of these in turn. */
export const duelOf =
  (...names: [Cruiser, ...Cruiser[]]): Start =>
  (n) =>
    mirror(n, cruiser(inTurn(names, n)));

const ALL = ['lodestar', 'jackdaw', 'salamander'] as const;

export const anyDuel = duelOf(...ALL);

export const duelWithModules: Start = (n) =>
  mirror(n, { from: `cruisers-full.yaml#${inTurn(ALL, n)}` }, DUEL_MODULES);

/** The orders that the duel modules bring, and the fields that they add to others. */
export function usesOfDuelModules(): string[] {
  const namesIn = (start: Start): string[] =>
    usesUnder(start(0, 'blue').rulebook).map(({ name }) => name);
  const plain = namesIn(anyDuel);
  return namesIn(duelWithModules).filter((name) => !plain.includes(name));
}

/** Six cruisers a side, eight hexes apart. Red's have just launched twenty drones. */
export function amongDrones(): Battle {
  const files = [0, 1, 2, 3, 4, 5];
  const racks = [{ id: 'rack', type: 'drone-rack', count: 4 }];
  const at = (file: number, row: number): number => (16 + 2 * file) * 100 + row;
  const battle = battleOf(
    0,
    [],
    [
      ...files.map((file) => ({
        ...cruiser(inTurn(ALL, 2 * file)),
        id: `blue-${file}`,
        side: 'blue',
        at: at(file, 19),
        speed: 12,
      })),
      ...files.map((file) => ({
        ...cruiser('jackdaw'),
        id: `red-${file}`,
        side: 'red',
        at: at(file, 11),
        facing: 'D',
        speed: 4,
        weapons: racks,
      })),
    ],
  );
  for (let drone = 0; drone < 20; drone++) {
    const [ship, weapon] = [`red-${drone % 6}`, `rack-${1 + Math.floor(drone / 6)}`];
    const sent = battle.sendRaw('launch', { ship, weapon, target: `blue-${drone % 6}` });
    if (sent.status !== 'done') throw new Error(`${ship} launched nothing.`, { cause: sent });
  }
  return battle;
}
