import { survivorsOf } from 'enfilade/combat';
import { createBattle } from 'enfilade/engine';
import { energy } from 'enfilade/rules/energy';
import { seekingWeapons } from 'enfilade/rules/seeking-weapons';
import { selfPlay } from 'enfilade/testing';
import { shuttles } from './index.ts';
import { battle, FIRST, launch, shipsWith, wait, withBoxes } from './shuttles.fixture.ts';

const ID = 'shuttles';

describe('shuttles 1: a launch', () => {
  test("puts a shuttle in the ship's hex, on its facing and at speed 6", () => {
    const { ships } = battle()
      .when(...launch())
      .thenTells(`${FIRST} leaves kite as a shuttle.`).report;
    expect(ships[FIRST]).toMatchObject({
      at: '1010',
      facing: 'D',
      speed: 6,
      hull: 6,
      side: 'blue',
    });
    expect([ships.kite.shuttles, ships.ox.shuttles, ships[FIRST].shuttles]).toEqual([
      2,
      3,
      undefined,
    ]);
  });

  test('takes a facing and a speed, in mid-turn too', () => {
    const out = battle()
      .after(...wait(1))
      .after(...launch({ facing: 'A', speed: 2 }));
    expect(out.when(...wait(14)).report.ships[FIRST]).toMatchObject({ at: '1009', speed: 2 });
  });

  test('waits 2 impulses after the last, across turns too', () => {
    const next = battle()
      .after(...wait(31))
      .after(...launch())
      .after(...wait(1));
    next
      .when(...launch())
      .thenRefused(
        ID,
        "kite's shuttles launch at least 2 impulses apart (shuttles 1). Wait 1 more impulse.",
      );
    expect(next.after(...wait(1)).when(...launch()).report.ships['kite-shuttle-2'].at).toBe('1010');
  });

  test('passes over an id that is taken', () => {
    const { ships } = battle({}, { id: FIRST }).when(...launch()).report;
    expect(ships['kite-shuttle-2'].side).toBe('blue');
  });

  test.each([
    [
      { speed: 7 },
      'Speed 7 is too much: no shuttle is faster than 6 (shuttles 2). Give 6 or less.',
    ],
    [
      { as: 'weasel', target: 'ox' },
      'A weasel takes no "target" (shuttles 1). Leave it out, or give "as: suicide".',
    ],
    [{ as: 'suicide' }, 'A suicide shuttle needs a "target" (shuttles 1). Name one.'],
    [
      { as: 'suicide', target: 'ox', speed: 6 },
      'A suicide shuttle always flies at 6 (shuttles 1). Leave "speed" out.',
    ],
  ])('refuses %j', (fields, message) => {
    battle()
      .when(...launch(fields))
      .thenRefused(ID, message);
  });

  test('needs a shuttle aboard, and a ship to give the order', () => {
    battle({ shuttles: 0 })
      .when(...launch())
      .thenRefused(
        ID,
        'kite has no shuttle aboard (shuttles 1). The referee can "set" its "shuttles".',
      );
    expect(
      battle()
        .after(...launch())
        .when(...launch({ ship: FIRST })).outcome,
    ).toMatchObject({ status: 'refused', rule: ID });
  });
});

describe('shuttles 2: a plain shuttle', () => {
  const out = battle().after(...launch({ facing: 'A' }));

  test('has a phaser-3 that fires all round', () => {
    const fired = out
      .after('move', { ship: 'ox', to: '1012' })
      .after('fire', { ship: FIRST, target: 'ox', weapons: ['phaser'] });
    expect(fired.when(...wait(1, { hit: [4] })).report.ships.ox.shields[0]).toBe(17);
  });

  test.each([7, 20])('cannot be ordered to speed %i', (to) => {
    out
      .when('speed', { ship: FIRST, to })
      .thenRefused(
        ID,
        `Speed ${to} is too much: no shuttle is faster than 6 (shuttles 2). Give 6 or less.`,
      );
  });

  test('is cut to speed 6', () => {
    expect(
      out.after('set', { ship: FIRST, speed: 9 }).when(...wait(1)).report.ships[FIRST].speed,
    ).toBe(6);
  });
});

describe('shuttles 4: the shuttles aboard', () => {
  const bare = battle({ systems: { shuttle: 3, 'excess-damage': 9 }, weapons: [] }).after(
    ...launch(),
  );
  const hit = (amount) => [
    'damage',
    { ship: 'kite', amount, internal: true },
    { chart: Array(amount).fill(7) },
  ];
  const aboard = (then) => then.report.ships.kite.shuttles;

  test('are lost only once they outnumber the boxes', () => {
    expect([1, 2, 3].map((amount) => aboard(bare.when(...hit(amount))))).toEqual([2, 1, 0]);
  });

  test('do not come back with a repaired box', () => {
    expect(
      aboard(bare.after(...hit(2)).when('repair', { ship: 'kite', systems: { shuttle: 2 } })),
    ).toBe(1);
  });

  test("follow the referee's corrections", () => {
    const set = (fields) => ['set', { ship: 'kite', ...fields }];
    const cut = battle({ shuttles: 3 }).after(...set({ systems: { shuttle: 1 } }));
    expect(aboard(cut.when(...set({ systems: { battery: 1 } })))).toBe(1);
    expect(aboard(cut.when(...set({ systems: { shuttle: 4 } })))).toBe(1);
    expect(aboard(cut.when(...set({ systems: { shuttle: 4 }, shuttles: 4 })))).toBe(4);
    expect(cut.when(...set({ shuttles: 2 })).outcome.message).toContain(
      'no room for 2 shuttles in 1 shuttle box.',
    );
  });

  test('are no more than the boxes as a ship enters', () => {
    expect(() => battle({ shuttles: 4 }).when(...wait(1))).toThrow(
      'no room for 4 shuttles in 3 shuttle boxes',
    );
    const [, ox] = shipsWith({}, { id: 'yak', shuttles: 1, ...withBoxes({ shuttle: 0 }) });
    expect(battle().when('add', ox).outcome.message).toContain('no room for 1 shuttle in 0');
  });

  test('go on to the next battle', () => {
    const { state } = battle().when(...launch()).battle;
    expect(
      survivorsOf(state)
        .slice(0, 2)
        .map(({ shuttles }) => shuttles),
    ).toEqual([2, undefined]);
  });
});

test('a battle that launches none logs and rolls the same', () => {
  const [without, loaded] = [[], [shuttles]].map((more) => {
    const played = createBattle({
      rules: [seekingWeapons, energy, ...more],
      ships: shipsWith(),
      seed: 'a',
    });
    return [
      played.send('launch', { ship: 'ox', weapon: 'rack', target: 'kite' }),
      played.send('damage', { ship: 'kite', amount: 22, internal: true }),
      played.send('repair', { ship: 'kite', systems: { shuttle: 3 } }),
      played.send('advance', { impulses: 33 }),
    ].map(({ events }) => events.map(({ type, data }) => [type, data]));
  });
  expect(loaded).toEqual(without);
});

test.each([[[]], [[energy]]])('self-play never sticks, leaks or fails to verify (%#)', (more) => {
  const played = selfPlay(
    { rules: [shuttles, ...more], ships: shipsWith() },
    { seeds: 2, moves: 24 },
  );
  expect(played).toHaveLength(2);
});
