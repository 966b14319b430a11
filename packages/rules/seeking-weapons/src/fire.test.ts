import { factsOf, strengthOf, vesselOf, VesselSpent } from 'enfilade/combat';
import { ShotJudged } from 'enfilade/rulesets/impulse';
import { plasmaStrength, SeekerStruck } from './index.ts';
import { armed, battle, launch, oxFires, shieldsLost, wait } from './seekers.fixture.ts';

const ID = 'seeking-weapons';
const DRONE = 'kite-rack-1';
const PLASMA = 'kite-tube-1';
const shifts = (then) => then.eventsOf(ShotJudged).map(({ shift }) => shift.total);

describe('seeking-weapons 7: plasma', () => {
  const HEXES = [5, 6, 10, 11, 12, 13, 14, 15, 16, 18, 19, 20, 21, 23, 24, 25, 26, 28, 29, 30, 31];
  test.each([
    ['R', '50 50 50 35 35 35 35 35 25 25 25 25 20 20 20 20 10 10 5 1 0'],
    ['S', '30 30 30 22 22 22 22 22 15 15 15 15 10 10 5 1 0 0 0 0 0'],
    ['G', '20 20 20 15 15 15 15 15 10 10 5 1 0 0 0 0 0 0 0 0 0'],
    ['F', '20 15 15 10 10 5 5 1 0 0 0 0 0 0 0 0 0 0 0 0 0'],
  ])("%s's strength goes by the hexes flown", (warhead, strengths) => {
    expect(HEXES.map((flown) => plasmaStrength(warhead, flown)).join(' ')).toBe(strengths);
  });

  test('the last step included, less 1 for each full 2 points of damage in all', () => {
    battle({ ox: { at: '1021' } })
      .after(...launch('tube'))
      .after('damage', { ship: PLASMA, amount: 3 })
      .after(...wait(10))
      .after(...oxFires('beam', PLASMA))
      .when(...wait(1, { hit: [3] }))
      .thenTells(
        "ox's beam at kite-tube-1, range 1, rolls 3: 5 damage.",
        'kite-tube-1 takes 5 damage, 8 in all, and is 4 weaker for it.',
        "kite-tube-1 hits ox's shield 1 on impulse 12, at strength 18 (warhead 30, −8 for 11 hexes flown, −4 for 8 phaser damage).",
        "18 plasma damage from kite's tube strikes ox: shield 1 takes 18 (42 left).",
      );
  });

  test('the table of ships and its sheet show its strength as its hull', () => {
    const { state } = battle({ ox: { at: '1030' } })
      .after(...launch('tube'))
      .when(...wait(11)).battle;
    const torpedo = vesselOf(state, PLASMA);
    expect(factsOf(state, torpedo).filter(({ label }) => label === 'Hull')).toEqual([
      { label: 'Hull', text: '22' },
    ]);
    expect(strengthOf(state, torpedo)).toEqual({ left: 22, of: 30 });
  });

  test('at 0, or past the table, it is gone', () => {
    const gone = { ship: PLASMA, reason: 'it has no strength left' };
    const small = battle({ kite: armed('tube', { warhead: 'F' }), ox: { at: '1026' } }).after(
      ...launch('tube'),
    );
    expect(small.when('damage', { ship: PLASMA, amount: 39 }).report.ships[PLASMA].hull).toBe(1);
    small.when('damage', { ship: PLASMA, amount: 40 }).thenEventsOf(VesselSpent, gone);
    small.when(...wait(15)).thenEventsOf(VesselSpent);
    small
      .when(...wait(16))
      .thenEventsOf(VesselSpent, gone)
      .thenEventsOf(SeekerStruck);
  });

  test.each(['bolt', 'add'])('a %s cannot fire at it', (weapon) => {
    battle({ ox: { at: '1013' } })
      .after(...launch('tube'))
      .when(...oxFires(weapon, PLASMA))
      .thenRefused(
        ID,
        `kite-tube-1 is a plasma torpedo, which ox's ${weapon} cannot harm (seeking-weapons 7). Fire phasers at it.`,
      );
  });

  test.each([
    ['tube', 0],
    ['rack', 2],
  ])(
    'it is no small target, as a drone is: at range 20, the %s gives shift %i',
    (weapon, shift) => {
      const then = battle({ ox: { at: '1030' } })
        .after(...launch(weapon))
        .after(...oxFires('beam', `kite-${weapon}-1`))
        .when(...wait(1, { hit: [1] }));
      expect(shifts(then)).toEqual([shift]);
    },
  );
});

describe('seeking-weapons 8: add', () => {
  const incoming = (range, ox = {}) =>
    battle({ kite: armed('rack', { drones: ['IV'] }), ox: { at: 1010 + range, ...ox } }).after(
      ...launch('rack'),
    );
  const destroys = (given, roll) =>
    given.after(...oxFires('add', DRONE)).when(...wait(1, { hit: [roll] })).report.ships[DRONE]
      .destroyed;

  test.each([
    [1, 2],
    [2, 3],
    [3, 4],
  ])('at true range %i it destroys a drone on at most %i', (range, most) => {
    expect([most, most + 1].map((roll) => destroys(incoming(range), roll))).toEqual([true, false]);
  });

  test('the scanner value is added to the roll, and EW is ignored', () => {
    expect([3, 4].map((roll) => destroys(incoming(3, { scanner: [1] }), roll))).toEqual([
      true,
      false,
    ]);
    const decoy = { id: 'decoy', side: 'blue', at: '1011', sizeClass: 7, hull: 50 };
    const then = battle()
      .after('add', decoy)
      .after('ew', { ship: 'decoy', ecm: 6 })
      .after(...oxFires('add', 'decoy'))
      .when(...wait(1, { hit: [4] }));
    expect(then.report.ships.decoy.destroyed).toBe(true);
  });

  test.each([0, 4])('it does not fire at range %i', (range) => {
    expect(incoming(range).when(...oxFires('add', DRONE)).outcome.status).toBe('refused');
  });

  test('it fires only at size class 7', () => {
    incoming(3)
      .when(...oxFires('add', 'kite'))
      .thenRefused(
        ID,
        "ox's add fires only at size class 7 (seeking-weapons 8). Name a drone as its target.",
      );
  });

  test('it fires one round an impulse, while it has any', () => {
    const once = incoming(3, armed('add', { rounds: 2 })).after(...oxFires('add', DRONE));
    once
      .when(...oxFires('add', DRONE))
      .thenRefused('impulse', "ox's add fires once an impulse. It is ready on turn 1, impulse 2.");
    once
      .after(...wait(1, { hit: [6] }))
      .after(...oxFires('add', DRONE))
      .after(...wait(1, { hit: [6] }))
      .when(...oxFires('add', DRONE))
      .thenRefused(
        ID,
        'ox\'s add has no rounds left (seeking-weapons 8). The referee can "set" its "rounds".',
      );
  });
});

describe('seeking-weapons 9: swordfish', () => {
  const out = battle({ kite: armed('rack', { drones: ['swordfish'] }) }).after(...launch('rack'));
  const shoot = (target) => ['fire', { ship: DRONE, target, weapons: ['phaser'] }];

  test('its side fires its phaser-3, and it is then gone', () => {
    const then = out
      .after(...wait(7))
      .after(...shoot('ox'), {}, { side: 'blue' })
      .when(...wait(1, { hit: [4] }))
      .thenEventsOf(VesselSpent, { ship: DRONE, reason: 'it has fired its phaser' });
    expect(shieldsLost(then)).toEqual({ 1: 3 });
  });

  test('at its target only, in its FA arc, and with no ECCM', () => {
    out
      .when(...shoot('kite'))
      .thenRefused(ID, 'kite-rack-1 fires only at its own target (seeking-weapons 9). Name ox.');
    const astern = out.after('move', { ship: 'ox', to: '1008' });
    expect(astern.when(...shoot('ox')).outcome.message).toContain('out of the arc');
    out
      .when('ew', { ship: DRONE, eccm: 1 })
      .thenRefused(
        ID,
        'kite-rack-1 is a seeking weapon, and has no ECM or ECCM (seeking-weapons 9).',
      );
    const jammed = out
      .after('ew', { ship: 'ox', ecm: 1 })
      .after('ew', { ship: 'kite', eccm: 6 })
      .after(...shoot('ox'));
    expect(shifts(jammed.when(...wait(1, { hit: [1] })))).toEqual([1]);
  });

  test('if it reaches its target unfired it is gone, with no roll', () => {
    out
      .after('ew', { ship: 'ox', ecm: 6 })
      .when(...wait(15))
      .thenTells('kite-rack-1 is gone: it has reached its target without firing.');
  });

  test('an intelligent one takes 1½ spaces', () => {
    const drones = Array(3).fill('intelligent-swordfish');
    expect(
      battle().when('set', { ship: 'kite', weapon: 'rack', drones }).outcome.message,
    ).toContain('These take 4.5 spaces, and a type A rack has 4');
  });
});
