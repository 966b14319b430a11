import { HullDamaged, previewAttack, WeaponChanged } from 'enfilade/combat';
import { createBattle } from 'enfilade/engine';
import { GunneryTested } from 'enfilade/rulesets/span';
import { given } from 'enfilade/testing';
import * as fc from 'fast-check';
import { autofire, overload, priceBump, WeaponBumped } from './index.ts';

const mount = { type: 'laser', mount: 'turret', damage: 4, range: [5, 10, 15] };
const figures = { tons: 20, cost: 8, power: 12 };
const crew = { initiative: 9, gunnery: 17, hull: 70 };

/** `port` and `starboard` are changes to shrike's two weapons. */
const start = ({ port, starboard, shrike, barge } = {}, options = {}) => ({
  rules: [autofire.with(options)],
  ships: [
    {
      ...{ ...crew, id: 'shrike', side: 'blue', at: [0, 0], ...shrike },
      weapons: [
        { ...mount, ...figures, id: 'port', ...port },
        { ...mount, ...figures, id: 'starboard', ...starboard },
      ],
    },
    { ...crew, id: 'barge', side: 'red', at: [3, 0], ...barge },
  ],
});
const battle = (...args) => given(start(...args));
const refit = (weapon = 'port') => ({ ship: 'shrike', weapon, bump: 'autofire' });
const refitted = (...args) => battle(...args).when('refit', refit()).report.ships.shrike.weapons;
const cannot = "shrike's port cannot be bumped.";

describe('autofire 1: Tons, Cost and Power rise by 50% for a standard weapon', () => {
  test.each([
    'fusion-beam',
    'laser',
    'maser-cannon',
    'particle-beam',
    'plasma-cannon',
    'gauss-gun',
    'mass-cannon',
    'Rail Cannon',
  ])('%s', (type) => {
    expect(refitted({ port: { type } })).toEqual({
      port: { destroyed: false, tons: 30, cost: 12, power: 18, autofire: true },
      starboard: { destroyed: false, ...figures },
    });
  });

  test('the refit is logged with its price', () => {
    const which = { ship: 'shrike', weapon: 'port' };
    const to = { tons: 30, cost: 12, power: 18 };
    battle()
      .when('refit', refit())
      .thenEvents(
        WeaponBumped({ ...which, class: 'standard', percent: 50, from: figures, to }),
        WeaponChanged({ ...which, fields: { autofire: true, ...to } }),
      )
      .thenTells(
        "shrike's port gains autofire, at +50% for a standard weapon: tons 20 to 30, cost 8 to 12 and power 12 to 18.",
      );
  });

  test('a weapon without figures is given none', () => {
    const { port } = refitted({ port: { tons: undefined, cost: undefined, power: undefined } });
    expect(port).toEqual({ destroyed: false, autofire: true });
  });
});

describe('autofire 2: they rise by 75% for a heavy weapon', () => {
  test.each(['laser', 'maser-cannon', 'particle-beam', 'plasma-cannon', 'mass-cannon'])(
    'heavy-%s',
    (type) => {
      expect(refitted({ port: { type: `heavy-${type}` } }).port).toEqual({
        ...{ destroyed: false, autofire: true },
        ...{ tons: 35, cost: 14, power: 21 },
      });
    },
  );
});

describe('autofire 3: gravity rams, energy lances and spinal mounts cannot have it', () => {
  const barred = ['gravity-ram', 'energy-lance', 'spinal-mount'];

  test.each(barred)('%s', (type) => {
    battle({ port: { type } })
      .when('refit', refit())
      .thenRefused('autofire', `${cannot} No ${type} can have autofire (autofire 3).`);
    expect(priceBump({ type, ...figures }, { heavy: [type] })).toBeUndefined();
  });

  test('no option, ship file or correction gets round that', () => {
    const why = 'No gravity-ram can have autofire (autofire 3).';
    const claim = `${why} As it stands, this weapon must do without "autofire: true".`;
    const ram = { ...mount, id: 'ram', type: 'gravity-ram', autofire: true };
    expect(() => createBattle(start({}, { heavy: ['gravity-ram'] }))).toThrow(
      `rules[0].autofire.heavy[0]: ${why} Take it off this list.`,
    );
    expect(() => createBattle(start({ starboard: ram }))).toThrow(
      `ships[0].weapons[1].autofire: ${claim}`,
    );
    battle()
      .when('set', { ship: 'shrike', weapons: [ram] })
      .thenInvalid(`set.weapons[0].autofire: ${claim}`);
    battle({ starboard: { ...ram, autofire: false } })
      .when('set', { ship: 'shrike', weapon: 'ram', autofire: true })
      .thenInvalid(`set.autofire: ${claim}`);
  });
});

describe('autofire 4: other types are refused, a weapon is bumped once, and figures are exact', () => {
  test.each([
    ['harpoon', 'Add'],
    ['lazer', 'Did you mean "laser"? If not, add'],
  ])('%s is in no list', (type, wayOut) => {
    battle({ port: { type } })
      .when('refit', refit())
      .thenRefused(
        'autofire',
        `${cannot} The type "${type}" is neither standard nor heavy (autofire 4). ${wayOut} it to the option "standard" or "heavy".`,
      );
  });

  test.each([
    ['standard', 30],
    ['heavy', 35],
  ])('the option "%s" adds a type, and keeps the rest', (list, tons) => {
    const options = { [list]: ['Ion Harpoon'] };
    expect(refitted({ port: { type: 'ion-harpoon' } }, options).port.tons).toBe(tons);
    expect(refitted({}, options).port.tons).toBe(30);
  });

  test.each([{ heavy: ['laser'] }, { standard: ['laser', 'dart'], heavy: ['dart'] }])(
    '%j would give a type two prices',
    (options) => {
      expect(() => createBattle(start({}, options))).toThrow(
        `"${options.heavy[0]}" is a standard weapon already. Take it off this list.`,
      );
    },
  );

  test('a second bump is refused, whether the first was a refit or in the ship file', () => {
    for (const bumped of [battle().after('refit', refit()), battle({ port: { autofire: true } })]) {
      bumped
        .when('refit', refit())
        .thenRefused('autofire', `${cannot} It has autofire already (autofire 4).`);
    }
  });

  test('a refit of what is destroyed is moot', () => {
    battle({ shrike: { hull: 0 } })
      .when('refit', refit())
      .thenMoot('shrike is destroyed.');
    battle({ port: { destroyed: true } })
      .when('refit', refit())
      .thenMoot("shrike's port is destroyed.");
  });

  test('figures are not rounded, and show no dust', () => {
    const weapon = { type: 'laser', tons: 7, cost: 0.1, power: 1.1 };
    expect(priceBump(weapon)).toEqual({ tons: 10.5, cost: 0.15, power: 1.65 });
    fc.assert(
      fc.property(fc.nat(1e9), fc.nat(6), (digits, places) => {
        const { cost } = priceBump({ type: 'heavy-laser', cost: Number(`${digits}e-${places}`) });
        expect(cost).toBe(Number(`${digits * 175}e-${places + 2}`));
      }),
      { seed: 4, numRuns: 500 },
    );
  });
});

describe("autofire 5: a refit may not take the weapons' total past the vessel's capacity", () => {
  test('exactly at capacity is allowed', () => {
    expect(refitted({ shrike: { capacity: { tons: 50, power: 30 } } }).port.tons).toBe(30);
  });

  test.each([
    [{ tons: 49.5, power: 30 }, '50 tons, and shrike has capacity for 49.5'],
    [{ power: 29 }, '30 power, and shrike has capacity for 29'],
  ])('%j is too little', (capacity, why) => {
    battle({ shrike: { capacity } })
      .when('refit', refit())
      .thenRefused('autofire', `${cannot} The weapons would come to ${why} (autofire 5).`);
  });

  test('earlier refits count', () => {
    battle({ shrike: { capacity: { tons: 55 } } })
      .after('refit', refit('starboard'))
      .when('refit', refit())
      .thenRefused(
        'autofire',
        `${cannot} The weapons would come to 60 tons, and shrike has capacity for 55 (autofire 5).`,
      );
  });

  test('dust tips no total over, nor does a figure that the refit leaves alone', () => {
    expect(overload({ tons: 0.3 }, [], [{ tons: 0.1 }, { tons: 0.2 }])).toBeUndefined();
    expect(overload({ tons: 5 }, [{ tons: 9 }], [{ tons: 9, power: 3 }])).toBeUndefined();
  });
});

describe('autofire 6: a burst fires each weapon twice, each shot its own attack at TN−2', () => {
  const bumped = { port: { autofire: true }, starboard: { autofire: true } };
  const burst = (weapons, burst = true) => ({ ship: 'shrike', target: 'barge', weapons, burst });
  const tests = (then) => then.eventsOf(GunneryTested).map(({ weapon, tn }) => [weapon, tn.total]);

  test('each shot meets its own defence and the full AV', () => {
    battle({ barge: { piloting: 10, armor: 5 } })
      .after('refit', refit())
      .when('fire', burst(['port']), { piloting: [7, 15], gunnery: [10, 12] })
      .thenTells(
        "barge's pilot, TN 10, rolls 7: evades by 3 degrees.",
        "shrike's port, shot 1 of 2, TN 12 (gunnery 17, −3 evasion, −2 burst), rolls 10: a hit, 4 × 2 degrees = 8 damage.",
        "barge's AV 5 stops 5 of 8.",
        'barge loses 3 hull, leaving 67.',
        "barge's pilot, TN 10, rolls 15: no evasion.",
        "shrike's port, shot 2 of 2, TN 15 (gunnery 17, −2 burst), rolls 12: a hit, 4 × 3 degrees = 12 damage.",
        "barge's AV 5 stops 5 of 12.",
        'barge loses 7 hull, leaving 60.',
      );
  });

  test('the options "shots" and "penalty" change both, and one weapon finishes before the next', () => {
    const then = battle(bumped, { shots: 3, penalty: 5 }).when('fire', burst('all'), {
      gunnery: Array(6).fill(20),
    });
    expect(tests(then)).toEqual([
      ...Array(3).fill(['port', 12]),
      ...Array(3).fill(['starboard', 12]),
    ]);
  });

  test('a bumped weapon can still fire one plain shot', () => {
    const then = battle(bumped).when('fire', burst(['port'], false), { gunnery: [20] });
    expect(tests(then)).toEqual([['port', 17]]);
  });

  test('once the target is destroyed, the next shot is not rolled', () => {
    battle({ ...bumped, barge: { hull: 4 } })
      .when('fire', burst('all'), { gunnery: [15] })
      .thenEventsOf(HullDamaged, { ship: 'barge', amount: 4, left: 0 });
  });

  test.each([[['port', 'starboard']], ['all']])('every weapon of %j must be bumped', (weapons) => {
    battle({ port: { autofire: true } })
      .when('fire', burst(weapons))
      .thenRefused(
        'autofire',
        'shrike cannot fire a burst from starboard without the autofire bump (autofire 6). Its bumped weapons are: port.',
      );
  });

  test('with no weapon bumped, the refusal says to refit', () => {
    battle()
      .when('fire', burst('all'))
      .thenRefused(
        'autofire',
        'shrike cannot fire a burst from port and starboard without the autofire bump (autofire 6). It has no bumped weapon: refit one, or fire without "burst".',
      );
  });

  test('a weapon that "all" leaves out need not be bumped', () => {
    const station = battle({ port: { autofire: true }, starboard: { range: [1, 1, 1] } });
    const then = station.when('fire', burst('all'), { gunnery: [20, 20] });
    expect(tests(then)).toEqual(Array(2).fill(['port', 15]));
  });

  test('a preview shows the penalty and the number of shots', () => {
    const { result } = previewAttack(createBattle(start(bumped)), 'fire', burst(['port']));
    expect(result[0].reckonings.map(({ point, total }) => [point, total])).toEqual([
      ['gunnery-tn', 15],
      ['shot-count', 2],
    ]);
  });
});
