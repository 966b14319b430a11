import { createBattle, defineRule, veto } from 'enfilade/engine';
import { MayAttack, span } from './index.ts';
import { cannon, start } from './span.fixture.ts';

// Blue's otter has Rating 9, and red's heron and vole have 6 and 2.
const shot = (ship, target, weapons = ['top']) => ['fire', { ship, target, weapons }];
const pass = (ship) => ['pass', { ship }];

/** Plays `[side, order]` pairs, all but the last of which must be done, and gives the last outcome. */
function play(orders, changes, rules) {
  const battle = createBattle({ ...start(changes, rules), seed: 'count' });
  const outcomes = orders.map(([side, [order, data]]) => battle.sendRaw(order, data, { side }));
  expect(outcomes.slice(0, -1).filter(({ status }) => status !== 'done')).toEqual([]);
  return outcomes.at(-1);
}
const heronFires = ['red', shot('heron', 'otter')];
const harmless = { weapons: ['top', 'belly'].map((id) => ({ ...cannon, id, damage: 0 })) };

describe("span 13: a side's attack waits for another side's higher count", () => {
  test('the refusal names the vessel that holds it', () => {
    expect(play([heronFires])).toEqual({
      status: 'refused',
      rule: 'span',
      message:
        'heron would act at count 6, but otter of side blue holds count 9. Wait until it has fired all it can, or sends pass, defer or ready (span 13).',
    });
  });

  test("the referee's does not, and a count that has gone by is held no longer", () => {
    const orders = [
      [undefined, shot('heron', 'otter')],
      ['red', shot('heron', 'otter', ['belly'])],
    ];
    expect(play(orders, { heron: harmless }).status).toBe('done');
  });

  test('a side need not wait for its own vessels', () => {
    const orders = [
      ['blue', pass('otter')],
      ['red', shot('vole', 'otter')],
    ];
    expect(play(orders).status).toBe('done');
  });

  test.each([
    ['an equal Rating', { initiative: 6 }],
    ['a wreck', { hull: 0, side: 'blue' }],
    ['no weapons', { weapons: [] }],
    ['only destroyed weapons', { weapons: [{ ...cannon, id: 'top', destroyed: true }] }],
    ['no enemy in range', { weapons: [{ ...cannon, id: 'top', range: [1, 2, 2.9] }] }],
    ['no enemy in arc', { heading: 225, weapons: [{ ...cannon, id: 'top', mount: 'fixed' }] }],
  ])('%s holds nothing up', (_, otter) => {
    expect(play([['red', shot('heron', 'vole')]], { otter }).status).toBe('done');
  });

  test('nor does a vessel that a rule keeps from attacking', () => {
    const truce = defineRule({
      ...{ id: 'truce', version: '1', requires: [span] },
      rules: () => [veto(MayAttack, ({ firer }) => (firer.id === 'otter' ? 'No.' : undefined))],
    });
    expect(play([heronFires], {}, [truce]).status).toBe('done');
  });

  test.each([
    [['top'], 'refused'],
    [['top', 'belly'], 'done'],
  ])('after it has fired %j of two, the slower attack is %s', (weapons, status) => {
    const orders = [['blue', shot('otter', 'heron', weapons)], heronFires];
    expect(play(orders, { otter: harmless }).status).toBe(status);
  });

  test.each([
    [7, 'refused'],
    [6, 'done'],
  ])('after it passes and defers to %d, an attack at 6 is %s', (to, status) => {
    const orders = [
      ['blue', pass('otter')],
      ['blue', ['defer', { ship: 'otter', to }]],
      heronFires,
    ];
    expect(play(orders).status).toBe(status);
  });
});

describe("span 14: pass lets a vessel's count go by", () => {
  test("it cannot attack at that count, on the referee's order either", () => {
    const orders = [
      ['blue', pass('otter')],
      [undefined, shot('otter', 'heron')],
    ];
    expect(play(orders).message).toBe(
      'otter has passed at count 9. It can defer, or wait for the next Round (span 14).',
    );
  });

  test("a slow vessel's pass does not bring the count down", () => {
    const orders = [
      ['red', pass('vole')],
      ['blue', shot('otter', 'heron')],
    ];
    expect(play(orders).status).toBe('done');
  });

  test('it holds its Rating again in the next Round', () => {
    const orders = [['blue', pass('otter')], [undefined, ['end-round', {}]], heronFires];
    expect(play(orders).message).toContain('otter of side blue holds count 9');
  });

  test('a second pass is moot', () => {
    const once = ['blue', pass('otter')];
    expect(play([once, once]).status).toBe('moot');
  });
});
