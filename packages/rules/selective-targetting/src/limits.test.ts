import { createBattle } from 'enfilade/engine';
import { impulse } from 'enfilade/rulesets/impulse';
import { advance, battle, ecmOf, fire, ID, rows, ships } from './aiming.fixture.ts';
import { AimLost, intelligentSwordfish, selectiveTargetting, WeaponAimed } from './index.ts';

const SOME = 'To aim only some weapons, give "aim" a row for each, as in { WEAPON: ROW }.';
const UNAIMED = 'It can fire without aiming.';
const aimed = (then) => then.eventsOf(WeaponAimed).map(({ weapon, row }) => [weapon, row]);

describe('D202.1: what may be aimed', () => {
  test.each([
    [1, 1],
    [13, 13],
    [{ one: 0 }, 0],
  ])('the row is 2 to 12, so %j is refused', (aim, row) => {
    battle()
      .when(...fire(['one'], aim))
      .thenRefused(ID, `The chart has no row ${row} (D202.1). Aim at one from 2 to 12.`);
  });

  test.each([2.5, 'bridge', [2], { one: 2.5 }, null].map((aim) => [aim]))('%j is no row', (aim) => {
    battle()
      .when(...fire(['one'], aim))
      .thenInvalid(
        'fire.aim: Give a row from 2 to 12, or rows by weapon, as in { fore: 7 } (D202.1).',
      );
  });

  test('one row aims every weapon of the order', () => {
    expect(aimed(battle().when(...fire(['one', 'beam'], 12)))).toEqual([
      ['one', 12],
      ['beam', 12],
    ]);
  });

  test('rows by weapon aim some and not others, whatever their names', () => {
    const weapons = ['__proto__', '007', 'constructor'].map((id) => ({ id, type: 'disruptor' }));
    const then = battle({ wolf: { weapons } })
      .after(...fire('all', JSON.parse('{"007": 8, "__proto__": 7}')))
      .when(...advance([1, 1, 1], [5]));
    expect(rows(then)).toEqual(['__proto__ aimed 7', '007 aimed 8', 'constructor rolled 5']);
  });

  test('a row for a weapon that is not in the order is a mistake', () => {
    battle()
      .when(...fire(['one'], { two: 2 }))
      .thenInvalid(
        `fire.aim: "two" is not among this attack's weapons. Add it to them, or take it out of "aim".`,
      );
    battle()
      .when(...fire('all', { bean: 2 }))
      .thenRefused(ID, 'wolf has no weapon "bean" to aim (D202.1). Did you mean "beam"?');
  });

  test('a weapon that is left out names no combination', () => {
    const weapons = [
      { id: 'one', type: 'disruptor', destroyed: true },
      { id: 'two', type: 'disruptor' },
    ];
    expect(ecmOf(battle({ wolf: { weapons } }).when(...fire(['one', 'two'], { one: 2 })))).toBe(0);
  });

  test.each([{}, { systems: { bridge: 1 } }])('a shuttle has no chart to aim at: %j', (gig) => {
    battle({ gig })
      .when(...fire(['one'], 2, { target: 'gig' }))
      .thenRefused(ID, `gig has no damage chart to aim at (D202.1). ${UNAIMED}`);
  });
});

describe('D202.1: the swordfish', () => {
  const drone = (swordfish, intelligentSwordfish) =>
    battle({ wolf: { sizeClass: 7, hull: 4, swordfish }, options: { intelligentSwordfish } });

  test('with the option, an intelligent one may aim its phaser', () => {
    expect(aimed(drone('intelligent', true).when(...fire(['beam'], 3)))).toEqual([['beam', 3]]);
  });

  test.each([
    [
      'intelligent',
      undefined,
      'beam',
      'wolf is a swordfish, which aims only with the option intelligentSwordfish',
    ],
    ['intelligent', true, 'one', 'wolf may aim only a phaser, and not its one'],
    [undefined, true, 'beam', 'wolf is a seeking weapon, and cannot aim'],
  ])('no other may: swordfish %s, option %s, weapon %s', (swordfish, option, weapon, reason) => {
    drone(swordfish, option)
      .when(...fire([weapon], 3))
      .thenRefused(ID, `${reason} (D202.1). ${SOME}`);
  });

  test('a shuttle is no seeking weapon, and may aim', () => {
    const then = battle({ wolf: { sizeClass: 6, hull: 6 } }).when(...fire(['beam'], 3));
    expect(aimed(then)).toEqual([['beam', 3]]);
  });

  test('the refit adds half a payload space and 4 BPV', () => {
    expect(intelligentSwordfish()).toEqual({ payloadSpaces: 0.5, bpv: 4 });
    expect(intelligentSwordfish({ payloadSpaces: 1, bpv: 2 })).toEqual({
      payloadSpaces: 1.5,
      bpv: 6,
    });
  });
});

describe('D202.21: hellbores', () => {
  test.each([[['one', 'bore']], ['all']])(
    'an enveloping one refuses the whole order: %j',
    (weapons) => {
      battle()
        .when(...fire(weapons, 2))
        .thenRefused(
          ID,
          `wolf's bore envelops its target, and can aim only with "mode: direct" (D202.21). ${SOME}`,
        );
    },
  );

  test('a direct one can aim', () => {
    const then = battle()
      .after(...fire(['bore'], 7, { mode: 'direct' }))
      .when(...advance([2]));
    expect(rows(then)).toEqual(['bore aimed 7']);
  });
});

describe('D202.23: web fists', () => {
  test('one cannot aim', () => {
    battle()
      .when(...fire(['fist'], 2))
      .thenRefused(ID, `wolf's fist is a web fist, and cannot aim (D202.23). ${SOME}`);
  });

  test('one can fire unaimed beside a weapon that aims', () => {
    expect(aimed(battle().when(...fire(['fist', 'one'], { one: 2 })))).toEqual([['one', 2]]);
  });
});

describe('D202.24: range', () => {
  const wolf = { sensor: [2, 1, 0], scanner: [9] };

  test('the true range may be three times the sensor rating, and no more', () => {
    expect(ecmOf(battle({ wolf, elk: { at: '3036' } }).when(...fire(['one'], 2)))).toBe(2);
    battle({ wolf, elk: { at: '3037' } })
      .when(...fire(['one'], 2))
      .thenRefused(
        ID,
        `elk is 7 hexes away, and wolf's sensor rating of 2 aims out to 6 (D202.24). ${UNAIMED}`,
      );
  });

  test('it is the current rating', () => {
    battle({ wolf })
      .after('damage', { ship: 'wolf', amount: 1 }, { chart: [2] })
      .when(...fire(['one'], 2))
      .thenRefused(
        ID,
        `elk is 4 hexes away, and wolf's sensor rating of 1 aims out to 3 (D202.24). ${UNAIMED}`,
      );
  });

  test('a PPD loses its aim when the target goes beyond, and for the whole run', () => {
    const beyond = battle({ wolf: { sensor: [2] }, elk: { shields: [0, 9, 9, 9, 9, 9] } })
      .after(...fire(['ppd'], 7))
      .after(...advance([2]))
      .after('move', { ship: 'elk', to: '3037' });
    const reason = "elk is 7 hexes away, and wolf's sensor rating of 2 aims out to 6 (D202.24).";
    beyond.when(...advance([], [8])).thenEventsOf(AimLost, { ship: 'wolf', weapon: 'ppd', reason });

    const back = beyond.after(...advance([], [8])).after('move', { ship: 'elk', to: '3034' });
    expect(rows(back.when(...advance([], [8])))).toEqual(['ppd rolled 8']);
  });
});

describe('D202.24: tactical intelligence', () => {
  const blind = battle({ wolf: { sensor: [0] }, options: { tacticalIntelligence: true } });
  const intel = (level, ship = 'wolf', target = 'elk') => ['intel', { ship, target, level }];

  test.each(['F', 'm'])('level %s replaces the range test, and outlasts the turn', (level) => {
    const later = blind.after(...intel(level)).after('advance', { impulses: 32 });
    expect(ecmOf(later.when(...fire(['one'], 2)))).toBe(2);
  });

  test('level E is too little, and the latest level stands', () => {
    blind
      .after(...intel('G'))
      .after(...intel('E'))
      .when(...fire(['one'], 2))
      .thenRefused(
        ID,
        `wolf has level E intel on elk, and aiming needs level F (D202.24). ${UNAIMED}`,
      );
  });

  test("it must be this ship's, on this target", () => {
    blind
      .after(...intel('M', 'fox'))
      .after(...intel('M', 'wolf', 'doe'))
      .when(...fire(['one'], 2))
      .thenRefused(ID, `wolf has no intel on elk, and aiming needs level F (D202.24). ${UNAIMED}`);
  });

  test('without the option it changes nothing', () => {
    const { outcome } = battle({ wolf: { sensor: [0] } })
      .after(...intel('M'))
      .when(...fire(['one'], 2));
    expect([outcome.status, outcome.rule]).toEqual(['refused', ID]);
  });

  test('only the referee gives it', () => {
    const live = createBattle({ rules: [impulse, selectiveTargetting], ships });
    expect(live.side('blue').send(...intel('M')).status).toBe('refused');
  });
});

describe('impulse 2: a target that moves after the order', () => {
  const fled = (to, weapon) =>
    battle()
      .after(...fire([weapon], 8))
      .after('move', { ship: 'elk', to });

  test('D202.24: beyond the range for aiming, the weapon fires unaimed and still costs its ECM', () => {
    const [near, far] = [
      fled('3048', 'one').when(...advance([1])),
      fled('3049', 'one').when(...advance([1], [7])),
    ];
    expect([rows(near), rows(far), ecmOf(far)]).toEqual([['one aimed 8'], ['one rolled 7'], 2]);
  });

  test('a weapon that holds its fire still counts its combination', () => {
    const then = fled('3031', 'ppd').when(...advance([]));
    expect([rows(then), ecmOf(then)]).toEqual([[], 2]);
  });
});
