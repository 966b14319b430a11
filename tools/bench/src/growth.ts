import { createBattle, verify, type AnyRule, type Battle, type Data } from 'enfilade/engine';
import { listOrders } from 'enfilade/orders';
import { energy } from 'enfilade/rules/energy';
import { seekingWeapons } from 'enfilade/rules/seeking-weapons';
import { impulse } from 'enfilade/rulesets/impulse';
import { median } from './measure.ts';
import { carryOut } from './under-way.ts';

const ENGINES = { bridge: 2, impulse: 4, 'left-warp': 15, 'right-warp': 15 };
const RACKS = Array.from({ length: 5 }, (_, at) => `rack-${at}`);

/** Milliseconds of CPU, which other work on the machine does not add to. */
function cost(work: () => unknown): number {
  const times = [1, 2, 3].map(() => {
    const start = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return median(times);
}

/** Pairs of enemies, ten hexes apart. */
function fleets(rule: AnyRule, count: number, more: Data): Battle {
  const ships = Array.from({ length: count }, (_, at): Data => {
    const [pair, red] = [Math.floor(at / 2), at % 2];
    const hex = (10 + (pair % 80)) * 100 + 40 + Math.floor(pair / 80) + red * 10;
    const side = red ? { side: 'red', facing: 'A' } : { side: 'blue', facing: 'D' };
    return { id: `ship-${at}`, ...side, at: hex, systems: ENGINES, ...more };
  });
  return createBattle({ rules: [rule], seed: 'bench', ships });
}

function listing(ships: number): number {
  const racks = RACKS.map((id) => ({ id, type: 'drone-rack' }));
  const weapons = [{ id: 'gun', type: 'phaser-1' }, ...racks];
  const battle = fleets(seekingWeapons, ships, { weapons });
  for (let at = 0; at < ships; at++) {
    const launch = { ship: `ship-${at}`, target: `ship-${at ^ 1}` };
    for (const weapon of RACKS) carryOut(battle, 'launch', { ...launch, weapon });
  }
  carryOut(battle, 'advance', { impulses: 2 });
  return cost(() => listOrders(battle, { side: 'blue' }));
}

const hulk = (): Battle =>
  fleets(impulse, 2, { systems: { ...ENGINES, cargo: 1000, 'excess-damage': 1000 } });

/** Each point of damage is a roll on the chart, which the table is asked for. */
function answered(amount: number): Battle {
  const battle = hulk();
  let outcome = battle.sendRaw('damage', { ship: 'ship-0', amount }, { table: 'all' });
  while (outcome.status === 'needs-roll') outcome = outcome.answer(7);
  if (outcome.status !== 'done') throw new Error(outcome.message);
  return battle;
}

function verifying(questions: number): number {
  const text = answered(questions).save();
  return cost(() => verify(text, { rules: [impulse] }));
}

function refusing(battle: Battle, ...order: Parameters<Battle['sendRaw']>): number {
  return cost(() => {
    const { status } = battle.sendRaw(...order);
    if (status !== 'refused') throw new Error(`${order[0]} was to be refused, and is ${status}`);
  });
}

function tenfold(measure: (size: number) => number, size: number): object {
  const [large, small] = [measure(size * 10), measure(size)];
  return { small, large, times: large / small };
}

export function growth(): Record<string, object> {
  // Or else the large listing, which comes first, would also pay for compiling the code.
  listing(60);
  const harm = { ship: 'ship-0', amount: 2000 };
  return {
    'At ten times the size, in milliseconds of CPU': {
      'listing, among 6 and 60 ships with five drones each': tenfold(listing, 6),
      'answering 100 and 1,000 questions': tenfold((size) => cost(() => answered(size)), 100),
      'verifying those': tenfold(verifying, 100),
    },
    'A refusal, in milliseconds of CPU': {
      '2,000 questions': refusing(hulk(), 'damage', harm, { table: 'all' }),
      '3,200 impulses of 600 ships': refusing(fleets(energy, 600, {}), 'advance', {
        impulses: 3200,
      }),
    },
  };
}
