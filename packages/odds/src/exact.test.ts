import { DamageDealt, HullDamaged, Vessels, VesselMeasures, VesselReport } from 'enfilade/combat';
import { answer, createBattle, loadBattle } from 'enfilade/engine';
import { timeOnTarget } from 'enfilade/rules/time-on-target';
import { GunneryTested, span } from 'enfilade/rulesets/span';
import { atEnd, odds, startOdds, sumOf } from './index.ts';
import {
  exactly,
  fire,
  homebrew,
  impulseBattle,
  order,
  spanBattle,
  throwsOf,
} from './odds.fixture.ts';

const D12S = throwsOf(2, 12);
const PAIRS = D12S.flatMap((first) => D12S.map((second) => [first, second]));
const NEVER = { p: 0, low: 0, high: 0 };
const ALWAYS = { p: 1, low: 1, high: 1 };

// Span 1 and 4, for the fixture's laser.
const passes = (tn, roll) => roll === 2 || (roll !== 24 && roll <= tn);
const damageOf = (tn, roll) => (passes(tn, roll) ? Math.min(20, 3 * Math.max(1, tn - roll)) : 0);
const pastAv = (damage) => Math.max(0, damage - 6);

describe('against every throw of the dice, counted by hand', () => {
  test('two shots under span, where a kill spares the second roll', () => {
    const lost = PAIRS.map(([a, b]) =>
      Math.min(12, pastAv(damageOf(16, a)) + pastAv(damageOf(16, b))),
    );
    const found = odds(spanBattle({ hull: 12 }), [fire('ab')]);
    const { mean } = exactly(lost.map((each) => 12 - each));
    expect(found.ships.moth).toEqual({
      destroyed: exactly(lost.map((each) => Number(each === 12))).any,
      immobile: NEVER,
      hull: { mean, low: mean, high: mean },
      hullLost: exactly(lost),
    });
    // 2 to 10 kill at once.
    expect(found).toMatchObject({ method: 'exact', paths: 9 + 14 * 23 });
  });

  test('a pool of three dice, of which each 5 or 6 does a point', () => {
    const beam = homebrew(({ dice }) =>
      DamageDealt({ ship: 'moth', amount: dice.pool('3d6', 'beam').filter((n) => n > 4).length }),
    );
    const each = [0, 0, 0, 0, 1, 1];
    const lost = each.flatMap((a) => each.flatMap((b) => each.map((c) => a + b + c)));
    const found = odds(spanBattle({}, [beam]), [order('act', {})]);
    expect([found.method, found.ships.moth.hullLost]).toEqual(['exact', exactly(lost)]);
  });

  test("a shot against a pilot's degrees", () => {
    const lost = PAIRS.map(([pilot, gunner]) =>
      pastAv(damageOf(16 - Math.max(0, 13 - pilot), gunner)),
    );
    const { ships } = odds(spanBattle({ piloting: 13 }), [fire('a')]);
    expect(ships.moth.hullLost).toEqual(exactly(lost));
  });

  test('a salvo, which meets AV once only if both hit', () => {
    const lost = PAIRS.map((rolls) => rolls.map((roll) => damageOf(10, roll))).map(([a, b]) =>
      Math.min(30, a && b ? pastAv(a + b) : pastAv(a) + pastAv(b)),
    );
    const salvo = order('salvo', {
      target: 'moth',
      attacks: [{ ship: 'wasp', weapons: ['a', 'b'] }],
    });
    expect(odds(spanBattle({}, [timeOnTarget]), [salvo]).ships.moth.hullLost).toEqual(
      exactly(lost),
    );
  });

  test('sealed fire and its advance under impulse', () => {
    const phaser = [6, 5, 4, 4, 4, 3];
    const disruptor = [4, 4, 4, 4, 0, 0];
    const lost = phaser.flatMap((a) => disruptor.map((b) => Math.min(9, a + b)));
    const battle = impulseBattle({ sizeClass: 6, hull: 9 });
    const { moth } = odds(battle, [fire('ab'), order('advance')]).ships;
    expect(moth.hullLost).toEqual(exactly(lost));
    expect(moth.destroyed.p).toBe(8 / 36);
    expect(odds(battle, [fire('ab')]).ships.moth.hullLost).toEqual(exactly([0]));
  });

  test('one point on the damage chart', () => {
    const systems = { bridge: 1, cargo: 2, 'center-hull': 2, 'excess-damage': 1 };
    const battle = impulseBattle({ systems });
    const { moth } = odds(battle, [order('damage', { ship: 'moth', amount: 1 })]).ships;
    const on = (...rows) => exactly(throwsOf(2, 6).map((row) => Number(rows.includes(row))));
    expect(moth).toEqual({
      destroyed: NEVER,
      uncontrolled: on(2).any,
      boxesLost: exactly([1]),
      lost: {
        bridge: on(2),
        cargo: on(7),
        'center-hull': on(3, 4, 5, 6, 8, 9, 10, 11),
        scanner: on(12),
      },
    });
  });

  test.each([
    ['3d4+2', throwsOf(3, 4).map((sum) => sum + 2)],
    ['d20', throwsOf(1, 20)],
    ['5d6-5', throwsOf(5, 6).map((sum) => sum - 5)],
  ])("a plugin's %s", (notation, totals) => {
    const rule = homebrew(({ dice }) =>
      DamageDealt({ ship: 'moth', amount: dice.roll(notation, 'x') }),
    );
    expect(odds(spanBattle({}, [rule]), [order('act')]).ships.moth.hullLost).toEqual(
      exactly(totals),
    );
  });
});

test('a die with one face, as for the only target left, adds no path', () => {
  const rule = homebrew(({ dice }) =>
    DamageDealt({ ship: 'moth', amount: dice.roll('1d1', 'x') + dice.roll('1d4', 'y') }),
  );
  const run = startOdds(spanBattle({}, [rule]), [order('act')]);
  run.step(200);
  expect(run.progress).toEqual({ method: 'exact', played: 4, of: 4 });
  expect(run.result().ships.moth.hullLost).toEqual(exactly([2, 3, 4, 5]));
});

test('a hundred dice keep their least chance and their mean', () => {
  const rule = homebrew(({ dice }) =>
    DamageDealt({ ship: 'moth', amount: dice.roll('100d6', 'x') }),
  );
  const { hullLost } = odds(spanBattle({ hull: 1000 }, [rule]), [order('act')]).ships.moth;
  expect(hullLost.mean).toBe(350);
  expect(hullLost.distribution[1].p / (100 * 6 ** -100)).toBeCloseTo(1, 12);
});

test('what must happen has a chance of exactly 1, and what cannot exactly 0', () => {
  const { ships } = odds(spanBattle(), [fire('ab'), order('damage', { ship: 'moth', amount: 30 })]);
  expect([ships.moth.destroyed, ships.wasp.destroyed]).toEqual([ALWAYS, NEVER]);
  expect([ships.moth.hull.mean, ships.wasp.hull.mean]).toEqual([0, 30]);
});

test('no orders leave one path', () => {
  expect(odds(spanBattle(), [])).toMatchObject({ method: 'exact', paths: 1 });
});

describe('the choice of method', () => {
  const rolling = (...notations) =>
    spanBattle({}, [
      homebrew(({ dice }) => void notations.forEach((each) => dice.roll(each, 'x'))),
    ]);
  const act = [order('act')];

  test('is exact up to 50,000 paths, however few trials are asked for', () => {
    expect(odds(rolling('d250', 'd200'), act, { trials: 5 }).paths).toBe(50_000);
    expect(odds(rolling('d251', 'd200'), act, { trials: 5 }).method).toBe('sampled');
    expect(odds(rolling('d6'), act, { trials: 5, sampled: true }).method).toBe('sampled');
  });

  test('is made after a small part of a large tree', () => {
    const run = startOdds(rolling(...Array(8).fill('2d12')), act);
    run.step(600);
    expect(run.progress.method).toBe('sampled');
  });

  test.each([1, 6])('is to sample dice that are thrown again on a %i', (face) => {
    const rule = homebrew(({ dice }) => {
      while (dice.roll('d6', 'x') === face);
    });
    expect(odds(spanBattle({}, [rule]), act, { trials: 5 }).method).toBe('sampled');
  });
});

test("a caller's measures read events and state", () => {
  const hullOf = ({ read }) => read(Vessels)[1].hull;
  const { measures } = odds(spanBattle(), [fire('a'), fire('b')], {
    measures: {
      hits: sumOf(GunneryTested, ({ hit }) => hit !== undefined),
      wounds: sumOf(HullDamaged),
      change: atEnd((end, start) => hullOf(end) - hullOf(start)),
    },
  });
  const summed = (part) => exactly(PAIRS.map(([a, b]) => part(a) + part(b)));
  expect(measures).toEqual({
    hits: summed((roll) => Number(passes(16, roll))),
    wounds: summed((roll) => Number(damageOf(16, roll) > 6)),
    change: summed((roll) => 0 - pastAv(damageOf(16, roll))),
  });
});

test('a measure that gives no whole number is named', () => {
  const measures = { half: atEnd(() => 0.5) };
  expect(() => odds(spanBattle(), [], { measures })).toThrow('The measure "half" gave 0.5.');
});

test("a plugin's yes-or-no field in the report gets its chance", () => {
  const hooks = [answer(VesselReport, ({ hull }) => ({ scratched: hull < 30 }))];
  const { ships } = odds(spanBattle({}, [homebrew(() => undefined, { hooks })]), [fire('a')]);
  expect(ships.moth.conditions.scratched.p).toBe(D12S.filter((roll) => roll <= 13).length / 144);
  expect(ships.wasp.conditions).toEqual({ scratched: NEVER });
});

test("a plugin's measure of strength gets its loss, and no other measure does", () => {
  const hooks = [
    answer(VesselMeasures, ({ hull }) => [
      { label: 'paint', value: hull < 30 ? 0 : 2, strength: 'defence' },
      { label: 'alarm', value: hull < 30 ? 1 : 0 },
    ]),
  ];
  const { ships } = odds(spanBattle({}, [homebrew(() => undefined, { hooks })]), [fire('a')]);
  expect(Object.keys(ships.moth.measuresLost)).toEqual(['paint']);
  expect(ships.moth.measuresLost.paint.mean).toBe(
    (2 * D12S.filter((roll) => roll <= 13).length) / 144,
  );
  expect(ships.wasp.measuresLost).toBeUndefined();
});

test('from a point of a saved log, losses count from there and the battle is left alone', () => {
  const played = impulseBattle({ systems: { cargo: 9 } });
  const hit = order('damage', { ship: 'moth', amount: 2 }, { chart: [7, 7] });
  for (const { data, rolls } of [hit, hit]) played.send('damage', data, { rolls });
  const rules = played.rulebook.modules.map(({ rule }) => rule);
  const battle = loadBattle(played.save(), { rules, fork: { at: 1 } });
  const before = battle.save();
  expect(odds(battle, [hit]).ships.moth.lost).toEqual({ cargo: exactly([2]) });
  expect(battle.save()).toBe(before);
});

test('any name will do for a ship', () => {
  const ids = ['__proto__', 'constructor', '007', 'a" is'];
  const ships = ids.map((id) => ({
    id,
    side: 'x',
    at: [0, 0],
    initiative: 1,
    gunnery: 9,
    hull: 9,
  }));
  const orders = ids.map((ship, at) => order('damage', { ship, amount: at + 1 }));
  const found = odds(createBattle({ rules: [span], ships }), orders);
  expect(Object.entries(found.ships).map(([id, { hull }]) => [id, hull.mean])).toEqual(
    ids.map((id, at) => [id, 8 - at]),
  );
});

describe('newcomers', () => {
  const late = { id: 'late', side: 'red', at: [0, 3], initiative: 1, gunnery: 9, hull: 12 };
  const lost = exactly(D12S.map((roll) => Math.min(12, damageOf(16, roll))));

  test('a ship that an order adds counts its losses from how it enters', () => {
    const added = order('add', { ...late, built: { hull: 30 } });
    const { ships } = odds(spanBattle(), [added, fire('a', undefined, 'late')]);
    expect(ships.late.hullLost).toEqual(lost);
  });

  test('so does a ship that arrives, and until then it is whole', () => {
    const battle = spanBattle({ hull: 12, armor: 0, arrives: 2 });
    expect(odds(battle, [order('end-round'), fire('a')]).ships.moth.hullLost).toEqual(lost);
    expect(odds(battle, []).ships.moth).toMatchObject({ destroyed: NEVER, hull: { mean: 12 } });
  });

  test('boxes are counted on a ship that arrives', () => {
    const battle = impulseBattle({ arrives: 2, systems: { cargo: 9 } });
    const hit = order('damage', { ship: 'moth', amount: 2 }, { chart: [7, 7] });
    const { moth } = odds(battle, [order('advance', { impulses: 32 }), hit]).ships;
    expect(moth.lost).toEqual({ cargo: exactly([2]) });
  });
});
