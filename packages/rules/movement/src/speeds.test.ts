import { reportOf, survivorsOf } from 'enfilade/combat';
import { superAegis } from 'enfilade/rules/super-aegis';
import { movement, SpeedFixed } from './index.ts';
import { flying, live, pass, speed, speedIn, where } from './movement.fixture.ts';

describe('movement 1: speed', () => {
  test("the report gives last turn's until impulse 1 ends, and a second order replaces the first", () => {
    const ordered = flying().after(...speed(20));
    expect(speedIn(ordered.when(...speed(4)))).toBe(16);
    expect(speedIn(ordered.after(...speed(4)).when(...pass(1)))).toBe(4);
  });

  test('it is given on impulse 1 only, and holds for the turn and after', () => {
    const fixed = flying()
      .after(...speed(20))
      .after(...pass(1));
    fixed
      .when(...speed(4))
      .thenRefused(
        'movement',
        'Speed is ordered on impulse 1, and this is impulse 2 (movement 1). asp stays at 20: order it again as turn 2 begins.',
      );
    expect(speedIn(fixed.when(...pass(32)))).toBe(20);
  });

  test.each([
    [0, 10, "last turn's was 0, and it may gain 10"],
    [5, 15, "last turn's was 5, and it may gain 10"],
    [12, 24, "last turn's was 12, and it may gain 12"],
    [16, 31, 'no speed is above 31'],
  ])('from %i the most is %i', (last, most, why) => {
    const ship = flying({ speed: last });
    expect(speedIn(ship.after(...speed(most)).when(...pass(1)))).toBe(most);
    ship
      .when(...speed(most + 1))
      .thenRefused(
        'movement',
        `asp cannot make speed ${most + 1}: ${why} (movement 1). Order ${most} or less.`,
      );
  });

  test.each([
    ['alone', [movement]],
    ['through fire under super-aegis', [movement, superAegis]],
  ])('it is sealed until impulse 1 ends, %s', (_, rules) => {
    const weapons = [{ id: 'gun', type: 'phaser-1' }];
    const battle = live({ shields: [20, 20, 20, 20, 20, 20] }, rules, { at: '1040', weapons });
    const red = battle.side('red');
    battle.send(...speed(23), { side: 'blue' });
    battle.send('fire', { ship: 'boa', target: 'asp', weapons: 'all' }, { side: 'red' });
    expect(red.save()).not.toContain('speed-ordered');
    battle.send('advance');
    expect(red.save()).toContain('speed-ordered');
    expect(reportOf(red.state).ships.asp.speed).toBe(23);
  });

  test("speeds are fixed before impulse 1's fire resolves", () => {
    const weapons = [{ id: 'gun', type: 'phaser-3' }];
    const then = flying({ speed: 8, systems: { 'center-warp': 8 } }, undefined, {
      at: '1049',
      weapons,
    })
      .after('fire', { ship: 'boa', target: 'asp', weapons: 'all' })
      .when('advance', {}, { hit: [1], chart: [7, 7, 7, 7] });
    expect([then.report.ships.asp.lost, speedIn(then)]).toEqual([{ 'center-warp': 4 }, 8]);
  });

  test('size class 1 never moves', () => {
    const base = flying({ sizeClass: 1 });
    const then = base.when(...pass(32));
    expect([where(then), speedIn(then)]).toEqual(['1050A', 0]);
    base
      .when(...speed(1))
      .thenRefused(
        'movement',
        'asp cannot make speed 1: size class 1 never moves (movement 1). Order 0.',
      );
  });
});

describe('movement 2: engines', () => {
  test.each([
    [{ 'left-warp': 6, 'right-warp': 6 }, 1, 12],
    [{ 'center-warp': 12, impulse: 4 }, 1, 13],
    [{ 'center-warp': 7, impulse: 1 }, '1/2', 15],
    [{ 'center-warp': 10 }, '2/3', 15],
    [{ 'center-warp': 10 }, 2 / 3, 15],
    [{ 'center-warp': 3 }, 0.1, 30],
    [{ 'center-warp': 10 }, '1½', 6],
    [{ 'center-warp': 10 }, '1 1/2', 6],
    [{ 'center-warp': 40 }, 1, 30],
    [{ 'center-warp': 40, impulse: 1 }, 1, 31],
    [{ impulse: 3 }, 1, 1],
    [{ cargo: 3 }, 1, 31],
  ])('%j at %s a hex cuts speed 31 to %i', (systems, moveCost, most) => {
    expect(speedIn(flying({ speed: 31, systems, moveCost }).when(...pass(1)))).toBe(most);
  });

  test.each([
    [18, 0.67, 27],
    [18, '0.67', 27],
    [18, 0.6666667, 27],
    [5, 0.17, 30],
    [20, 0.83, 24],
    [6, 0.334, 18],
    [20, 1.67, 12],
    [20, 0.662, 30],
    [18, 0.672, 26],
    [18, '67/100', 26],
  ])(
    'a decimal near a third or a sixth is that fraction: %i boxes at %j make %i',
    (boxes, moveCost, most) => {
      const systems = { 'center-warp': boxes };
      expect(speedIn(flying({ speed: 31, systems, moveCost }).when(...pass(1)))).toBe(most);
    },
  );

  test('a refusal shows the fraction that a decimal means', () => {
    flying({ speed: 20, systems: { 'center-warp': 18 }, moveCost: 0.67 })
      .when(...speed(28))
      .thenRefused(
        'movement',
        'asp cannot make speed 28: it gets 27 from 18 warp boxes at 2/3 a hex, and it has no impulse box (movement 2). Order 27 or less.',
      );
  });

  test.each([0, -1, '1/0', 'half', '', 0.12345])('a moveCost of %j is a mistake', (moveCost) => {
    expect(() => live({ moveCost })).toThrow('Give a cost above 0');
  });

  const cruiser = flying({ speed: 12, systems: { 'center-warp': 12, impulse: 1 } });

  test('a refusal shows the sum', () => {
    cruiser
      .when(...speed(14))
      .thenRefused(
        'movement',
        'asp cannot make speed 14: it gets 12 from 12 warp boxes at 1 a hex, and impulse adds 1 (movement 2). Order 13 or less.',
      );
  });

  const hit = ['damage', { ship: 'asp', amount: 3 }, { chart: [7, 7, 7] }];

  test('engines lost before speeds are fixed cut the speed that was ordered', () => {
    const then = cruiser
      .after(...speed(13))
      .after(...hit)
      .when(...pass(1));
    expect(speedIn(then)).toBe(10);
  });

  test('engines lost later slow it only in the next turn, and a repair frees it', () => {
    const lamed = cruiser.after(...pass(1)).after(...hit);
    expect(where(lamed.when(...pass(31)))).toBe('1038A');
    expect(speedIn(lamed.when(...pass(32)))).toBe(10);
    const mended = lamed
      .after(...pass(31))
      .after('repair', { ship: 'asp', systems: { 'c-warp': 3 } });
    expect(speedIn(mended.after(...speed(13)).when(...pass(1)))).toBe(13);
  });

  test('a ship added later in the turn has its speed fixed as it enters, and flies', () => {
    const cub = { id: 'cub', side: 'red', at: '3030', speed: 20, systems: { 'left-warp': 8 } };
    const later = flying().after(...pass(4));
    const [{ speed: fixed }] = later.when('add', cub).eventsOf(SpeedFixed);
    const { report } = later.after('add', cub).when(...pass(27));
    expect([fixed, report.ships.cub.at]).toEqual([8, '3023']);
  });
});

test("the referee's correction sets the speed at once", () => {
  const slowed = flying()
    .after(...pass(1))
    .after('set', { ship: 'asp', speed: 1 });
  expect(where(slowed.when(...pass(30)))).toBe('1048A');
});

test('combat 9: a survivor leaves its speed behind', () => {
  const { battle } = flying({ moveCost: '1/2' })
    .after(...speed(7))
    .when(...pass(1));
  const [{ speed: carried, moveCost }] = survivorsOf(battle.state);
  expect([carried, moveCost]).toEqual([undefined, '1/2']);
});
