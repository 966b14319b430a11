import { lessenVolley, vesselOf } from 'enfilade/combat';
import { answer, defineRule } from 'enfilade/engine';
import { EnergyInHand } from 'enfilade/rules/energy';
import { seekingWeapons } from 'enfilade/rules/seeking-weapons';
import { impulse, ShieldsDown } from 'enfilade/rulesets/impulse';
import { reservePower, ReserveReinforced } from './index.ts';
import {
  armed,
  atKite,
  battle,
  bowAndCharge,
  kite,
  onBow,
  played,
  shipsIn,
  shipsWith,
  systems,
  withBow,
} from './reserve-power.fixture.ts';

const buying = (points) => ({ choices: { reinforce: [points] } });
const cargo = (points) => ({ chart: Array(points).fill(7) });
const braced = (own, more) => battle(own, more).after('brace', kite({ when: 'hit' }));
const beside = (hook) => ({
  rules: [
    reservePower,
    defineRule({ id: 'screen', version: '1.0.0', requires: [impulse], rules: () => [hook] }),
  ],
});

describe('1: reinforcing', () => {
  test('costs 1 a point on the shield struck, once for a whole volley', () => {
    // At range 4 a phaser-1 does 5 on a 1, and 2 on a 6.
    const then = battle()
      .after('fire', atKite(['fore', 'aft']))
      .when('advance', {}, { hit: [1, 6] }, buying(6))
      .thenEventsOf(ReserveReinforced, kite({ shield: 1, threat: 7, points: 6, cost: 6 }));
    expect(bowAndCharge(then)).toEqual([19, 0]);
  });

  test('costs 2 a point where the shield is down', () => {
    const then = battle(withBow(0)).when('damage', onBow(3), cargo(1), buying(2));
    expect(shipsIn(then.battle).kite).toMatchObject({ batteries: 2, lost: { cargo: 1 } });
  });

  test('costs 2 where another rule has dropped the shield', () => {
    const dropped = beside(answer(ShieldsDown, () => [1]));
    expect(bowAndCharge(braced({}, dropped).when('damage', onBow(4), cargo(1)))).toEqual([20, 0]);
  });

  test('is not against all-internal damage', () => {
    const then = braced().when('damage', { ...onBow(2), internal: true }, cargo(2));
    expect(bowAndCharge(then)).toEqual([20, 6]);
  });

  test('is not against enveloping damage', () => {
    const then = braced({}, { ships: shipsWith({}, armed({ bore: 'hellbore' })) })
      .after('fire', atKite(['bore']))
      .when('advance', {}, { hit: [2] });
    const [bow, charge] = bowAndCharge(then);
    expect([bow < 20, charge]).toEqual([true, 6]);
  });

  test('is not for a ship that cannot pay its upkeep', () => {
    const then = braced({ systems: { impulse: 3, battery: 6 } }).when('damage', onBow(2));
    expect(bowAndCharge(then)).toEqual([18, 6]);
  });

  test('is not for a ship that has surrendered', () => {
    const then = braced().after('surrender', kite()).when('damage', onBow(2));
    expect(bowAndCharge(then)).toEqual([18, 6]);
  });
});

describe('2: the choice', () => {
  const asking = (own) => battle(own, { ask: ['reinforce'] });
  const question = (options, words) => ({
    ...{ side: 'blue', purpose: 'reinforce', options, default: 0 },
    label: `the points that kite's batteries buy, at ${words}`,
  });

  test('goes as far as the charge can buy', () => {
    asking(withBow(0))
      .when('damage', onBow(9))
      .thenAsks(question([0, 1, 2, 3], '2 each, against 9 damage on shield 1 (it is down)'));
  });

  test('goes no further than the volley, less the reinforcement there to meet it', () => {
    asking()
      .after('allocate', kite({ reinforce: { 1: 3, 2: 5, general: 4 } }))
      .when('damage', onBow(7))
      .thenAsks(question([0, 1, 2], '1 each, against 2 damage on shield 1 (it has 20)'));
  });

  test('is not put where reinforcement stops it all', () => {
    const then = asking()
      .after('allocate', kite({ reinforce: { 1: 8 } }))
      .when('damage', onBow(7));
    expect(bowAndCharge(then)).toEqual([20, 6]);
  });

  test('counts only what other rules leave of the volley', () => {
    const screened = beside(lessenVolley(() => ({ by: 3, reason: 'a screen' })));
    expect(bowAndCharge(braced({}, screened).when('damage', onBow(5)))).toEqual([20, 4]);
  });

  test('spends the charge carried over against a seeker on impulse 1, and takes no defaults', () => {
    const ships = shipsWith({}, { at: '5050', ...armed({ rack: 'drone-rack' }) });
    const then = braced({}, { rules: [reservePower, seekingWeapons], ships })
      .after('advance', { impulses: 31 })
      .after('launch', { ship: 'ox', weapon: 'rack', target: 'kite' })
      .when('advance', {});
    const { state } = then.battle;
    expect(state.get(EnergyInHand, vesselOf(state, 'kite')).allocated).toBe(false);
    // Its warhead is 12.
    expect(bowAndCharge(then)).toEqual([14, 0]);
  });
});

describe('3: brace', () => {
  test.each([
    [{ when: 'never' }, 9, [11, 6]],
    [{ when: 'hit' }, 4, [20, 2]],
    [{ when: 'hit' }, 9, [17, 0]],
    [{ when: 'hit', keep: 2 }, 9, [15, 2]],
    [{ when: 'hit', keep: 1.5 }, 9, [15, 2]],
    [{ when: 'hit', keep: 7 }, 9, [11, 6]],
    [{ when: 'breach' }, 20, [0, 6]],
    [{ when: 'breach' }, 23, [0, 3]],
  ])('%j against %i leaves the shield and the charge at %j', (brace, amount, left) => {
    const then = battle().after('brace', kite(brace)).when('damage', onBow(amount));
    expect(bowAndCharge(then)).toEqual(left);
  });

  test('is never at setup', () => {
    expect(bowAndCharge(battle().when('damage', onBow(9)))).toEqual([11, 6]);
  });

  test('against a breach keeps its charge back too, and says so', () => {
    const then = battle()
      .after('brace', kite({ when: 'breach', keep: 4 }))
      .when('damage', onBow(23), cargo(1));
    const bought = then.events.find(ReserveReinforced.is);
    expect(then.battle.tell(bought).map(({ text }) => text)).toEqual([
      'kite spends 2 from its batteries to stop 2 of the 23 that would reach shield 1. It is braced against a breach, keeping 4 in its batteries.',
    ]);
    expect(bowAndCharge(then)).toEqual([0, 4]);
  });

  test('is among the causes of what it buys', () => {
    const battle = played([['brace', kite({ when: 'hit' })]]);
    const [order] = battle.entry(1).events;
    const { events } = battle.send('damage', onBow(2));
    expect(events.find(ReserveReinforced.is).causes).toContain(order.n);
  });

  test('stands across turns, until it is replaced', () => {
    const later = () => braced().after('advance', { impulses: 33 });
    expect(bowAndCharge(later().when('damage', onBow(2)))).toEqual([20, 4]);
    const replaced = later().after('brace', kite({ when: 'never' }));
    expect(bowAndCharge(replaced.when('damage', onBow(2)))).toEqual([18, 6]);
  });

  test('is only a default', () => {
    expect(bowAndCharge(braced().when('damage', onBow(4), {}, buying(1)))).toEqual([17, 5]);
  });

  test('takes no defaults, so the ship may still allocate', () => {
    const then = braced().when('allocate', kite({ speed: 5 }));
    expect(then.outcome.status).toBe('done');
  });

  test.each([
    ['brace', { when: 'hit' }],
    ['reserve', { phasers: 1 }],
  ])('%s is refused for a unit that energy does not bind', (order, fields) => {
    battle({ systems: { battery: systems.battery } })
      .when(order, kite(fields))
      .thenRefused(
        'reserve-power',
        'kite has no reserve power: that takes a size class of 1 to 5, and a warp, impulse or apr box as built. Leave the order out.',
      );
  });
});
