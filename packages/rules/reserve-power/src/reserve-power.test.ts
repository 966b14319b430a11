import { SheetPanels, vesselOf } from 'enfilade/combat';
import { exportLog } from 'enfilade/engine';
import { listOrders } from 'enfilade/orders';
import { BatteriesGiveWarp, energy } from 'enfilade/rules/energy';
import { victory } from 'enfilade/rules/victory';
import { selfPlay } from 'enfilade/testing';
import { reservePower } from './index.ts';
import { atKite, atOx, kite, onBow, played, shipsWith } from './reserve-power.fixture.ts';

const brace = ['brace', kite({ when: 'hit', keep: 1 })];
const without = { rules: [energy] };

test('a battle that does not use it logs and rolls the same', () => {
  const eventsOf = (more) => {
    const battle = played([['fire', atKite('all')]], more);
    return [battle.send('advance', { impulses: 33 }), battle.send('damage', onBow(30))].flatMap(
      ({ events }) => events.map(({ type, data }) => ({ type, data })),
    );
  };
  expect(eventsOf()).toEqual(eventsOf(without));
});

test('with it, battery charge counts as warp in mid-turn, but never in allocate', () => {
  const giveWarp = ({ state }) => Boolean(state.get(BatteriesGiveWarp, vesselOf(state, 'kite')));
  expect([giveWarp(played([])), giveWarp(played([], without))]).toEqual([true, false]);
  // 19 hexes in warp, and 2 for the photon, are past 20 warp boxes.
  const allocation = kite({ speed: 20, arm: { torp: 'standard' } });
  expect(
    played([], { ships: shipsWith({ speed: 20 }) }).send('allocate', allocation),
  ).toMatchObject({ status: 'refused', message: expect.stringContaining('needs 21 in warp') });
});

describe('another side', () => {
  const seenByRed = ({ log }) => exportLog(log, 'red').text();

  test('sees nothing of brace or reserve', () => {
    const orders = [brace, ['reserve', kite({ overload: ['gun'] })]];
    const advance = ['advance', { impulses: 2 }];
    expect(seenByRed(played([...orders, advance]))).toBe(seenByRed(played([advance])));
  });

  test.each([
    ['damage', ['damage', onBow(5)], []],
    ['fire', ['advance', {}], [['fire', atKite(['fore', 'aft'])]]],
  ])('sees the points of %s that are stopped, as for any reinforcement', (_, hit, before) => {
    const allocated = played([['allocate', kite({ reinforce: { 1: 2 } })], ...before, hit]);
    const chosen = played([...before, [...hit, { choices: { reinforce: [2] } }]]);
    expect(seenByRed(chosen)).toContain('"reason":"reinforcement"');
    expect(seenByRed(chosen)).toBe(seenByRed(allocated));
  });

  test('sees that a question waits, and never its options', () => {
    const battle = played([], { ask: ['reinforce'] });
    expect(battle.send('damage', onBow(9)).status).toBe('needs-choice');
    const options = '"options":[0,1,2,3,4,5,6]';
    expect(exportLog(battle.log, 'blue').text()).toContain(options);
    expect(seenByRed(battle)).not.toContain(options);
  });

  test('is shown the brace on the sheet only once it is given the ship', () => {
    const panelOf = (battle, side) => {
      const { state } = battle.side(side);
      const panels = state.get(SheetPanels, vesselOf(state, 'kite'));
      return panels.find(({ title }) => title === 'Reserve power')?.lines[0].value;
    };
    const words = 'any hit, keeping 1 in its batteries';
    const battle = played([brace]);
    expect([panelOf(battle, 'blue'), panelOf(battle, 'red')]).toEqual([words, undefined]);
    battle.send('set', kite({ side: 'red' }));
    expect([panelOf(battle, 'blue'), panelOf(battle, 'red')]).toEqual([undefined, words]);
  });
});

test('the list of orders offers what the charge can pay for', () => {
  const listed = (battle, order) =>
    listOrders(battle.side('blue'), { only: [order] }).map(({ data: { ship, ...rest } }) => rest);
  const battle = played([
    ['fire', atOx(['fore', 'aft'])],
    ['advance', {}],
  ]);
  const offered = listed(battle, 'reserve');
  expect(offered).toEqual(
    expect.arrayContaining([
      { overload: ['torp', 'gun'] },
      { overload: ['torp'], phasers: 2 },
      { overload: ['gun'] },
      { phasers: 2 },
    ]),
  );
  expect(listed(battle, 'brace')).toEqual(
    expect.arrayContaining([{ when: 'breach' }, { when: 'hit', keep: 3 }, { when: 'never' }]),
  );
});

test('random play never sticks, leaks or fails to verify', () => {
  selfPlay(
    { rules: [reservePower, victory], ships: shipsWith(), ask: ['reinforce'] },
    { seeds: 2, moves: 30 },
  );
});
