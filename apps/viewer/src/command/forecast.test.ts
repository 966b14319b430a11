import {
  illustrate,
  LossTaken,
  OrderChances,
  Sheet,
  ShotFired,
  VesselDestroyed,
} from 'enfilade/combat';
import { answer, countAs, createBattle, defineEvent, defineRule, when } from 'enfilade/engine';
import { odds, sumOf } from 'enfilade/odds';
import { autofire } from 'enfilade/rules/autofire';
import { SalvoLanded, timeOnTarget } from 'enfilade/rules/time-on-target';
import { ShotJudged } from 'enfilade/rulesets/impulse';
import { GunneryTested, span } from 'enfilade/rulesets/span';
import * as z from 'zod/mini';
import { hexSetup, shot, spanSetup, start } from '../battles.fixture.ts';
import { forecasts } from './forecast.ts';

/** Every figure of the odds box, by its name. */
function box(battle, order, data) {
  const found = [...forecasts(battle, { order, data, target: data.target })].at(-1);
  const hits = found.shots.map(({ ship, hit }) => [ship, hit]);
  expect(found.trials).toBeUndefined();
  return Object.fromEntries([...found.amounts, ...found.chances, ...hits]);
}

const near = (figures) =>
  Object.fromEntries(Object.entries(figures).map(([name, it]) => [name, expect.closeTo(+it, 9)]));

const faces = Array.from({ length: 12 }, (_, at) => at + 1);
const THROWS = faces.flatMap((one) => faces.map((other) => one + other));

/** The mean over every pair of throws of 2D12. */
const meanOf = (figure) =>
  THROWS.flatMap((one) => THROWS.map((other) => +figure(one, other))).reduce((a, b) => a + b) /
  144 ** 2;

describe('the odds of a salvo', () => {
  const attacks = ['wren', 'tern'].map((ship) => ({ ship, weapons: ['gun'] }));
  const salvo = { target: 'skua', attacks };
  const under = (options, ships = spanSetup.ships) =>
    createBattle({ seed: 'reef', ships, rules: [span, autofire, timeOnTarget.with(options)] });
  const damage = (tn, roll) => (roll > tn ? 0 : 5 * Math.max(1, tn - roll));

  // TN 18 − 6, against AV 10 and 40 hull.
  test.each([
    ['keep-penalty', 12, 66],
    ['drop-penalty', 18, 123],
  ])('time-on-target 2 to 4: under %s, a failed one stands at TN %d', (onFailure, tn, hits) => {
    const past = (amount) => Math.max(0, amount - 10);
    const lost = (one, other) =>
      one <= 12 && other <= 12
        ? past(damage(12, one) + damage(12, other))
        : past(damage(tn, one)) + past(damage(tn, other));
    const battle = under({ onFailure });
    const figures = box(battle, 'salvo', salvo);
    expect(figures).toEqual(
      near({
        'Expected damage': meanOf((one, other) => Math.min(40, lost(one, other))),
        'Lands as one': (66 / 144) ** 2,
        'Destroys it': meanOf((one, other) => lost(one, other) >= 40),
        wren: hits / 144,
        // Once skua is destroyed, nothing more is judged again.
        tern: meanOf((one, other) => other <= (past(damage(tn, one)) >= 40 ? 12 : tn)),
      }),
    );

    const { ships, measures } = odds(battle, [{ order: 'salvo', data: salvo }], {
      measures: { landed: sumOf(SalvoLanded) },
    });
    expect(figures).toMatchObject(
      near({
        'Expected damage': ships.skua.hullLost.mean,
        'Lands as one': measures.landed.any.p,
        'Destroys it': ships.skua.destroyed.p,
      }),
    );
  });

  test('time-on-target 1: one vessel may make it, and plain fire has no such chance', () => {
    const ships = spanSetup.ships.with(0, { ...spanSetup.ships[0], ...{ heading: 90 } });
    const battle = under({}, ships);
    const alone = { target: 'skua', attacks: [{ ship: 'wren', weapons: 'all' }] };
    expect(box(battle, 'salvo', alone)['Lands as one']).toBeCloseTo((66 / 144) ** 2, 9);
    expect(box(battle, 'fire', shot('wren'))).not.toHaveProperty('Lands as one');
  });
});

test('impulse: a photon hits on 4 or less for 8, of which shield 1 stops 6', () => {
  const [oriole, raven] = hexSetup.ships;
  const tracks = { sensor: [0], scanner: [9], damageControl: [0] };
  const hulk = { ...raven, ...tracks, systems: { 'excess-damage': 1 }, weapons: [] };
  const battle = start({ ...hexSetup, ships: [oriole, raven] });
  const data = shot('oriole', 'raven', 'torp');
  const orders = [{ order: 'fire', data }, { order: 'advance' }];
  const figures = box(battle, 'fire', data);
  expect(figures).toEqual(
    near({ 'Expected damage': 16 / 3, 'Gets inside': 4 / 3, 'Destroys it': 0, oriole: 4 / 6 }),
  );

  const { ships, measures } = odds(battle, orders, {
    measures: { hits: sumOf(ShotJudged, ({ damage }) => damage !== undefined) },
  });
  const { boxesLost, measuresLost, destroyed } = ships.raven;
  expect(figures).toEqual(
    near({
      'Expected damage': boxesLost.mean + measuresLost['shield 1'].mean,
      'Gets inside': boxesLost.mean,
      'Destroys it': destroyed.p,
      oriole: measures.hits.mean,
    }),
  );

  // The first point takes a hulk's only box, and the second destroys it.
  const bare = start({ ...hexSetup, ships: [oriole, hulk] });
  expect(box(bare, 'fire', data)['Destroys it']).toBeCloseTo(4 / 6, 9);
  expect(odds(bare, orders).ships.raven.destroyed.p).toBeCloseTo(4 / 6, 9);
});

test('a homebrew chance is that of its event, however often it comes, and a drawing adds none', () => {
  const Jammed = defineEvent('jammed', { schema: z.object({}) });
  const jams = defineRule({
    id: 'jams',
    version: '1.0.0',
    defines: [Jammed],
    rules: () => [
      when(ShotFired, ({ roll }) => (roll === 24 ? [Jammed({}), Jammed({})] : undefined)),
      illustrate(GunneryTested, ({ target }) => [{ kind: 'converge', ship: target }]),
      answer(OrderChances, () => [
        { label: 'Jams', event: Jammed.id },
        { label: 'A wreck', event: VesselDestroyed.id },
      ]),
    ],
  });
  // 5 × (18 − roll) − 10 comes to 40 on 8 or less.
  const { 'Expected damage': _, ...chances } = box(start(spanSetup, jams), 'fire', shot('wren'));
  expect(chances).toEqual(
    near({ Jams: 1 / 144, 'A wreck': 28 / 144, 'Destroys it': 28 / 144, wren: 123 / 144 }),
  );
});

test("a homebrew loss counts as damage only if it is a defence's", () => {
  const Worn = defineEvent('worn', { schema: z.object({ name: z.string(), amount: z.int() }) });
  const wear = defineRule({
    id: 'wear',
    version: '1.0.0',
    defines: [Worn, countAs(Worn, LossTaken, (loss) => ({ ...loss, ship: 'skua', kind: 'other' }))],
    rules: () => [
      answer(Sheet, () => [{ label: 'tiles', left: 9, of: 9, strength: 'defence' as const }]),
      when(ShotFired, () => [
        Worn({ name: 'tiles', amount: 2 }),
        Worn({ name: 'fuel', amount: 5 }),
      ]),
    ],
  });
  const figures = box(start(spanSetup, wear), 'fire', shot('wren'));
  expect(figures['Expected damage'] - figures['Gets inside']).toBeCloseTo(2, 9);
});
