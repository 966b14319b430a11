import { DamageDealt, defineFleet, combat, Fire, TakeHit } from 'enfilade/combat';
import { createBattle, defineRule, handle, provide, loadBattle, verify } from 'enfilade/engine';
import { autofire } from 'enfilade/rules/autofire';
import { debris } from 'enfilade/rules/debris';
import { impulse, ShotJudged } from 'enfilade/rulesets/impulse';
import { GunneryTested, HitLanded, span } from 'enfilade/rulesets/span';
import { given } from 'enfilade/testing';
import { houseRules } from './index.ts';

const gun = { mount: 'turret', damage: 2, range: [10, 20, 30] };
const weapons = [
  { ...gun, id: 'beam', type: 'heavy-laser' },
  { ...gun, id: 'slug', type: 'gauss-gun' },
];
const ships = [
  { id: 'wasp', side: 'blue', at: [0, 0], move: 3, initiative: 5, gunnery: 15, hull: 40, weapons },
  { id: 'moth', side: 'red', at: [0, 8], initiative: 3, gunnery: 15, hull: 40, shields: 1 },
];
const start = (...rules) => ({
  rules: [span, autofire, debris, houseRules.with({ rules })],
  ships,
});
const fire = { ship: 'wasp', target: 'moth', weapons: 'all' };

describe('house-rules: when a condition holds, add a modifier', () => {
  const tns = (when) =>
    given(start({ name: 'haze', when, modify: { 'gunnery-tn': -2 } }))
      .when('fire', fire, { gunnery: [20, 20] })
      .eventsOf(GunneryTested)
      .map(({ tn }) => tn.total);

  test.each([
    [undefined, [13, 13]],
    [{ 'weapon.type': 'Heavy Laser' }, [13, 15]],
    [{ 'weapon.type': { $ne: 'heavy-laser' }, range: { $gt: 6, $lte: 8 } }, [15, 13]],
    [{ range: { $gt: 8 } }, [15, 15]],
    [{ 'Weapon.Mount': 'Turret', 'target.Immobile': 'no', 'attack.order': 'Fire' }, [13, 13]],
    [{ 'target.hull': '40', 'firer.turn_rate': { $GTE: '090' } }, [13, 13]],
    [{ 'target.side': { $in: [1, true] } }, [15, 15]],
    [{ 'weapon.id': { $in: ['slug', 'other'] }, turn: 1 }, [15, 13]],
    [{ $or: [{ 'target.side': 'blue' }, { 'weapon.id': 'beam' }] }, [13, 15]],
    [{ $nor: [{ 'firer.hull': { $gte: 40 } }] }, [15, 15]],
    [{ 'target.piloting': { $lt: 10 } }, [15, 15]],
    [{ 'attack.burst': false, 'attack.order': 'fire' }, [13, 13]],
    [{ 'attack.burst': { $ne: false } }, [15, 15]],
  ])('%j gives the TNs %j', (when, expected) => {
    expect(tns(when)).toEqual(expected);
  });

  test.each(['Gunnery TN', 'gunnery_tn'])('the point may be typed as %s', (point) => {
    const then = given(start({ name: 'haze', modify: { [point]: -2 } })).when('fire', fire, {
      gunnery: [20, 20],
    });
    expect(then.eventsOf(GunneryTested).map(({ tn }) => tn.total)).toEqual([13, 13]);
  });

  test('armor knows the weapon that hit it', () => {
    const then = given(
      start({ name: 'piercing', when: { 'weapon.id': 'slug' }, modify: { 'armor-value': -1 } }),
    ).when('fire', fire, { gunnery: [10, 10] });
    expect(then.eventsOf(HitLanded).map(({ stopped }) => stopped)).toEqual([1, 0]);
  });

  test('a collision knows its ship', () => {
    const { report } = given(
      start({ name: 'deflectors', when: { 'ship.side': 'blue' }, modify: { 'debris-damage': -4 } }),
    )
      .after('place-debris', { id: 'reef', at: [0, 2] })
      .when('end-round');
    expect(report.ships.wasp.hull).toBe(40 - (2 * 3 - 4));
  });
});

describe('house-rules: when a condition holds, refuse the attack', () => {
  const truce = start({
    name: 'truce',
    when: { 'weapon.type': 'gauss-gun' },
    refuse: 'No slugs near the lanes.',
  });

  test('with its reason', () => {
    given(truce)
      .when('fire', { ...fire, weapons: ['slug'] })
      .thenRefused('house-rules', 'No slugs near the lanes. (house rule: truce)');
  });

  test('"weapons: all" leaves the weapon out', () => {
    const then = given(truce).when('fire', fire, { gunnery: [20] });
    expect(then.eventsOf(GunneryTested).map(({ weapon }) => weapon)).toEqual(['beam']);
  });
});

describe('house-rules: when a condition holds, deal damage', () => {
  test.each([
    ['shot', [3, 5]],
    ['hit', [3]],
    ['miss', [3]],
  ])('dice, on a %s', (on, house) => {
    given(start({ name: 'backfire', on, damage: { firer: '1d6' } }))
      .when('fire', fire, { gunnery: [10, 20], house })
      .thenEventsOf(
        DamageDealt,
        ...house.map((amount) => ({ ship: 'wasp', amount, reason: 'backfire' })),
      );
  });

  test('a number, on a loss of hull', () => {
    const { report } = given(
      start({
        name: 'magazine',
        on: 'hull-loss',
        when: { amount: { $gte: 10 } },
        damage: { ship: 4 },
      }),
    ).when('damage', { ship: 'moth', amount: 10 });
    expect(report.ships.moth.hull).toBe(26);
  });

  test('to each surviving ship, at the end of a turn', () => {
    const flare = given(
      start({
        name: 'flare',
        on: 'turn-end',
        when: { 'ship.shields': 0, turn: 1 },
        damage: { ship: 2 },
      }),
    );
    flare.when('end-round').thenEventsOf(DamageDealt, { ship: 'wasp', amount: 2, reason: 'flare' });
    flare.after('end-round').when('end-round').thenEventsOf(DamageDealt);
    flare.after('damage', { ship: 'wasp', amount: 40 }).when('end-round').thenEventsOf(DamageDealt);
  });
});

test('house-rules work under impulse', () => {
  const rules = [
    { name: 'veterans', when: { range: 4 }, modify: { 'hit-number': 1 } },
    { name: 'shock', on: 'hit', damage: { target: 1 } },
  ];
  const then = given({
    rules: [impulse, houseRules.with({ rules })],
    ships: [
      { id: 'wasp', side: 'blue', at: '0101', weapons: [{ id: 'bolt', type: 'disruptor' }] },
      { id: 'moth', side: 'red', at: '0105', sizeClass: 6, hull: 9 },
    ],
  })
    .after('fire', fire)
    .when('advance', {}, { hit: [5] });
  expect(then.eventsOf(ShotJudged)[0].hitNumber.total).toBe(5);
  expect(then.report.ships.moth.hull).toBe(9 - 1 - 4);
});

test("they travel in the log's header", () => {
  const log = createBattle(start({ name: 'truce', refuse: 'Hold fire.' })).save();
  const rules = [autofire, debris, houseRules];
  expect(loadBattle(log, { rules }).send('fire', fire).message).toBe(
    'Hold fire. (house rule: truce)',
  );
  expect(verify(log, { rules }).status).toBe('verified');
});

test.each([
  [
    { refuse: 'No.', when: { 'target.armour': 1 } },
    '.when.target.armour: This rule knows no fact "target.armour". Did you mean "target.armor"?',
  ],
  [
    { refuse: 'No.', when: { weapon: { id: 'beam' } } },
    '.when.weapon: This rule knows no fact "weapon". Choose from weapon.id, weapon.destroyed, weapon.type, weapon.mount, weapon.damage, weapon.maxDamage, weapon.range, weapon.tons, weapon.cost, weapon.power, weapon.autofire.',
  ],
  [
    { refuse: 'No.', when: { 'weapon.mount': 'turet' } },
    '.when.weapon.mount: This cannot be "turet". Did you mean "turret"?',
  ],
  [
    { refuse: 'No.', when: { 'weapon.type': ['a', 'b'] } },
    '.when.weapon.type: Give one number or word. For any of several, use $in: [a, b].',
  ],
  [
    { refuse: 'No.', when: { range: { gt: 6 } } },
    '.when.range.gt: There is no comparison "gt". Did you mean "$gt"?',
  ],
  [
    { refuse: 'No.', when: { 'firer.side': { $gt: 1 } } },
    '.when.firer.side.$gt: $gt compares numbers, and this fact is not one. Use $eq or $in.',
  ],
  [
    { refuse: 'No.', when: { $where: 'process.exit()' } },
    '.when.$where: This rule knows no fact "$where". Choose from firer.id, target.id, weapon.id, range, turn, attack.ship.',
  ],
  [
    { refuse: 'No.', when: { 'firer.id': { $regex: '(a+)+$' } } },
    '.when.firer.id.$regex: There is no comparison "$regex". Choose from $eq, $ne, $gt, $gte, $lt, $lte, $in, $nin.',
  ],
  [
    { modify: { 'gunery-tn': 1 } },
    '.modify.gunery-tn: No loaded rule has a point "gunery-tn". Did you mean "gunnery-tn"?',
  ],
  [
    { damage: { ship: 1 } },
    '.on: Say when the damage is dealt: shot, hit, miss, loss, hull-loss, turn-end.',
  ],
  [{ on: 'hit', damage: { ship: 1 } }, '.damage: On hit, give the damage to firer or target.'],
  [
    { on: 'hit', damage: { firer: 'lots' } },
    '.damage.firer: Give a whole number, or dice such as 1d6 or 2d6+1.',
  ],
  [
    { refuse: 'No.', when: { 'attack.order': 'frie' } },
    '.when.attack.order: This cannot be "frie". Did you mean "fire"?',
  ],
  [
    { refuse: 'No.', when: { range: 1, Range: 2 } },
    '.when.Range: "range" is given twice here. Remove one.',
  ],
  [{}, ': Give "odd" exactly one of modify, refuse, damage.'],
])('%j fails at load', (rule, mistake) => {
  const message = `rules[3].house-rules.rules[0]${mistake}`;
  expect(() => createBattle(start({ name: 'odd', ...rule }))).toThrow(
    expect.objectContaining({ message }),
  );
});

test.each([
  ['target.id', 'mtoh', 'Did you mean "moth"?'],
  ['firer.side', 'Blue', 'Letter case counts. Did you mean "blue"?'],
  ['weapon.id', 'Beam', 'Letter case counts. Did you mean "beam"?'],
  ['weapon.id', 'pod', 'Name each one, as in { $in: [pod-1, pod-2] }.'],
])('a condition on the %s "%s" could never hold, and stops the setup', (fact, name, way) => {
  const { rules } = start({
    name: 'odd',
    refuse: 'No.',
    when: { $or: [{ [fact]: { $in: [name] } }] },
  });
  const pods = ['pod-1', 'pod-2'].map((id) => ({ ...gun, id, type: 'laser' }));
  const message = `ships: The house rule "odd" looks for the ${fact} "${name}", and none has it. ${way}`;
  expect(() => createBattle({ rules, ships: [ships[0], { ...ships[1], weapons: pods }] })).toThrow(
    expect.objectContaining({ message }),
  );
});

test('every misnaming is reported in one go', () => {
  const rules = ['mtoh', 'wsap'].map((id) => ({
    name: id,
    refuse: 'No.',
    when: { 'firer.id': id },
  }));
  expect(() => createBattle(start(...rules))).toThrow(/Did you mean "moth".*Did you mean "wasp"/);
});

describe('house-rules: under any ruleset', () => {
  test('a loss of the kind named deals damage', () => {
    const rules = [{ name: 'arcing', on: 'loss', when: { kind: 'Shield' }, damage: { ship: 1 } }];
    const tern = { id: 'tern', side: 'red', at: '0101', shields: [2, 2, 2, 2, 2, 2], armor: 1 };
    given({
      rules: [impulse, houseRules.with({ rules })],
      ships: [{ ...tern, systems: { cargo: 2 } }],
    })
      .when('damage', { ship: 'tern', amount: 3, shield: 1 }, { chart: [7] })
      .thenEventsOf(DamageDealt, { ship: 'tern', amount: 1, reason: 'arcing' });
  });

  test.each([
    [
      { on: 'miss', damage: { firer: 1 } },
      'on: "jinx" could never apply, as no loaded rule says what a shot is.',
    ],
    [{ modify: {} }, 'modify: This is empty.'],
  ])('%j could never apply, and fails at load', (effect, message) => {
    const bare = defineRule({
      ...{ id: 'bare', version: '1', fills: 'ruleset', requires: [combat] },
      defines: [defineFleet(() => [])],
      rules: () => [handle(Fire, () => undefined), provide(TakeHit, () => undefined)],
    });
    const rules = [bare, houseRules.with({ rules: [{ name: 'jinx', ...effect }] })];
    expect(() => createBattle({ rules, ships: [{ id: 'tern', side: 'red' }] })).toThrow(message);
  });
});
