import { DamageDealt, vesselOf } from 'enfilade/combat';
import { isOddsError, odds, startOdds } from './index.ts';
import { fire, homebrew, order, spanBattle, thrownBy } from './odds.fixture.ts';

const exact = (p) => ({ p, low: p, high: p });
const act = order('act');
const hurt = (amount) => DamageDealt({ ship: 'moth', amount });
/** Of 144 throws, 45 show 10 or less, and those kill a hull of 12. */
const KILLS = 45 / 144;

describe.each([
  ['walked', {}],
  ['sampled', { sampled: true, trials: 300 }],
])('when the dice are %s', (_, options) => {
  const errorOf = (battle, orders, more = {}) => {
    const error = thrownBy(() => odds(battle, orders, { ...options, ...more }));
    if (!isOddsError(error)) throw error;
    return { order: error.order, vs: error.vs, ...error.failure };
  };
  const live = (battle, orders) =>
    orders.map(({ order, data, rolls }) => battle.sendRaw(order, data, { rolls })).at(-1);

  test.each([
    ['is refused in every trial', [fire('a'), fire('a')]],
    ['names no such weapon', [fire('a'), fire('z')]],
    ['does not parse', [fire('a'), order('fire', {})]],
    ['scripts a total that the dice cannot show', [fire('a'), fire('bc', { gunnery: [20, 25] })]],
    ['has a total left over in every trial', [fire('a'), fire('b', { gunnery: [20, 9] })]],
    ['scripts a roll that nothing makes', [fire('a'), fire('b', { gunery: [9] })]],
  ])("an order that %s is an error, in live play's words", (_, orders) => {
    expect(errorOf(spanBattle(), orders)).toEqual({
      order: 2,
      vs: false,
      ...live(spanBattle(), orders),
    });
  });

  test('an error says which plan it is in', () => {
    const vs = { battle: spanBattle(), orders: [fire('a'), fire('a')] };
    expect(errorOf(spanBattle(), [], { vs })).toMatchObject({ order: 2, vs: true, rule: 'span' });
  });

  test("a plugin's fault on a rare roll names the plugin", () => {
    const rule = homebrew(({ dice }) => (dice.roll('d100', 'x') === 7 ? [].at(0).boom : undefined));
    expect(errorOf(spanBattle({}, [rule]), [act])).toMatchObject({
      status: 'fault',
      rule: 'house',
    });
  });

  test('so does a payload that live play would not take', () => {
    const rule = homebrew(({ dice }) => hurt(dice.roll('d100', 'x') === 7 ? 0.5 : 1));
    expect(errorOf(spanBattle({}, [rule]), [act])).toMatchObject({
      status: 'fault',
      rule: 'house',
    });
  });

  test('a rule that holds on to state across an event is caught and named', () => {
    const rule = homebrew(function* (context) {
      const before = vesselOf(context, 'moth');
      yield hurt(context.dice.roll('d6', 'x'));
      if (before.hull - vesselOf(context, 'moth').hull > 4) yield hurt(10);
    });
    expect(errorOf(spanBattle({}, [rule]), [act])).toMatchObject({
      status: 'fault',
      rule: 'house',
      message: expect.stringMatching(/^house gives one result in live play .* "damage-dealt" on/),
    });
  });

  test('so is one that remembers in a variable', () => {
    let acts = 0;
    const battle = spanBattle({}, [homebrew(() => hurt(++acts))]);
    expect(errorOf(battle, [act])).toMatchObject({ status: 'fault', rule: 'house' });
  });
});

test('scripted totals are taken as given, and the dice supply the rest', () => {
  const found = odds(spanBattle({ hull: 15 }), [fire('ab', { gunnery: [13] })]);
  expect(found).toMatchObject({ paths: 23, mishaps: [] });
  expect(found.ships.moth).toMatchObject({ destroyed: exact(KILLS), hullLost: { any: exact(1) } });
});

test('a moot order is skipped with its rolls, and counted', () => {
  const { mishaps } = odds(spanBattle({ hull: 12 }), [fire('a'), fire('b', { gunnery: [20] })]);
  expect(mishaps).toEqual([
    { order: 2, kind: 'moot', ...exact(KILLS), rule: 'combat', message: 'moth is destroyed.' },
  ]);
});

test('an order that is always moot is no error', () => {
  const { mishaps } = odds(spanBattle({ hull: 0 }), [fire('a')]);
  expect(mishaps).toMatchObject([{ order: 1, kind: 'moot', p: 1 }]);
});

test('an order that some trials refuse leaves no trace there, and play goes on', () => {
  const rule = homebrew(function* ({ dice, refuse }) {
    yield hurt(10);
    if (dice.roll('d6', 'x') <= 2) refuse('Jammed.');
  });
  const found = odds(spanBattle({}, [rule]), [act, order('damage', { ship: 'moth', amount: 1 })]);
  expect(found.mishaps).toEqual([
    { order: 1, kind: 'refused', ...exact(1 / 3), rule: 'house', message: 'Jammed.' },
  ]);
  expect(found.ships.moth.hullLost.distribution).toEqual([
    { value: 1, ...exact(1 / 3) },
    { value: 11, ...exact(2 / 3) },
  ]);
});

test('totals that other dice make spare are dropped, and the order stands', () => {
  // A first shot of 13 or less leaves 3 hull or none, so that the 13 of weapon b kills.
  const found = odds(spanBattle({ hull: 6 }), [fire('a'), fire('bc', { gunnery: [13, 13] })]);
  expect(found.ships.moth.destroyed).toEqual(exact(1));
  expect(found.mishaps).toMatchObject([
    { order: 2, kind: 'moot', p: 66 / 144 },
    { order: 2, kind: 'left-over', p: 12 / 144 },
  ]);
});

test('a refusal that no die has a part in is reported at once, and again if asked', () => {
  const orders = [fire('a', { gunnery: [20] }), fire('a')];
  const run = startOdds(spanBattle(), orders, { trials: 1e12, sampled: true });
  expect(() => run.step(1)).toThrow('Order 2: ');
  expect(() => run.step(1)).toThrow('Order 2: ');
});
