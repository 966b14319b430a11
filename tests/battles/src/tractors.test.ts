import { readFileSync } from 'node:fs';
import { reportOf } from 'enfilade/combat';
import { createBattle, loadBattle, openReplay, verify } from 'enfilade/engine';
import { listOrders } from 'enfilade/orders';
import { energy } from 'enfilade/rules/energy';
import { seekingWeapons } from 'enfilade/rules/seeking-weapons';
import { tractors } from 'enfilade/rules/tractors';
import { victory } from 'enfilade/rules/victory';
import { builtInRules } from 'enfilade/scenario';
import { given, selfPlay } from 'enfilade/testing';
import { cloak } from '../../../examples/homebrew/cloak.ts';
import { tractorBeam } from '../../../examples/homebrew/tractor-beam.ts';

const ship = {
  shields: [9, 9, 9, 9, 9, 9],
  systems: { bridge: 1, 'left-warp': 14, battery: 3, tractor: 2, 'excess-damage': 2 },
  weapons: [
    { id: 'gun', type: 'phaser-1' },
    { id: 'rack', type: 'drone-rack' },
  ],
};
const pair = (hound = {}, hare = hound) => [
  { ...ship, id: 'hound', side: 'blue', at: '1010', facing: 'D', ...hound },
  { ...ship, id: 'hare', side: 'red', at: '1012', facing: 'A', ...hare },
];
const atHare = { ship: 'hound', target: 'hare' };
const heldBy = ({ state }) => reportOf(state).ships.hare.heldBy;
const listed = (battle, order) =>
  listOrders(battle.side('blue'), { only: [order] }).map(({ data }) => data);

function onImpulse2(rules, ships) {
  const battle = createBattle({ rules, ships, seed: 's' });
  battle.send('advance', {});
  return battle;
}

test('a battle that does not use it logs and rolls the same', () => {
  function play(...more) {
    const battle = onImpulse2([energy, seekingWeapons, ...more], pair({ speed: 4 }));
    return [
      battle.send('launch', { ...atHare, weapon: 'rack' }),
      battle.send('fire', { ...atHare, weapons: ['gun'] }),
      battle.send('advance', { impulses: 40 }),
    ].map(({ events }) => events.map(({ type, data, causes }) => ({ type, data, causes })));
  }
  expect(play(tractors)).toEqual(play());
});

test('its orders and lines are listed', () => {
  const battle = createBattle({ rules: [tractors, energy], ships: pair(), seed: 's' });
  expect(listed(battle, 'allocate')).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ tractor: 3 }),
      expect.objectContaining({ negativeTractor: 2 }),
    ]),
  );
  battle.send('advance', {});
  expect([listed(battle, 'tractor'), listed(battle, 'release')]).toEqual([[atHare], []]);
  battle.send('tractor', atHare);
  expect([listed(battle, 'tractor'), listed(battle, 'release')]).toEqual([[], [atHare]]);
});

test('self-play finds no fault', () => {
  const rules = [tractors, energy, seekingWeapons, victory, cloak];
  const played = selfPlay(
    { rules, ships: pair({ speed: 4, cloak: 'off' }) },
    { seeds: 2, moves: 24 },
  );
  expect(played.some(({ battle }) => battle.save().includes('"tractor-tried"'))).toBe(true);
});

describe('with a cloak', () => {
  const start = (hound, hare) =>
    given({ rules: [tractors, cloak], ships: pair({ cloak: hound }, { cloak: hare }) }).after(
      'advance',
      {},
    );

  test('a try reveals the ship', () => {
    const { battle } = start('on', 'off').when('tractor', atHare, {}, { side: 'blue' });
    expect(reportOf(battle.side('red').state).ships.hound.at).toBe('1010');
    expect(heldBy(battle.side('red'))).toBe('hound');
  });

  test('1: a hidden ship cannot be held', () => {
    start('off', 'on')
      .when('tractor', atHare)
      .thenRefused('tractors', 'hare is hidden, and cannot be held until it is seen (tractors 4).');
  });

  test.each(['hound', 'hare'])('4: the link ends in every view when %s hides', (id) => {
    const { battle } = start('off', 'off')
      .after('tractor', atHare)
      .after('cloak', { ship: id, on: true })
      .when('cloak', { ship: id, on: false });
    expect([battle, battle.side('blue'), battle.side('red')].map(heldBy)).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });
});

test("a plugin's own `tractor` order is the one that is listed and carried out", () => {
  const battle = onImpulse2(
    [tractors, tractorBeam],
    pair({ tractorRange: 4, systems: { cargo: 1 } }),
  );
  expect(listed(battle, 'tractor')).toContainEqual(atHare);
  expect(battle.send('tractor', atHare).events.map(({ type }) => type)).toEqual(['seized']);
});

describe('a log that release 0.2.0 played with a homebrew `tractors` 1.0.0', () => {
  const text = readFileSync('tests/battles/plugins/tractors-1.jsonl', 'utf8');

  test('is not run by the built-in module', () => {
    const rules = builtInRules;
    expect(openReplay(text, { rules }).missing.map(({ id }) => id)).toEqual(['tractors']);
    expect(() => loadBattle(text, { rules })).toThrow('needs the plugin tractors, version 1.0.0');
    expect(() => verify(text, { rules })).toThrow('needs the plugin tractors, version 1.0.0');
  });

  test('goes on with its plugin', () => {
    const battle = loadBattle(text, {
      rules: [...builtInRules, { ...tractorBeam, id: 'tractors' }],
    });
    expect(battle.send('move', { ship: 'hare', to: '1015' })).toMatchObject({
      status: 'refused',
      message: "hound's tractor beam holds hare.",
    });
  });
});
