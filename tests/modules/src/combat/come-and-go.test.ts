import {
  AddVessel,
  defineShipState,
  expectedVessels,
  IsExpendable,
  Pursuers,
  reportOf,
  shipName,
  Ships,
  survivorsOf,
  VesselArrived,
  Vessels,
  VesselSurrendered,
  waitingFor,
} from 'enfilade/combat';
import { answer, defineOrder, defineRule, defineState, handle, verify } from 'enfilade/engine';
import { debris, debrisIn } from 'enfilade/rules/debris';
import { victory } from 'enfilade/rules/victory';
import * as z from 'zod';
import { decoys } from '../../../../examples/homebrew/decoys.ts';
import { games, impulseGame, play, shot, spanGame } from './fleets.fixture.ts';

const shipsOf = (battle) => reportOf(battle.state).ships;
const failure = ({ status, rule }) => [status, rule];
const plugin = (defines, rules = []) =>
  defineRule({ id: 'mine', version: '1.0.0', needs: ['ruleset'], defines, rules: () => rules });
const Launch = defineOrder('launch', {
  schema: z.strictObject({ ship: shipName }),
  units: ({ ship }) => [ship],
});
const launching = (output) => plugin([Launch], [handle(Launch, output)]);

describe.each(games)('under $name', ({ start, ship, turn, rule }) => {
  test('combat 2: an added ship fights, and its id is never used again', () => {
    const battle = start();
    play(battle, ['add', ship('late', 'red', 2)], ['fire', shot('late', 'hound')], turn);
    expect(shipsOf(battle).late.side).toBe('red');
    play(battle, ['remove', { ship: 'late' }]);
    expect(failure(battle.sendRaw('add', ship('late', 'red', 2)))).toEqual(['refused', 'combat']);
    expect(battle.side('red').sendRaw('add', ship('more', 'red', 2)).status).toBe('refused');
    expect(verify(battle.save(), { rules: [rule] }).difference).toBeUndefined();
  });

  test('combat 2: a module brings in a ship, and is named if it is miswritten', () => {
    const launch = (output) => {
      const battle = start({ rules: [launching(() => output)] });
      return [battle.sendRaw('launch', { ship: 'hare' }), battle];
    };
    const [, battle] = launch(AddVessel({ vessel: ship('chick', 'red', 4) }));
    expect(Object.keys(shipsOf(battle.side('blue')))).toEqual(['hound', 'hare', 'chick']);
    const [bad] = launch(AddVessel({ vessel: ship('chick', 'red', 4, { at: null }) }));
    const [raw] = launch(VesselArrived({ vessel: ship('chick', 'red', 4) }));
    expect([bad, raw].map(failure)).toEqual(Array(2).fill(['fault', 'mine']));
  });

  test('combat 3: a ship enters as its turn begins, and until then only its side knows of it', () => {
    const battle = start({ others: [ship('relief', 'red', 6, { arrives: 3 })] });
    play(battle, ['add', ship('reserve', 'red', 7, { arrives: 3 })], turn);
    expect(Object.keys(shipsOf(battle))).toEqual(['hound', 'hare']);
    expect(expectedVessels(battle.side('red').state)).toHaveLength(2);
    expect(battle.side('blue').save()).not.toMatch(/relief|reserve/);

    const outcomes = [
      battle.sendRaw('fire', shot('hound', 'relief')),
      battle.side('red').sendRaw('fire', shot('relief', 'hound')),
      battle.sendRaw('add', ship('relief', 'blue', 1)),
    ];
    expect(outcomes.map(failure)).toEqual(Array(3).fill(['refused', 'combat']));
    expect(battle.side('blue').sendRaw('fire', shot('hound', 'relief'))).toEqual(
      start().side('blue').sendRaw('fire', shot('hound', 'relief')),
    );

    play(battle, turn);
    expect(Object.keys(shipsOf(battle))).toEqual(['hound', 'hare', 'relief', 'reserve']);
    expect(shipsOf(battle.side('blue'))).toEqual(shipsOf(battle));
  });

  test("combat 4: a ship withdraws only from beyond every fighting enemy's weapons left", () => {
    const withdraw = (far, ...orders) => {
      const battle = start({ far });
      if (orders.length) play(battle, ...orders);
      return failure(battle.side('red').sendRaw('withdraw', { ship: 'hare' }));
    };
    const [done, refused] = [
      ['done', undefined],
      ['refused', 'combat'],
    ];
    expect([withdraw(8), withdraw(9)]).toEqual([refused, done]);
    expect(withdraw(8, ['fire', shot('hound', 'hare')])).toEqual(refused);
    expect(withdraw(8, ['surrender', { ship: 'hound' }])).toEqual(done);
    expect(withdraw(8, ['set', { ship: 'hound', weapon: 'gun', destroyed: true }])).toEqual(done);
  });

  test('combat 4 (C7.22): no ship withdraws from a pursuer that could still arrive', () => {
    const withdraw = (couldArrive) => {
      const hounding = plugin([], [answer(Pursuers, () => [{ id: 'eel', couldArrive }])]);
      return start({ far: 9, rules: [hounding] }).sendRaw('withdraw', { ship: 'hare' });
    };
    expect(withdraw(false).status).toBe('done');
    expect(failure(withdraw(true))).toEqual(['refused', 'combat']);
    expect(withdraw(true).message).toMatch(/^eel is after hare, and could still arrive/);
  });

  test('combat 4: orders by a withdrawn ship or at it are moot, but for set', () => {
    const battle = start();
    play(battle, ['remove', { ship: 'hare' }], ['set', { ship: 'hare', notes: 'Went home.' }]);
    expect(shipsOf(battle).hare).toMatchObject({ withdrawn: true, destroyed: false });
    const outcomes = [
      battle.sendRaw('fire', shot('hound', 'hare')),
      battle.sendRaw('fire', shot('hare', 'hound')),
      ...['withdraw', 'remove', 'surrender'].map((name) => battle.sendRaw(name, { ship: 'hare' })),
    ];
    expect(outcomes.map(({ message }) => message)).toEqual(Array(5).fill('hare has withdrawn.'));
    play(battle, ['set', { ship: 'hound', destroyed: true }]);
    expect(battle.sendRaw('remove', { ship: 'hound' }).status).toBe('moot');
  });

  test('combat 5: a prize changes sides, does not fire, and can be fired at', () => {
    const battle = start();
    expect(battle.sendRaw('surrender', { ship: 'hare', to: 'bleu' }).status).toBe('invalid');
    play(battle, ['surrender', { ship: 'hare', to: 'blue' }], ['fire', shot('hound', 'hare')]);
    expect(shipsOf(battle).hare).toMatchObject({ surrendered: true, side: 'blue' });
    expect(battle.sendRaw('fire', shot('hare', 'hound')).message).toBe('hare has surrendered.');
  });

  test('a state that is built from the setup is named at an arrival that it would miss', () => {
    const add = (state, more) => start({ rules: [plugin([state])] }).sendRaw('add', more);
    const late = ship('late', 'red', 2);
    const built = (initial) => defineState('tally', { initial, reducers: () => [] });
    const reds = built((setup) => Ships.of(setup).ships.filter(({ side }) => side === 'red'));
    expect(add(reds, late)).toEqual({
      status: 'fault',
      rule: 'mine',
      message:
        'mine builds its state "tally" from the setup\'s ships, and so would miss late. Define that state with defineShipState, or give it a reducer for "vessel-arrived".',
    });
    const fine = [
      add(reds, ship('late', 'blue', 2)),
      add(
        built((setup) => ({ first: Ships.of(setup).ships[0].id })),
        late,
      ),
      add(defineShipState('tally', { initial: () => ({ kills: 0 }), reducers: () => [] }), late),
    ];
    expect(fine.map(({ status }) => status)).toEqual(['done', 'done', 'done']);
  });
});

test.each([
  [spanGame, { kind: 'station' }, 'is a station'],
  [spanGame, { immobile: true }, 'is immobile'],
  [impulseGame, { sizeClass: 1 }, 'is of size class 1'],
])('combat 4: a ship that cannot move cannot withdraw (%#)', ({ start }, hare, why) => {
  expect(start({ far: 9, hare }).sendRaw('withdraw', { ship: 'hare' })).toEqual({
    status: 'refused',
    rule: 'combat',
    message: `hare ${why}, and so cannot withdraw (combat 4).`,
  });
});

test('combat 4: under impulse lost engines hold a ship, and a seeking weapon does not', () => {
  const battle = impulseGame.start({ hound: { weapons: [{ id: 'gun', type: 'plasma' }] } });
  expect(battle.rehearse('withdraw', { ship: 'hare' }).status).toBe('allowed');
  play(battle, ['set', { ship: 'hare', systems: { impulse: 0 } }]);
  expect(battle.sendRaw('withdraw', { ship: 'hare' }).message).toMatch(/has no engines left/);
});

describe('combat 4 (C7.21): under impulse, from a phaser that reaches it', () => {
  const hound = { weapons: [{ id: 'gun', type: 'phaser-1' }] };
  const near = (more) => [impulseGame.ship('pup', 'blue', 50, { weapons: [], ...more })];

  test.each([
    ['50 hexes are too few', 50, [], 'refused'],
    ['51 are enough', 51, [], 'done'],
    ['but not with any enemy nearer', 51, near({}), 'refused'],
    ['and a seeker is no enemy', 51, near({ sizeClass: 7, hull: 4 }), 'done'],
  ])('%s', (_, far, others, status) => {
    const battle = impulseGame.start({ far, hound, others });
    expect(battle.side('red').sendRaw('withdraw', { ship: 'hare' }).status).toBe(status);
  });
});

describe.each(games)('ammunition under $name', ({ start, ship }) => {
  const buoys = plugin([], [answer(IsExpendable, ({ id }) => id === 'buoy' || undefined)]);
  const withBuoy = (...rules) => {
    const battle = start({ rules });
    play(battle, ['add', ship('buoy', 'green', 2)]);
    return battle;
  };

  test('clock 3: no side is waited for on its account', () => {
    expect(waitingFor(withBuoy())).toContain('green');
    expect(waitingFor(withBuoy(buoys)).sort()).toEqual(['blue', 'red']);
  });

  test('victory 1: it keeps no side in the battle', () => {
    const winner = (battle) => {
      play(battle, ['remove', { ship: 'hare' }]);
      return reportOf(battle.state).outcome?.winner;
    };
    expect(winner(withBuoy(victory))).toBeUndefined();
    expect(winner(withBuoy(victory, buoys))).toBe('blue');
  });
});

test('combat 9: size class 7 is ammunition, and no survivor, even if nothing launched it', () => {
  const others = [impulseGame.ship('dart', 'blue', 3, { sizeClass: 7, hull: 4 })];
  const survivors = survivorsOf(impulseGame.start({ others }).state);
  expect(survivors.map(({ id }) => id).sort()).toEqual(['hare', 'hound']);
});

test('combat 9: a survivor has the Rating last given, whatever it deferred to', () => {
  const battle = spanGame.start();
  const ratings = () => survivorsOf(battle.state).map(({ initiative }) => initiative);
  play(battle, ['defer', { ship: 'hare', to: 3 }], ['defer', { ship: 'hare', to: 2 }]);
  expect(ratings()).toEqual([5, 5]);
  play(battle, ['set', { ship: 'hare', initiative: 8 }]);
  expect(ratings()).toEqual([5, 8]);
  play(battle, ['defer', { ship: 'hare', to: 1 }], ['set', { ship: 'hare', armor: 1 }]);
  expect(ratings()).toEqual([5, 8]);
});

test.each([
  [spanGame, { heading: 90, move: 2 }],
  [impulseGame, { facing: 'C' }],
])('combat 9: a survivor keeps its place, and not its course (%#)', ({ start, ship }, course) => {
  const late = ship('late', 'red', 4, { ...course, arrives: 3 });
  const [, hare, unarrived] = survivorsOf(start({ hare: course, others: [late] }).state);
  const [, plain] = survivorsOf(start().state);
  expect([hare, unarrived]).toEqual([plain, { ...plain, id: 'late' }]);
  expect(hare).toHaveProperty('at');
});

test('combat 4 and 5: under span neither moves, and only the one that stays meets debris', () => {
  const others = [spanGame.ship('stoat', 'red', 4, { move: 3 })];
  const battle = spanGame.start({ hare: { move: 3 }, others, rules: [debris, decoys] });
  const field = { id: 'ice', at: [0, 2], move: 2 };
  play(battle, ['remove', { ship: 'hare' }], ['surrender', { ship: 'stoat' }]);
  const events = play(battle, ['place-debris', field], ['end-round']);
  const { hare, stoat } = shipsOf(battle);
  expect([hare.at, stoat.at, stoat.move]).toEqual([[0, 4], [0, 4], 0]);
  const met = events.filter(({ type }) => type === 'debris-entered');
  expect(met.map(({ data }) => data.ship)).toEqual(['stoat']);
  expect(debrisIn(battle.state).map(({ id }) => id)).toEqual(['ice']);
  expect(battle.sendRaw('launch-decoy', { ship: 'stoat' }).status).toBe('moot');
  expect(battle.sendRaw('add', spanGame.ship('ice', 'red', 9)).rule).toBe('debris');
  play(battle, ['damage', { ship: 'stoat', amount: 4 }]);
  expect(shipsOf(battle).stoat.hull).toBe(26);
});

test("combat 5: a surrendered ship's pilot still evades, and it holds no count", () => {
  const battle = spanGame.start({ hare: { piloting: 12, initiative: 9 } });
  play(battle, ['surrender', { ship: 'hare' }]);
  const events = play(battle.side('blue'), ['fire', shot('hound', 'hare')]);
  expect(events.map(({ type }) => type)).toContain('piloting-tested');
});

test.each([
  ['remove', 'hare'],
  ['remove', 'hound'],
  ['surrender', 'hound'],
])('impulse 2: after %s of %s, sealed fire is dropped unspent and a run ends', (order, ship) => {
  const weapons = [
    { id: 'gun', type: 'photon' },
    { id: 'wave', type: 'ppd' },
  ];
  const battle = impulseGame.start({ hound: { weapons }, far: 5 });
  play(battle, ['fire', { ...shot('hound', 'hare'), weapons: ['wave'] }], ['advance']);
  const events = play(battle, ['fire', shot('hound', 'hare')], [order, { ship }], ['advance']);
  expect(events.map(({ type }) => type)).toEqual([
    'orders-opened',
    'run-ended',
    'fire-held',
    'impulse-ended',
  ]);
});

test('impulse 2: sealed fire at a ship that has since surrendered is rolled', () => {
  const battle = impulseGame.start({
    rules: [launching(({ ship }) => VesselSurrendered({ ship }))],
  });
  play(battle, ['fire', shot('hound', 'hare')], ['launch', { ship: 'hare' }]);
  play(battle, ['advance', {}, { rolls: { hit: [1] } }]);
  expect(battle.state.read(Vessels)[1].shields[0]).toBe(30 - 8);
});
