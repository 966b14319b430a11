import { LeftOut, previewAttack, Shift, weaponOptions } from 'enfilade/combat';
import { createBattle, defineRule, modify } from 'enfilade/engine';
import { GunneryTested, judgeTest, offBow, PilotingTested, span } from './index.ts';
import { battle, cannon, fire, fired, miss, start, tns } from './span.fixture.ts';

describe('span 1: 2D12 at or under the TN succeeds', () => {
  test.each([
    [12, 7, true, 5],
    [12, 12, true, 0],
    [12, 13, false, 0],
    [12, 2, true, 10],
    [-3, 2, true, 0],
    [2, 3, false, 0],
    [30, 23, true, 7],
    [30, 24, false, 0],
  ])('against TN %d a %d succeeds: %s, by %d', (tn, roll, success, degrees) => {
    expect(judgeTest(tn, roll)).toEqual({ success, degrees });
  });

  test('a 2 always succeeds', () => {
    battle({ otter: { gunnery: -1 } })
      .when(...fire(['top'], 2))
      .thenTells(
        "otter's top, TN −1, rolls 2: a hit, as a 2 always is, 4 × 1 (the least) = 4 damage.",
        'heron loses 4 hull, leaving 56.',
      );
  });

  test('a 24 always fails', () => {
    battle({ otter: { gunnery: 24 } })
      .when(...fire(['top'], 24))
      .thenTells("otter's top, TN 24, rolls 24: a miss, as a 24 always is.");
  });

  test.each([1, 25])('2D12 cannot show %d', (roll) => {
    expect(battle().when(...fire(['top'], roll)).outcome.status).toBe('invalid');
  });
});

describe('span 2: the Gunnery TN is gunnery + offense + range + modifiers − evasion', () => {
  test.each([
    [[3, 4], 15],
    [[0, 5.001], 13],
    [[-2.8, 9.6], 13],
    [[0, 10.001], 11],
    [[4.2, -14.4], 11],
  ])('at %j the TN is %d, since limits are inclusive', (at, tn) => {
    expect(tns(battle({ heron: { at } }).when(...fire(['top'], 20)))).toEqual([tn]);
  });

  test.each([
    [[0, 15.001], '15.001'],
    [[0.01, 15], 'just over 15'],
  ])('%j is past long range', (at, spans) => {
    battle({ heron: { at } })
      .when(...fire(['top']))
      .thenRefused('span', `heron is ${spans} Spans away, and otter's top reaches 15 (span 2).`);
  });

  const haze = defineRule({
    ...{ id: 'haze', version: '1.0.0', requires: [span] },
    rules: () => [modify(Shift, () => ({ amount: 2, reason: 'haze' }))],
  });
  const everything = { otter: { offense: 3 }, heron: { at: [0, 7], piloting: 11, defense: 1 } };

  test('each term is logged with its reason', () => {
    const [order, data] = fire(['top']);
    battle(everything, [haze])
      .when(order, data, { piloting: [11], gunnery: [12] })
      .thenTells(
        "heron's pilot, TN 12 (piloting 11, +1 defense), rolls 11: evades by 1 degree.",
        "otter's top, TN 11 (gunnery 15, +3 offense, −2 medium range, −1 evasion, −4 shift of 2), rolls 12: a miss.",
      );
  });

  test('a preview gives both TNs before any roll, and logs nothing', () => {
    const live = createBattle(start(everything));
    const [order, data] = fire(['keel']);
    const [{ reckonings, ...shot }, ...others] = previewAttack(live, order, data).result;
    expect([shot, others]).toEqual([{ ship: 'otter', weapon: 'keel', target: 'heron' }, []]);
    expect(reckonings.map(({ point, total }) => [point, total])).toEqual([
      ['gunnery-tn', 15 + 3 - 2],
      ['piloting-tn', 11 + 1],
    ]);
    expect(live.log.length).toBe(0);
  });
});

describe('span 3: before each Gunnery Test a target with piloting makes a Test', () => {
  const defended = (heron, piloting) => {
    const [order, data] = fire(['top', 'belly']);
    return battle({ heron }).when(order, data, { piloting, gunnery: [24, 24] });
  };

  test('its degrees come off that attack alone, and only on a success', () => {
    const then = defended({ piloting: 10, defense: 2 }, [7, 13]);
    expect(tns(then)).toEqual([10, 15]);
    expect(then.events.slice(2).map(({ type }) => type)).toEqual(
      [PilotingTested, GunneryTested, PilotingTested, GunneryTested].map(({ id }) => id),
    );
  });

  test('a 24 fails even the best pilot, and a 2 earns the worst no degrees', () => {
    expect(tns(defended({ piloting: 30 }, [24, 23]))).toEqual([15, 8]);
    expect(tns(defended({ piloting: 0 }, [2, 3]))).toEqual([15, 15]);
  });

  test('defense alone gives no Test', () => {
    battle({ heron: { defense: 9 } })
      .when(...fire(['top'], 20))
      .thenEventsOf(PilotingTested);
  });
});

describe("span 5: a ship's fixed weapon bears within 45° of its heading", () => {
  const aimed = (otter, at, weapon = 'keel') =>
    battle({ otter, heron: { at } }).when(...fire([weapon], 20));

  test.each([
    [0, [2, 2]],
    [0, [-2, 2]],
    [45, [3, 0]],
    [315, [0, 3]],
    [270, [-0.7, -0.7]],
    [135, [0, -1]],
    [180, [0, 0]],
  ])('heading %d bears on %j', (heading, at) => {
    expect(fired(aimed({ heading }, at))).toEqual(['keel']);
  });

  test('the edge of the arc is exact, from any place', () => {
    expect(offBow([0.1, 0.2], 90, [0.4, -0.1])).toBe(45);
    expect(offBow([0, 0], 0, [0, -1])).toBe(180);
  });

  test.each([
    [0, [2.001, 2], '45.014'],
    [314.999, [0, 3], '45.001'],
    [90, [-3, 0], '180'],
  ])('heading %d does not bear on %j', (heading, at, angle) => {
    aimed({ heading }, at).thenRefused(
      'span',
      `heron is ${angle}° off otter's bow, and the fixed keel bears within 45° (span 5).`,
    );
  });

  test("turrets, missiles and a station's fixed weapons bear all round", () => {
    const weapons = [{ ...cannon, id: 'tube', mount: 'missile' }];
    expect(fired(aimed({}, [0, -3], 'top'))).toEqual(['top']);
    expect(fired(aimed({ weapons }, [0, -3], 'tube'))).toEqual(['tube']);
    expect(fired(aimed({ kind: 'station' }, [0, -3]))).toEqual(['keel']);
  });
});

describe('span 6: weapons resolve in the order named, and each fires once a Round', () => {
  const spent = "otter's top fires once a Round (span 6). It is ready again next Round.";
  const astern = "heron is 180° off otter's bow, and the fixed keel bears within 45° (span 5).";
  const turnedAway = { otter: { heading: 180 } };

  test("each one's damage is done before the next is rolled", () => {
    battle()
      .when(...fire(['keel', 'top'], 13, 14))
      .thenTells(
        "otter's keel, TN 15, rolls 13: a hit, 4 × 2 degrees = 8 damage.",
        'heron loses 8 hull, leaving 52.',
        "otter's top, TN 15, rolls 14: a hit, 4 × 1 degree = 4 damage.",
        'heron loses 4 hull, leaving 48.',
      );
  });

  test('once the target is destroyed, the rest neither roll nor are spent', () => {
    const then = battle({ heron: { hull: 4 } })
      .after(...fire(['top', 'belly'], 15))
      .when(...miss('otter', 'vole', 'belly'));
    expect(fired(then)).toEqual(['belly']);
  });

  test('a weapon is spent by a miss too, whatever the target, until the next Round', () => {
    const once = battle().after(...miss('otter', 'vole'));
    once.when(...fire(['top'])).thenRefused('span', spent);
    expect(fired(once.after('end-round').when(...fire(['top'], 20)))).toEqual(['top']);
  });

  test('naming it twice does not fire it twice', () => {
    battle()
      .when(...fire(['top', 'top']))
      .thenRefused('span', spent);
  });

  test('"all" is those that can fire now, as listed, and the rest are accounted for', () => {
    const then = battle(turnedAway)
      .after(...miss('otter', 'vole'))
      .when(...fire('all', 20))
      .thenEventsOf(
        LeftOut,
        { ship: 'otter', weapon: 'top', rule: 'span', reason: spent },
        { ship: 'otter', weapon: 'keel', rule: 'span', reason: astern },
      );
    expect(fired(then)).toEqual(['belly']);
  });

  test('"all" that comes to nothing is refused', () => {
    battle()
      .after(...fire('all', 20, 20, 20))
      .when(...fire('all'))
      .thenRefused('span', spent);
    battle({ otter: { weapons: [] } })
      .when(...fire('all'))
      .thenRefused('span', 'otter has no weapons to fire.');
  });

  test('a vessel cannot fire at itself', () => {
    battle()
      .when('fire', { ship: 'otter', target: 'otter', weapons: ['top'] })
      .thenRefused('span', 'otter cannot fire at itself. Name another target.');
  });

  test.each(['otter', 'heron'])('with %s destroyed the order is moot', (ship) => {
    battle({ [ship]: { hull: 0 } })
      .when(...fire(['top']))
      .thenMoot(`${ship} is destroyed.`);
  });

  test('a destroyed weapon is left out, and with none left the order is moot', () => {
    const weapons = ['top', 'belly'].map((id) => ({ ...cannon, id, destroyed: id === 'top' }));
    const maimed = battle({ otter: { weapons } });
    expect(fired(maimed.when(...fire(['top', 'belly'], 20)))).toEqual(['belly']);
    maimed.when(...fire(['top'])).thenMoot("otter's top is destroyed.");
  });

  test('a user interface can ask weapon by weapon', () => {
    const live = createBattle(start(turnedAway));
    live.send(
      'fire',
      { ship: 'otter', target: 'vole', weapons: ['top'] },
      { rolls: { gunnery: [24] } },
    );
    const { result } = weaponOptions(live, { ship: 'otter', target: 'heron' });
    expect(result.map(({ weapon, failure }) => [weapon, failure?.message])).toEqual([
      ['top', spent],
      ['belly', undefined],
      ['keel', astern],
    ]);
  });
});
