import {
  combat,
  IsLost,
  LandHit,
  lessenHit,
  LossTaken,
  redirectHit,
  ShotFired,
  VesselSet,
} from 'enfilade/combat';
import {
  createBattle,
  defineEvent,
  defineOrder,
  defineRule,
  explain,
  handle,
  openReplay,
  replace,
  when,
} from 'enfilade/engine';
import { ChooseRow, RowAfterExcess, WalkRow } from 'enfilade/mechanics/damage-chart';
import { areaChart } from 'enfilade/rules/area-chart';
import { debris } from 'enfilade/rules/debris';
import { hardHits } from 'enfilade/rules/hard-hits';
import { timeOnTarget } from 'enfilade/rules/time-on-target';
import { impulse, ReachShield } from 'enfilade/rulesets/impulse';
import { ApplyHit, RollAttack, span } from 'enfilade/rulesets/span';
import { given } from 'enfilade/testing';
import * as z from 'zod/mini';

const rule = (id, hooks, defines = []) =>
  defineRule({ id, version: '1', requires: [combat], defines, rules: () => hooks });
const Do = defineOrder('do', { schema: z.object({}) });
const doing = (output) => rule('doing', [handle(Do, () => output)], [Do]);
const Heard = defineEvent('heard', { schema: z.looseObject({}) });
const hearing = (topic, pick = (data) => data) =>
  rule('hearing', [when(topic, (data) => Heard(pick(data)))], [Heard]);
const stopAll = rule('stop', [lessenHit(({ amount }) => ({ by: amount, reason: 'a ward' }))]);
const escorting = rule('z-escort', [
  redirectHit(({ ship }) => (ship === 'hare' ? { to: 'escort', reason: 'it screens' } : undefined)),
]);
const fire = (weapons, more = {}) => ({ ship: 'hound', target: 'hare', weapons, ...more });

describe('under span', () => {
  const crew = { initiative: 5, gunnery: 15, hull: 50 };
  const gun = (id) => ({ id, type: 'laser', mount: 'turret', damage: 3, range: [5, 10, 15] });
  const battle = (...rules) =>
    given({
      rules: [span, ...rules],
      ships: [
        { ...crew, id: 'hound', side: 'blue', at: [0, 0], weapons: [gun('a'), gun('b')] },
        { ...crew, id: 'hare', side: 'red', at: [0, 4], armor: 2, move: 3 },
        { ...crew, id: 'escort', side: 'red', at: [4, 0], armor: 1 },
      ],
    });
  const salvo = { target: 'hare', attacks: [{ ship: 'hound', weapons: 'all' }] };
  const hulls = ({ report: { ships } }) => [ships.hare.hull, ships.escort.hull];

  test.each([
    ['fire', fire('all'), { gunnery: [10, 10] }],
    ['salvo', salvo, { gunnery: [4, 4] }],
    ['salvo', salvo, { gunnery: [4, 20] }],
    ['damage', { ship: 'hare', amount: 9 }, {}],
  ])('a rule stops the hits of %s %j %j', (order, data, rolls) => {
    expect(hulls(battle(timeOnTarget, stopAll).when(order, data, rolls))).toEqual([50, 50]);
  });

  test.each([true, false])('a rule stops debris, with armorApplies %s', (armorApplies) => {
    const { events } = battle(debris.with({ armorApplies }), stopAll)
      .after('place-debris', { id: 'junk', at: [0, 6] })
      .when('end-round');
    const types = events.map(({ type }) => type);
    expect([types.includes('hit-lessened'), types.includes('hull-damaged')]).toEqual([true, false]);
  });

  test("a redirected hit leaves its salvo, and meets the new ship's rules whatever their order", () => {
    const plated = rule('a-plated', [
      lessenHit(({ ship }) => (ship === 'escort' ? { by: 4.5, reason: 'plates' } : undefined)),
    ]);
    const then = battle(timeOnTarget, escorting, plated).when('salvo', salvo, { gunnery: [4, 4] });
    expect(hulls(then)).toEqual([50, 50 - 2 * (15 - 4 - 1)]);
  });

  test("two rules both lessen each hit of a salvo, and explain the hull's loss", () => {
    const less = (id, by) => rule(id, [lessenHit(() => ({ by, reason: id }))]);
    const rules = [timeOnTarget, less('one', 1), less('two', 2)];
    const then = battle(...rules).when('salvo', salvo, { gunnery: [4, 4] });
    expect(hulls(then)).toEqual([50 - (12 + 12 - 2), 50]);
    const chain = explain(openReplay(then.battle.save(), { rules }), then.events.at(-1).n);
    expect(chain.flatMap(({ event }) => event.data.reason ?? [])).toEqual([
      'one',
      'two',
      'one',
      'two',
    ]);
  });

  test('a replaced ApplyHit holds for a hit that a plugin lands', () => {
    const less = rule('less', [replace(ApplyHit, (hit, _, next) => next({ ...hit, amount: 5 }))]);
    const given = battle(less, doing(LandHit({ ship: 'hare', amount: 30 })));
    expect(hulls(given.when('do'))).toEqual([47, 50]);
  });

  const doubled = ({ each, damage }) => ({ each, damage: { ...damage, total: damage.total * 2 } });
  // Without the penalty, a 4 is 11 degrees and a 12 is 3.
  test.each([
    ['stops every hit', () => undefined, 200],
    ['doubles damage', doubled, 200 - (66 - 2) - (18 - 2)],
    ['changes nothing', (hit) => hit, 200 - (33 - 2) - (9 - 2)],
  ])('drop-penalty keeps a RollAttack that %s', (_, change, hull) => {
    const meddling = replace(RollAttack, function* (planned, _, original) {
      const rolled = yield* original(planned);
      return { ...rolled, hit: rolled.hit && change(rolled.hit) };
    });
    const then = battle(timeOnTarget.with({ onFailure: 'drop-penalty' }), rule('m', [meddling]))
      .after('set', { ship: 'hare', hull: 200 })
      .when('salvo', salvo, { gunnery: [4, 12] });
    expect(hulls(then)).toEqual([hull, 50]);
  });

  test('a replaced IsLost lets a destroyed weapon fire', () => {
    const then = battle(rule('undying', [replace(IsLost, () => false)]))
      .after('set', { ship: 'hound', weapon: 'a', destroyed: true })
      .when('fire', fire(['a']), { gunnery: [10] });
    expect(hulls(then)).toEqual([37, 50]);
  });

  test('each Gunnery Test is a shot', () => {
    const shot = { ship: 'hound', target: 'hare', reckoning: 15 };
    battle(hearing(ShotFired, (each) => ({ ...each, reckoning: each.reckoning.total })))
      .when('fire', fire('all'), { gunnery: [10, 16] })
      .thenEventsOf(
        Heard,
        { ...shot, weapon: 'a', roll: 10, hit: true },
        { ...shot, weapon: 'b', roll: 16, hit: false },
      );
  });

  test("a plugin's hull of 0 destroys a vessel, as a set does", () => {
    const given = battle(doing(VesselSet({ ship: 'hare', fields: { hull: 0 } })));
    expect(given.when('do').report.ships.hare.destroyed).toBe(true);
  });
});

describe('under impulse', () => {
  const shields = [10, 10, 10, 10, 10, 10];
  const ships = (type, at = '0501') => [
    { id: 'hound', side: 'blue', at, shields, facing: 'D', weapons: [{ id: 'a', type }] },
    {
      ...{ id: 'hare', side: 'red', at: '0505', shields, armor: 1, systems: { cargo: 5 } },
      weapons: [{ id: 'beam', type: 'phaser-1' }],
    },
    { id: 'escort', side: 'red', at: '0506', facing: 'D', shields },
  ];
  const battle = (rules, type = 'photon', at) =>
    given({ rules: [impulse, ...rules], ships: ships(type, at) });

  test.each([
    ['photon', {}, 1, undefined, 1],
    ['ppd', {}, 2, undefined, 3],
    ['hellbore', {}, 2, undefined, 1],
    ['photon', { mode: 'overload' }, 1, '0504', 2],
  ])('a rule stops every part of a %s %j', (type, more, roll, at, parts) => {
    const { events, report } = battle([stopAll], type, at)
      .after('fire', fire('all', more))
      .when('advance', {}, { hit: [roll] });
    expect(events.filter(({ type }) => type === 'hit-lessened')).toHaveLength(parts);
    expect([report.ships.hare.shields, report.ships.hound.shields]).toEqual([shields, shields]);
  });

  test.each([{ amount: 4 }, { amount: 4, shield: 2 }, { hits: [{ amount: 4 }], internal: true }])(
    'a rule stops damage %j',
    (hit) => {
      battle([stopAll])
        .when('damage', { ship: 'hare', ...hit })
        .thenTells('The hit of 4 on hare is stopped: a ward.');
    },
  );

  test('a redirected hit strikes the shield that faces its firer', () => {
    const { report } = battle([escorting])
      .after('fire', fire('all'))
      .when('advance', {}, { hit: [1] });
    expect(report.ships.escort.shields).toEqual([10, 10, 10, 2, 10, 10]);
    expect(report.ships.hare.shields).toEqual(shields);
  });

  test('a rule stands in front of one shield, against its share of an enveloping hit', () => {
    const screen = replace(ReachShield, (share, _, original) =>
      original(share.shield === 1 ? { ...share, amount: share.amount - 2 } : share),
    );
    // 15 go round six equal shields: 3, 3, 3, 2, 2, 2.
    const { report } = battle([rule('screen', [screen])], 'hellbore')
      .after('fire', fire('all'))
      .when('advance', {}, { hit: [2] });
    expect([report.ships.hare.shields, report.ships.hare.armor]).toEqual([[9, 7, 7, 8, 8, 8], 1]);
  });

  test('shields, armor, boxes and weapons are each a loss, once', () => {
    const ship = 'hare';
    battle([hearing(LossTaken)])
      .when('damage', { ship, amount: 13, shield: 1 }, { chart: [7, 4] })
      .thenEventsOf(
        Heard,
        { ship, kind: 'shield', amount: 10, name: '1' },
        { ship, kind: 'armor', amount: 1 },
        { ship, kind: 'box', amount: 1, name: 'cargo' },
        { ship, kind: 'weapon', amount: 1, name: 'beam' },
      );
  });

  test('hard-hits will not silently undo another way along a row', () => {
    const other = rule('other', [replace(WalkRow, (walk, _, original) => original(walk))]);
    expect(() =>
      createBattle({ rules: [impulse, hardHits, other], ships: ships('photon') }),
    ).toThrow('hard-hits must be alone');
  });

  test('area-chart leaves the row after excess damage to a rule that has one', () => {
    const other = rule('other', [
      replace(ChooseRow, () => ({ row: 7, how: 'fixed' })),
      replace(RowAfterExcess, () => ({ row: 2, how: 'sent' })),
    ]);
    const { events } = given({
      rules: [impulse, areaChart, other],
      ships: [
        {
          id: 'hulk',
          side: 'red',
          at: '0101',
          systems: { 'excess-damage': 5 },
          sensor: [6],
          scanner: [0],
          damageControl: [0],
        },
      ],
    }).when('damage', { ship: 'hulk', amount: 2 });
    expect(events.flatMap(({ data }) => data.how ?? [])).toEqual(['fixed', 'sent']);
  });
});
