import { damageChart, RowStruck } from 'enfilade/mechanics/damage-chart';
import { electronicWarfare } from 'enfilade/mechanics/electronic-warfare';
import { debris } from 'enfilade/rules/debris';
import { hardHits } from 'enfilade/rules/hard-hits';
import { selectiveTargetting } from 'enfilade/rules/selective-targetting';
import { timeOnTarget } from 'enfilade/rules/time-on-target';
import { given } from 'enfilade/testing';
import { GunneryTested, span } from 'enfilade/rulesets/span';

const gun = { type: 'laser', damage: 3, maxDamage: 3, range: [30, 40, 50] };
const mounts = { rail: 'missile', keel: 'fixed', top: 'turret', belly: 'turret' };
const weapons = Object.entries(mounts).map(([id, mount]) => ({ ...gun, id, mount }));
const crew = { initiative: 5, gunnery: 20, hull: 40, weapons };
const tracks = { sensor: [6], scanner: [0], damageControl: [0] };
const systems = { 'right-warp': 9, 'aft-hull': 9, cargo: 20, 'excess-damage': 3 };

const battle = (rules, dray = {}, pike = {}) =>
  given({
    rules: [span, ...rules],
    ships: [
      { ...crew, id: 'pike', side: 'blue', at: [0, 0], ...pike },
      { ...crew, ...tracks, id: 'dray', side: 'red', at: [0, 6], systems, ...dray },
    ],
  });
const fire = (weapons, aim) => [
  'fire',
  { ship: 'pike', target: 'dray', weapons, ...(aim && { aim }) },
];
const salvo = (weapons, aim) => [
  'salvo',
  { target: 'dray', attacks: [{ ship: 'pike', weapons, ...(aim && { aim }) }] },
];
const damage = (amount, chart = []) => ['damage', { ship: 'dray', amount }, { chart }];
const drayOf = ({ report }) => report.ships.dray;
const tns = (then) => then.eventsOf(GunneryTested).map(({ tn }) => tn.total);
const rows = (then) => then.eventsOf(RowStruck).map(({ how, row }) => `${how} ${row}`);

describe('the chart under span: internal damage', () => {
  const charted = (dray) => battle([damageChart], dray);

  test('what comes off hull after AV is also placed, point for point', () => {
    const { hull, lost } = drayOf(
      charted({ armor: 1 }).when(...fire(['top']), { gunnery: [9], chart: [7, 8] }),
    );
    expect([hull, lost]).toEqual([38, { cargo: 1, 'aft-hull': 1 }]);
  });

  test('not if the vessel has no systems', () => {
    const { hull, lost, destroyed } = drayOf(charted({ systems: undefined }).when(...damage(30)));
    expect([hull, lost, destroyed]).toEqual([10, {}, false]);
  });

  test('not if the vessel does not survive it', () => {
    const { lost, destroyed } = drayOf(charted().when(...damage(40)));
    expect([lost, destroyed]).toEqual([{}, true]);
  });

  test('the chart can destroy a vessel that has hull left', () => {
    const { hull, destroyed } = drayOf(
      charted({ systems: {}, weapons: [] }).when(...damage(5, [7])),
    );
    expect([hull, destroyed]).toEqual([35, true]);
  });

  test('a volley is one order', () => {
    const fives = (count) => ({ gunnery: Array(count).fill(9), chart: Array(3 * count).fill(5) });
    const { lost } = drayOf(
      charted()
        .after(...fire(['top', 'belly']), fives(2))
        .when(...fire(['keel']), fives(1)),
    );
    expect(lost).toEqual({ 'right-warp': 2, 'aft-hull': 7 });
  });

  test('each debris strike is a hit and a volley of its own', () => {
    const then = battle([damageChart, debris], { move: 1 })
      .after('place-debris', { id: 'a', at: [0, 7] })
      .after('place-debris', { id: 'b', at: [0, 7] })
      .when('end-round', {}, { chart: [5, 5, 5, 5] });
    expect(drayOf(then).lost).toEqual({ 'right-warp': 2, 'aft-hull': 2 });
  });

  test('phaser, torpedo and drone cells take the first turret, fixed weapon and missile', () => {
    const losses = charted()
      .when(...damage(4, [4, 11, 3, 10]))
      .eventsOf(RowStruck)
      .map(({ losses: [{ box, weapon }] }) => `${box} ${weapon}`);
    expect(losses).toEqual(['phaser top', 'torpedo keel', 'drone rail', 'phaser belly']);
  });

  test.each([
    [
      'a ship that loses its last engine is immobile at once',
      { 'left-warp': 1, impulse: 1 },
      'ship',
      true,
    ],
    ['not while it has one', { 'left-warp': 2, impulse: 1 }, 'ship', false],
    ['nor if it never had any', { lab: 2 }, 'ship', false],
    ['nor a station', { impulse: 2 }, 'station', false],
  ])('%s', (_, systems, kind, immobile) => {
    expect(drayOf(charted({ systems, kind }).when(...damage(2, [6, 6]))).immobile).toBe(immobile);
  });
});

describe('the chart under span: a successful salvo', () => {
  const rules = [timeOnTarget, hardHits];

  test('each reduced attack is one hit', () => {
    const then = battle(rules, { armor: 3 }).when(...salvo(['top', 'belly']), {
      gunnery: [9, 9],
      chart: [7, 8],
    });
    expect([drayOf(then).hull, drayOf(then).lost]).toEqual([37, { cargo: 1, 'aft-hull': 2 }]);
  });

  test('its total comes off hull first, as one amount', () => {
    const then = battle(rules, { hull: 5 }).when(...salvo(['top', 'belly']), { gunnery: [9, 9] });
    expect([drayOf(then).destroyed, drayOf(then).lost]).toEqual([true, {}]);
  });
});

describe('electronic warfare under span', () => {
  const jammed = battle([electronicWarfare, damageChart]).after('ew', { ship: 'dray', ecm: 4 });

  test('a shift of n is TN−2n, until the Round ends', () => {
    expect(tns(jammed.when(...fire(['top']), { gunnery: [24] }))).toEqual([20 - 4]);
    expect(tns(jammed.after('end-round').when(...fire(['top']), { gunnery: [24] }))).toEqual([20]);
  });

  test('it changes once a Round', () => {
    jammed
      .when('ew', { ship: 'dray', ecm: 1 })
      .thenRefused(
        'electronic-warfare',
        'dray has changed its ECM or ECCM already (electronic-warfare 1). That may be done once a Round, so wait for the next.',
      );
    expect(drayOf(jammed.after('end-round').when('ew', { ship: 'dray', ecm: 1 })).ecm).toBe(1);
  });

  test('without the chart every sensor rating is 6', () => {
    const alone = given({
      rules: [span, electronicWarfare],
      ships: [{ ...crew, id: 'a', side: 'b', at: [0, 0] }],
    });
    const statuses = [6, 7].map((ecm) => alone.when('ew', { ship: 'a', ecm }).outcome.status);
    expect(statuses).toEqual(['done', 'refused']);
  });
});

describe('selective targetting under span', () => {
  const ID = 'selective-targetting';
  const aiming = (dray, pike) => battle([selectiveTargetting, hardHits, timeOnTarget], dray, pike);

  test('a missile is not direct fire', () => {
    aiming()
      .when(...fire('all', 2))
      .thenRefused(
        ID,
        `pike's rail is not a direct-fire weapon, and cannot aim (D202.1). To aim only some weapons, give "aim" a row for each, as in { WEAPON: ROW }.`,
      );
  });

  test('a target without systems has no chart', () => {
    aiming({ systems: undefined })
      .when(...fire(['top'], 2))
      .thenRefused(ID, 'dray has no damage chart to aim at (D202.1). It can fire without aiming.');
  });

  test('a hex is a Span', () => {
    const pike = { sensor: [2] };
    expect(tns(aiming({}, pike).when(...fire(['top'], 2), { gunnery: [24] }))).toEqual([18]);
    aiming({ at: [0, 6.001] }, pike)
      .when(...fire(['top'], 2))
      .thenRefused(
        ID,
        "dray is 6.001 Spans away, and pike's sensor rating of 2 aims out to 6 (D202.24). It can fire without aiming.",
      );
  });

  test('ECM counts from the order that first names a combination, to the end of the Round', () => {
    const miss = { gunnery: [24] };
    const named = aiming().after(...fire(['top'], 2), miss);
    expect(tns(named.when(...fire(['rail']), miss))).toEqual([20 - 2]);
    expect(tns(named.when(...fire(['keel'], 3), miss))).toEqual([20 - 4]);
    expect(tns(named.after('end-round').when(...fire(['keel']), miss))).toEqual([20]);
  });

  test("all of a salvo's combinations count before its first Test", () => {
    const attacks = [
      { ship: 'pike', weapons: ['top'], aim: 2 },
      { ship: 'pike', weapons: ['keel'], aim: 3 },
    ];
    const then = aiming().when('salvo', { target: 'dray', attacks }, { gunnery: [24, 24] });
    expect(tns(then)).toEqual([20 - 6 - 4, 20 - 6 - 4]);
  });

  test('a lost lock is lost for that count', () => {
    const broken = aiming({ systems: { cargo: 20, 'excess-damage': 3 }, weapons: [] }).after(
      ...fire(['top'], 2),
      { gunnery: [9], chart: [7] },
    );
    const again = [...fire(['belly'], 2), { gunnery: [9], chart: [7] }];
    expect(rows(broken.when(...again))).toEqual(['rolled 7']);
    expect(rows(broken.after('end-round').when(...again))).toEqual(['aimed 2', 'rolled 7']);
  });
});
