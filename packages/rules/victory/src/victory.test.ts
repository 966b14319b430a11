import {
  combat,
  hideOnEntry,
  MomentBeginning,
  Pursuers,
  reportOf,
  Vessels,
  VesselWithdrawn,
  VictoryProgress,
  waitingFor,
} from 'enfilade/combat';
import {
  answer,
  createBattle,
  defineRule,
  during,
  exportLog,
  loadBattle,
  verify,
} from 'enfilade/engine';
import { impulse } from 'enfilade/rulesets/impulse';
import { span } from 'enfilade/rulesets/span';
import { victory } from './victory.ts';

const gun = { id: 'gun', type: 'laser', mount: 'turret', damage: 5, range: [4, 6, 8] };
const vessel = { gunnery: 16, hull: 30, weapons: [gun] };
const wren = { id: 'wren', side: 'blue', at: [0, 0], initiative: 9, ...vessel };
const skua = { id: 'skua', side: 'red', at: [0, 4], initiative: 5, ...vessel };
const tern = { ...skua, id: 'tern', at: [0, 40] };

const start = (options = {}, ships: object[] = [wren, skua], ruleset: object = span) =>
  createBattle({ rules: [ruleset, victory.with(options)], ships, seed: 'reef' } as never);
const outcomeOf = ({ state }) => reportOf(state).outcome;
const winnerOf = (battle) => outcomeOf(battle)?.winner;
function play(battle, order, data = {}, options = {}) {
  const outcome = battle.sendRaw(order, data, options);
  expect(outcome).toMatchObject({ status: 'done' });
  return outcome.events.map(({ type }) => type);
}
const sink = (battle, ship) => play(battle, 'damage', { ship, amount: 30 });

const phaser = { id: 'nose', type: 'phaser-1' };
const hulk = { systems: { bridge: 1, 'forward-hull': 4, 'excess-damage': 2 }, weapons: [phaser] };
const anvil = { id: 'anvil', side: 'blue', at: '1010', ...hulk };
const ember = { id: 'ember', side: 'red', at: '1014', ...hulk };
const boat = { id: 'boat', side: 'red', at: '1011', sizeClass: 6, hull: 4 };

const withHook = (hook, ships, options = {}) => {
  const rule = defineRule({ id: 'mine', version: '1', requires: [combat], rules: () => [hook] });
  return createBattle({ rules: [impulse, victory.with(options), rule], ships } as never);
};
/** A seeker, which could never arrive, is after anvil for as long as it lasts. */
const hunted = (options) =>
  withHook(
    answer(Pursuers, ({ id }, { read }) =>
      id === 'anvil' && !read(Vessels)[2].withdrawn ? [{ id: 'boat', couldArrive: false }] : [],
    ),
    [anvil, ember, { ...boat, sizeClass: 7 }],
    options,
  );

describe('1: the last side left', () => {
  test('wins, once the other has no ship fighting', () => {
    const battle = start({}, [wren, skua, tern]);
    sink(battle, 'skua');
    expect(outcomeOf(battle)).toBeUndefined();
    play(battle, 'surrender', { ship: 'tern' });
    expect(outcomeOf(battle)).toEqual({
      winner: 'blue',
      reason: 'no other side has a ship left fighting.',
    });
    expect(verify(battle.save(), { rules: [span, victory] }).status).toBe('verified');
  });

  test('a ship that is still to arrive keeps its side in', () => {
    const battle = start({}, [wren, skua, { ...tern, arrives: 4 }]);
    sink(battle, 'skua');
    expect(outcomeOf(battle)).toBeUndefined();
  });

  test('a shuttle does not, and with no side left it is a draw', () => {
    const battle = start({}, [anvil, ember, boat], impulse);
    play(battle, 'set', { ship: 'anvil', destroyed: true });
    play(battle, 'set', { ship: 'ember', destroyed: true });
    expect(winnerOf(battle)).toBeNull();
  });

  test('C7.53: it wins only once nothing is after it, and is waited for until then', () => {
    const battle = hunted({});
    play(battle, 'surrender', { ship: 'ember' });
    play(battle, 'advance');
    expect([outcomeOf(battle), waitingFor(battle)]).toEqual([undefined, ['blue']]);
    play(battle, 'remove', { ship: 'boat' });
    play(battle, 'ready', {}, { side: 'blue' });
    expect(winnerOf(battle)).toBe('blue');
  });
});

describe('2: goals', () => {
  test('all of them must hold', () => {
    const goals = { blue: [{ destroy: 'skua' }, { escape: 'wren' }] };
    const battle = start({ goals }, [wren, skua, tern]);
    sink(battle, 'skua');
    expect(outcomeOf(battle)).toBeUndefined();
    play(battle, 'withdraw', { ship: 'wren' });
    expect(outcomeOf(battle)).toEqual({
      winner: 'blue',
      reason: 'skua is destroyed and wren has escaped.',
    });
  });

  test.each([
    ['set', { immobile: true }, 'blue'],
    ['surrender', {}, 'blue'],
    ['set', { immobile: true, hull: 0 }, undefined],
  ])('disable, after %s %j', (order, fields, winner) => {
    const battle = start({ goals: { blue: [{ disable: 'skua' }] } }, [wren, skua, tern]);
    play(battle, order, { ship: 'skua', ...fields });
    expect(winnerOf(battle)).toBe(winner);
  });

  test.each([{ bridge: 0 }, { 'left-warp': 0 }])('disable, with no boxes of %j', (lost) => {
    const systems = { ...hulk.systems, 'left-warp': 1 };
    const goals = { blue: [{ disable: 'ember' }] };
    const battle = start({ goals }, [anvil, { ...ember, systems }], impulse);
    play(battle, 'advance');
    expect(outcomeOf(battle)).toBeUndefined();
    play(battle, 'set', { ship: 'ember', systems: lost });
    play(battle, 'advance');
    expect(winnerOf(battle)).toBe('blue');
  });

  test('two sides at once draw', () => {
    const battle = start({ goals: { blue: [{ destroy: 'skua' }], red: [{ destroy: 'skua' }] } });
    sink(battle, 'skua');
    expect(winnerOf(battle)).toBeNull();
  });

  test('one that names no ship or no side stops the load', () => {
    expect(() => start({ goals: { blue: [{ destroy: 'skau' }] } })).toThrow(
      /goals\.blue\[0\]\.destroy: There is no ship "skau"\. Did you mean "skua"/,
    );
    expect(() => start({ goals: { bleu: [{ destroy: 'skua' }] } })).toThrow(/no side "bleu"/);
    const late = [wren, { ...skua, arrives: 2 }];
    expect(outcomeOf(start({ goals: { blue: [{ destroy: 'skua' }] } }, late))).toBeUndefined();
  });
});

describe('3: time', () => {
  test('a draw when that Round ends, and nobody arrives after it', () => {
    const battle = start({ turns: 2 }, [wren, skua, { ...tern, arrives: 3 }]);
    play(battle, 'end-round');
    expect(play(battle, 'end-round')).toEqual(['vessels-moved', 'turn-ended', 'battle-ended']);
    expect(outcomeOf(battle)).toEqual({ winner: null, reason: 'time is up.' });
  });

  test('the last side left wins then, whatever is after it', () => {
    const battle = hunted({ turns: 1 });
    play(battle, 'surrender', { ship: 'ember' });
    play(battle, 'advance', { impulses: 31 });
    expect(outcomeOf(battle)).toBeUndefined();
    play(battle, 'advance');
    expect(winnerOf(battle)).toBe('blue');
  });

  test("the last impulse's fire is judged together with the end of time", () => {
    const goals = { blue: [{ destroy: 'boat' }], red: [{ survive: 'ember' }] };
    const battle = start({ turns: 1, goals }, [anvil, ember, boat], impulse);
    play(battle, 'advance', { impulses: 31 });
    play(battle, 'fire', { ship: 'anvil', target: 'boat', weapons: 'all' });
    play(battle, 'advance', { impulses: 9 }, { rolls: { hit: [1] } });
    expect(outcomeOf(battle)).toEqual({
      winner: null,
      reason: 'blue and red have met their goals at once.',
    });
  });
});

test('4: under impulse it waits for the fire, and an advance stops there', () => {
  const battle = start({}, [anvil, ember], impulse);
  play(battle, 'set', { ship: 'ember', destroyed: true });
  expect(outcomeOf(battle)).toBeUndefined();
  expect(play(battle, 'advance', { impulses: 5 })).toEqual(['battle-ended']);
});

describe('4: under impulse it is also judged', () => {
  const fire = (battle) =>
    play(battle, 'fire', { ship: 'anvil', target: 'ember', weapons: 'all' }, { side: 'blue' });
  const far = { ...ember, at: '1070' };

  test('after all that begins an impulse', () => {
    const ships = [anvil, ember];
    const leaving = during(MomentBeginning, () => VesselWithdrawn({ ship: 'ember' }));
    const events = play(withHook(leaving, ships), 'advance', { impulses: 5 });
    expect(events).toEqual(['impulse-ended', 'vessel-withdrawn', 'battle-ended']);
  });

  test.each(['surrender', 'withdraw', 'remove'])('at once when %s beats a side', (order) => {
    const battle = start({}, [anvil, far], impulse);
    play(battle, 'ready', {}, { side: 'blue' });
    expect(play(battle, order, { ship: 'ember' }).slice(1)).toEqual(['battle-ended']);
    expect(winnerOf(battle)).toBe('blue');
  });

  test('but not when that beats no side', () => {
    const goals = { red: [{ escape: 'ember' }] };
    const battle = start({ goals }, [anvil, far, { ...ember, id: 'ash' }], impulse);
    play(battle, 'withdraw', { ship: 'ember' });
    expect(outcomeOf(battle)).toBeUndefined();
  });

  test('nor while fire is sealed, which still lands', () => {
    const battle = start({}, [anvil, ember], impulse);
    fire(battle);
    play(battle, 'surrender', { ship: 'ember' }, { side: 'red' });
    expect([outcomeOf(battle), waitingFor(battle)]).toEqual([undefined, ['blue']]);
    expect(play(battle, 'advance', {}, { rolls: { hit: [6] } })).toContain('shot-judged');
    expect(winnerOf(battle)).toBe('blue');
  });

  test('whenever every side is beaten, sealed fire or not', () => {
    const goals = { blue: [{ escape: 'anvil' }], red: [{ escape: 'ember' }] };
    const battle = start({ goals }, [anvil, far], impulse);
    fire(battle);
    play(battle, 'withdraw', { ship: 'anvil' }, { side: 'blue' });
    play(battle, 'withdraw', { ship: 'ember' }, { side: 'red' });
    expect(outcomeOf(battle)).toEqual({
      winner: null,
      reason: 'blue and red have met their goals at once.',
    });
  });
});

test('5: later orders are moot but for set and repair, and only an undo reopens it', () => {
  const battle = start();
  play(battle, 'damage', { ship: 'wren', amount: 3 });
  play(battle, 'ready', { side: 'blue' });
  sink(battle, 'skua');
  expect(waitingFor(battle)).toEqual([]);
  expect(battle.sendRaw('end-round').status).toBe('moot');
  expect(battle.side('blue').sendRaw('pass', { ship: 'wren' }).status).toBe('moot');
  play(battle, 'repair', { ship: 'wren', hull: 3 });
  play(battle, 'set', { ship: 'skua', hull: 9 });
  expect(winnerOf(battle)).toBe('blue');
  for (let undone = 0; undone < 3; undone++) battle.undo();
  expect(outcomeOf(battle)).toBeUndefined();
});

test('a fork adds it, with a goal that names a ship added since the setup', () => {
  const battle = createBattle({ rules: [span], ships: [wren, skua] } as never);
  play(battle, 'add', tern);
  const aimedAt = (ship) => ({ rules: [victory.with({ goals: { blue: [{ destroy: ship }] } })] });
  expect(() => battle.fork(aimedAt('nobody'))).toThrow(/no ship "nobody"/);
  const fork = battle.fork(aimedAt('tern'));
  sink(fork, 'tern');
  expect(winnerOf(fork)).toBe('blue');
});

test('a view declares no win that an unseen ship could forbid', () => {
  const view = exportLog(start({}, [wren, skua, { ...tern, arrives: 4 }]).log, 'blue');
  const whatIf = loadBattle(view, { rules: [span, victory], standInSeed: 'any' });
  sink(whatIf, 'skua');
  expect(outcomeOf(whatIf)).toBeUndefined();
});

test('a secret order that ends the battle ends it for all to see, and stays secret', () => {
  const lurking = defineRule({
    ...{ id: 'lurking', version: '1', requires: [combat], rules: () => [] },
    defines: [hideOnEntry('lurks', ({ id }) => id === 'tern')],
  });
  const rules = [span, lurking, victory.with({ goals: { red: [{ escape: 'tern' }] } })];
  const battle = createBattle({ rules, ships: [wren, skua, tern] } as never);
  play(battle, 'withdraw', { ship: 'tern' }, { side: 'red' });
  const blue = battle.side('blue');
  expect(outcomeOf(blue)).toEqual({ winner: 'red', reason: 'it has met its goals.' });
  expect(blue.entry(1)).toMatchObject({ order: 'secret', events: [{ type: 'battle-ended' }] });
  expect(verify(battle.save(), { rules }).status).toBe('verified');
});

test('progress is a number for each goal, and for the enemy', () => {
  const battle = start({ goals: { blue: [{ destroy: 'skua' }] } }, [wren, skua, tern]);
  play(battle, 'damage', { ship: 'skua', amount: 15 });
  sink(battle, 'tern');
  // Half its strength, at 0.9.
  expect(battle.state.get(VictoryProgress, undefined)).toEqual([
    {
      side: 'blue',
      goals: [{ goal: 'destroy skua', ship: 'skua', progress: 0.45 }],
      enemyBeaten: 0.725,
    },
    { side: 'red', goals: [], enemyBeaten: 0 },
  ]);
});
