import { MayLaunch, Readiness, reportOf, survivorsOf, vesselOf } from 'enfilade/combat';
import { createBattle, defineRule, veto } from 'enfilade/engine';
import { seekingWeapons } from './index.ts';
import { armed, battle, launch, placeOf, shipsWith, wait } from './seekers.fixture.ts';

const ID = 'seeking-weapons';
const far = { at: '1045' };
const start = (changes) =>
  createBattle({ rules: [seekingWeapons], seed: 's', ships: shipsWith(changes) });

describe('seeking-weapons 1: launch', () => {
  test("puts a unit in the launcher's hex at once, and counts its ids from 1", () => {
    const { ships } = battle({ ox: far })
      .after(...launch('rack'))
      .after(...wait(32))
      .when(...launch('rack')).report;
    expect(Object.keys(ships)).toEqual(['kite', 'ox', 'kite-rack-1', 'kite-rack-2']);
    expect(ships['kite-rack-2']).toMatchObject({ side: 'blue', at: '1010', hull: 4, speed: 8 });
  });

  test('passes over an id that some ship has', () => {
    const { ships } = battle()
      .after('add', { id: 'kite-rack-1', side: 'red', at: '3030' })
      .when(...launch('rack')).report;
    expect(ships['kite-rack-2'].target).toBe('ox');
  });

  test('its type and target are public', () => {
    const live = start();
    live.side('blue').send(...launch('tube'));
    const seen = reportOf(live.side('red').state).ships['kite-tube-1'];
    expect(seen).toMatchObject({ seeker: 'S', target: 'ox', speed: 32 });
  });

  const mixed = battle({ kite: armed('rack', { drones: ['II', 'IV', 'I'] }) });
  test.each([
    [undefined, 'II', ['IV', 'I']],
    ['IV', 'IV', ['II', 'I']],
  ])('drone: %s takes a type %s out of the rack', (drone, type, left) => {
    const { ships } = mixed.when(...launch('rack', drone && { drone })).report;
    expect([ships['kite-rack-1'].seeker, ships.kite.weapons.rack.drones]).toEqual([type, left]);
  });

  test('a type that the rack lacks is refused', () => {
    mixed
      .when(...launch('rack', { drone: 'swordfish' }))
      .thenRefused(
        ID,
        "kite's rack holds II, IV and I, and no swordfish (seeking-weapons 1). Name one of those.",
      );
  });

  test("the target must be in the seeker's FA arc, edges included", () => {
    expect(placeOf(battle().when(...launch('rack', { facing: 'C' })), 'kite-rack-1')).toBe('1010C');
    battle()
      .when(...launch('rack', { facing: 'B' }))
      .thenRefused(
        ID,
        'ox is out of the FA arc of a seeker that faces B (seeking-weapons 1). Give C, D or E, or leave "facing" out.',
      );
  });

  test("and in a plasma launcher's arc, while a rack's arcs are ignored", () => {
    battle({ kite: armed('tube', { arcs: 'RA' }) })
      .when(...launch('tube'))
      .thenRefused(
        ID,
        "ox is out of the arc of kite's tube, which is RA (seeking-weapons 1). Turn toward it first.",
      );
    const { outcome } = battle({ kite: armed('rack', { arcs: 'RA' }) }).when(...launch('rack'));
    expect(outcome.status).toBe('done');
  });

  test('nothing is launched at plasma', () => {
    battle()
      .after(...launch('tube'))
      .when('launch', { ship: 'ox', weapon: 'rack', target: 'kite-tube-1' })
      .thenRefused(
        ID,
        'kite-tube-1 is a plasma torpedo, and nothing is launched at one (seeking-weapons 1). Fire phasers at it.',
      );
  });

  test.each([
    ['1408', 'B', 'points nearest to the target'],
    ['1210', 'B', 'is the earlier letter between B and C'],
    ['0909', 'A', 'is the earlier letter between F and A'],
    ['1010', 'D', "is the launcher's in one hex"],
  ])('at %s the default facing is %s: it %s', (at, facing) => {
    const then = battle({ ox: { at } }).when(...launch('rack'));
    expect(placeOf(then, 'kite-rack-1')).toBe(`1010${facing}`);
  });

  test('"fire" and "launch" each name the other', () => {
    battle()
      .when('fire', { ship: 'kite', target: 'ox', weapons: ['rack'] })
      .thenRefused(
        'impulse',
        'kite\'s rack launches seeking weapons, and does not fire. Give a "launch" order.',
      );
    battle()
      .when(...launch('beam'))
      .thenRefused(
        ID,
        'kite\'s beam is no drone-rack or plasma, and launches nothing. Give a "fire" order.',
      );
  });
});

describe('seeking-weapons 2: rate', () => {
  test.each([
    ['A', 4],
    ['B', 6],
    ['C', 4],
  ])('a type %s rack holds %i spaces', (rack, spaces) => {
    const { kite } = reportOf(start({ kite: armed('rack', { rack }) }).state).ships;
    expect(kite.weapons.rack.drones).toEqual(Array(spaces).fill('I'));
  });

  test('a rack with more is a mistake, and so is a field of another type of weapon', () => {
    expect(() => start({ kite: armed('rack', { drones: ['IV', 'IV', 'I'] }) })).toThrow(
      'These take 5 spaces, and a type A rack has 4',
    );
    expect(() => start({ kite: armed('beam', { warhead: 'R' }) })).toThrow(
      'This is for the type plasma, and beam is of the type phaser-1.',
    );
  });

  test.each(['rack', 'tube'])('a %s launches once a turn, 8 impulses apart', (weapon) => {
    const refusal = (impulse) =>
      `kite's ${weapon} launches once a turn, 8 impulses apart (seeking-weapons 2). It is ready on turn 2, impulse ${impulse}.`;
    const early = battle({ ox: far }).after(...launch(weapon));
    early
      .after(...wait(31))
      .when(...launch(weapon))
      .thenRefused(ID, refusal(1));
    const late = battle({ ox: far })
      .after(...wait(28))
      .after(...launch(weapon))
      .after(...wait(7));
    late.when(...launch(weapon)).thenRefused(ID, refusal(5));
    expect(late.after(...wait(1)).when(...launch(weapon)).outcome.status).toBe('done');
  });

  test('a type C rack launches twice a turn, 12 apart', () => {
    const refusal = (when) =>
      `kite's rack launches twice a turn, 12 impulses apart (seeking-weapons 2). It is ready on ${when}.`;
    const once = battle({ kite: armed('rack', { rack: 'C' }), ox: far })
      .after(...launch('rack'))
      .after(...wait(11));
    once.when(...launch('rack')).thenRefused(ID, refusal('turn 1, impulse 13'));
    once
      .after(...wait(1))
      .after(...launch('rack'))
      .after(...wait(12))
      .when(...launch('rack'))
      .thenRefused(ID, refusal('turn 2, impulse 1'));
  });

  test('an empty rack launches nothing', () => {
    battle({ kite: armed('rack', { drones: [] }) })
      .when(...launch('rack'))
      .thenRefused(
        ID,
        'kite\'s rack has no drones left (seeking-weapons 2). The referee can "set" its "drones".',
      );
  });
});

describe('seeking-weapons 6: guidance', () => {
  test('a ship guides no more seekers than its sensor rating, plasma included', () => {
    const full = battle({ kite: { sensor: [2, 0] } })
      .after(...launch('rack'))
      .after(...launch('tube'));
    full
      .when(...launch('twin'))
      .thenRefused(
        ID,
        'kite guides 2 seekers, and its sensor rating allows 2 (seeking-weapons 6). Wait until 1 of them has hit or gone.',
      );
    expect(full.after(...wait(4)).when(...launch('twin')).outcome.status).toBe('done');
  });

  test('a falling rating drops none', () => {
    const { ships } = battle()
      .after(...launch('rack'))
      .after('set', { ship: 'kite', sensor: [0] })
      .when(...wait(15)).report;
    expect(ships.ox.shields[0]).toBe(48);
  });
});

test('combat 7: a repaired rack is empty', () => {
  const { weapons } = battle()
    .after('set', { ship: 'kite', weapon: 'rack', destroyed: true })
    .after('set', { ship: 'kite', weapon: 'add', destroyed: true })
    .when('repair', { ship: 'kite', weapons: ['rack', 'add'] }).report.ships.kite;
  expect([weapons.rack, weapons.add]).toEqual([
    { destroyed: false, drones: [] },
    { destroyed: false, rounds: 0 },
  ]);
});

test('combat 9: the next battle has no seekers, and has the racks as they stand', () => {
  const ships = survivorsOf(battle().when(...launch('rack')).battle.state);
  const next = reportOf(createBattle({ rules: [seekingWeapons], seed: 's', ships }).state).ships;
  expect(Object.keys(next)).toEqual(['kite', 'ox']);
  expect(next.kite.weapons.rack.drones).toEqual(['I', 'I', 'I']);
});

test('a launcher is not listed as ready while any rule would refuse its launch', () => {
  const unloaded = defineRule({
    id: 'unloaded',
    version: '1.0.0',
    needs: ['ruleset'],
    rules: () => [veto(MayLaunch, ({ weapon }) => (weapon.id === 'tube' ? 'Empty.' : undefined))],
  });
  const { state } = battle({}, [unloaded]).when(...launch('rack')).battle;
  expect(state.get(Readiness, vesselOf(state, 'kite'))).toContain('launch from twin');
});

test('a launch is told in one line', () => {
  battle()
    .when(...launch('tube'))
    .thenTells('kite-tube-1 (plasma S) flies at ox, at speed 32.');
});
