import { readFileSync } from 'node:fs';
import { reportOf } from 'enfilade/combat';
import { createBattle, loadBattle, verify } from 'enfilade/engine';
import { listOrders } from 'enfilade/orders';
import { energy } from 'enfilade/rules/energy';
import { builtInRules, readScenario, standingOf } from 'enfilade/scenario';
import { cloak } from '../../../examples/homebrew/cloak.ts';

const file = 'examples/stern-chase.yaml';
const { rules, setup, orders } = readScenario(readFileSync(file), { file, rules: builtInRules });
const start = (changes) => createBattle({ rules, ...setup, seed: 'chase', ...changes });

function play(script) {
  const battle = start();
  for (const { order, data, rolls, side } of script) {
    expect(battle.sendRaw(order, data, { rolls, side }).status).toBe('done');
  }
  return battle;
}

describe('the stern chase', () => {
  test('an aimed hit on the engines slows the Marten to 13, and it is caught in turn 3', () => {
    const slowed = reportOf(play(orders.slice(0, 8)).state).ships.marten;
    expect(slowed).toMatchObject({ speed: 13, at: '2033', lost: { 'right-warp': 11 } });
    const battle = play(orders);
    expect(reportOf(battle.state).outcome.winner).toBe('blue');
    expect(verify(battle.save(), { rules: builtInRules }).status).toBe('verified');
  });

  test('the same hits on the likeliest row let it escape', () => {
    const turn = orders.slice(0, 6).map(({ data: { aim, ...data }, rolls, ...order }) => {
      return { ...order, data, rolls: rolls && { ...rolls, chart: [7, 7, 7] } };
    });
    const { outcome, ships } = reportOf(
      play([...turn, { order: 'advance', data: { impulses: 64 } }]).state,
    );
    expect([outcome.winner, ships.marten.withdrawn]).toEqual(['red', true]);
  });
});

test('the list of orders offers a handful of allocations', () => {
  const listed = listOrders(start().side('blue'), { only: ['allocate'] });
  const plans = listed.map(({ data: { ship, ...plan } }) => plan);
  // The Harrier has 30 after upkeep, and its disruptors take 4, or 8 overloaded.
  const arm = { talon: 'overload', spur: 'overload' };
  expect(plans).toEqual(
    expect.arrayContaining([
      {},
      { speed: 30 },
      { speed: 26 },
      { speed: 22, arm },
      { speed: 22, ecm: 4 },
      { speed: 22, eccm: 4 },
      { speed: 18, eccm: 4, arm },
      { speed: 13, reinforce: { 1: 13 } },
    ]),
  );
  expect(plans.length).toBeLessThan(16);
});

describe('what a ship may still do', () => {
  const [harrier, marten] = setup.ships;
  /** The Marten allocates, so many hexes astern of the Harrier and facing it. */
  function mayDo(range, allocation, facing = 'A') {
    const ships = [
      { ...harrier, at: '2020' },
      { ...marten, at: `20${20 + range}`, facing },
    ];
    const battle = start({ ships });
    expect(battle.send('allocate', { ship: 'marten', ...allocation }).status).toBe('done');
    return standingOf(battle.side('red').state).mayAct.find(({ ship }) => ship === 'marten').may;
  }
  const overload = { arm: { tube: 'overload' } };

  test('it leaves out a second speed, and weapons that are not armed', () => {
    expect(mayDo(8, { speed: 24 })).toEqual(['fire fang', 'steer']);
  });

  test('it leaves out weapons that, as loaded, neither reach nor bear on any enemy', () => {
    expect([mayDo(8, overload), mayDo(23, overload), mayDo(8, overload, 'D')]).toEqual([
      ['fire fang and tube', 'steer'],
      ['fire fang', 'steer'],
      ['steer'],
    ]);
  });
});

test('the list of orders offers low power, and no mode for what is loaded', () => {
  const [harrier, marten] = setup.ships;
  const battle = start({
    ships: [
      { ...harrier, at: '2020' },
      { ...marten, at: '2024' },
    ],
  });
  battle.send('allocate', { ship: 'marten', arm: { tube: 'overload' } });
  const listed = listOrders(battle.side('red'), { only: ['fire'] });
  expect(new Set(listed.map(({ data }) => data.mode))).toEqual(new Set([undefined, 'phaser-3']));
});

describe('a log of energy 1.0.0, saved in mid-turn with an overloaded photon and a finished R', () => {
  const text = readFileSync('tests/battles/corrected/energy-1.jsonl', 'utf8');
  const atOx = { ship: 'kite', target: 'ox' };

  test('verify names the correction', () => {
    expect(JSON.stringify(verify(text, { rules: builtInRules }))).toContain(
      'energy has been corrected since version 1.0.0, which played this: One hex at any speed',
    );
  });

  test('it goes on with the loads that it had', () => {
    const battle = loadBattle(text, { rules: builtInRules });
    battle.send('fire', { ...atOx, weapons: ['torp'] });
    battle.send('advance', {}, { rolls: { hit: [1] } });
    expect(battle.send('launch', { ...atOx, weapon: 'tube' }).status).toBe('done');
    const { kite, ox } = reportOf(battle.state).ships;
    expect([ox.shields[0], kite.batteries]).toEqual([60 - 16, 4]);
    expect(battle.save().startsWith(text)).toBe(true);
  });

  test('its R is lost if the turn ends first', () => {
    const battle = loadBattle(text, { rules: builtInRules });
    battle.send('advance', { impulses: 32 });
    expect(battle.send('launch', { ...atOx, weapon: 'tube' }).rule).toBe('energy');
  });
});

test('a hidden ship keeps its energy, and gives none of it away when it is revealed', () => {
  const [harrier, marten] = setup.ships;
  const battle = start({ rules: [energy, cloak], ships: [{ ...harrier, cloak: 'on' }, marten] });
  const [blue, red] = [battle.side('blue'), battle.side('red')];
  blue.send('allocate', { ship: 'harrier', speed: 30, ecm: 2 });
  battle.send('advance', { impulses: 2 });
  expect(red.save()).not.toContain('harrier');
  expect(blue.send('cloak', { ship: 'harrier', on: false }).status).toBe('done');
  const seen = [blue, red].map(({ state }) => reportOf(state).ships.harrier);
  expect(seen).toMatchObject(Array(2).fill({ speed: 30, ecm: 2 }));
  expect(seen.map(({ batteries }) => batteries)).toEqual([1, undefined]);
  expect(JSON.stringify(red.state.slices['energy-accounts'].at(-1))).toBe('{"id":"harrier"}');
});
