import { shipName, vesselOf } from 'enfilade/combat';
import { byId, defineOrder, defineRule, handle, loadBattle } from 'enfilade/engine';
import * as z from 'zod/mini';
import { rules } from '../at-hand.ts';
import { give, hexSetup, shot, spanSetup, start } from '../battles.fixture.ts';
import { planAttack, targetFor, withAttack } from './attack.ts';
import { forecasts } from './forecast.ts';
import { certainEffects, objectionTo, poseAfter } from './judge.ts';
import { kindsOf } from './kinds.ts';
import { idsFor, startOf } from './offers.ts';

const kindIn = (view, id) => byId(kindsOf(view), id);
const plan = (view, ship, draft = {}, salvo = undefined) =>
  planAttack(view, kindIn(view, 'fire'), {
    vessel: vesselOf(view.state, ship),
    target: 'skua',
    draft,
    salvo,
  });

test('a side has forms for its own orders, and the referee for every order', () => {
  const battle = start(spanSetup);
  const ids = (view) => kindsOf(view).map(({ id }) => id);
  expect(ids(battle).toSorted()).toEqual([...battle.rulebook.orders.keys()].sort());
  expect(ids(battle.side('blue')).toSorted()).toEqual([
    'defer',
    'fire',
    'helm',
    'lend',
    'pass',
    'ready',
    'salvo',
    'surrender',
    'unready',
    'withdraw',
  ]);
  expect(kindIn(battle, 'salvo').joins).toBe('attacks');
  expect(startOf(battle, kindIn(battle, 'refit'), 'tern')).toEqual({
    ship: 'tern',
    weapon: 'gun',
    bump: 'autofire',
  });
});

test("a reason is in the form's words, and one for a bad number names its field", () => {
  const [plane, hexes] = [start(spanSetup), start(hexSetup)];
  const reason = (view, id, data) => objectionTo(view, kindIn(view, id), data).reason;
  expect(reason(plane, 'helm', { ship: 'wren', move: 'fast' })).toMatch(
    /^Move is "fast", and must be a/,
  );
  expect(reason(plane, 'fire', { ...shot('tern'), burst: true })).toMatch(
    /fire without “Burst”\.$/,
  );
  expect(reason(hexes, 'damage', { ship: 'raven' })).toBe(
    'Give either an “Amount”, or a list of “Hits”.',
  );
});

describe('a plan of fire', () => {
  test('starts with all that bears, and gives the reason for the rest', () => {
    const { attack, weapons } = plan(start(spanSetup), 'wren');
    expect(attack).toEqual({ ship: 'wren', weapons: ['gun'] });
    expect(weapons[1]).toEqual({
      id: 'chaser',
      chosen: false,
      barred: expect.stringMatching(/90° off.*span 5/),
    });
  });

  test('is at the nearest enemy, and at no friend once the enemy is dead', () => {
    const battle = start(spanSetup);
    const target = (chosen) => targetFor(battle.state, vesselOf(battle.state, 'wren'), chosen);
    expect(target(undefined)).toBe('skua');
    give(battle, 'damage', { ship: 'skua', amount: 40 });
    expect([target(undefined), target('skua')]).toEqual([undefined, undefined]);
  });

  test('in a salvo ticks nothing unasked, and lets in a ship whose count has passed', () => {
    const battle = start(spanSetup);
    give(battle, 'set', { ship: 'skua', initiative: 7 });
    give(battle, 'fire', shot('skua', 'tern'), { gunnery: [24] });
    const salvo = { order: 'salvo', target: 'skua', attacks: [plan(battle, 'wren').attack] };
    expect(plan(battle, 'tern', {}, salvo)).toMatchObject({
      attack: { weapons: [] },
      able: ['gun'],
    });
    const { attacks } = withAttack(salvo, { ship: 'tern', weapons: ['gun'] });
    expect(battle.rehearse('salvo', { target: 'skua', attacks }).status).toBe('allowed');
    expect(withAttack(salvo, { ship: 'wren', weapons: [] })).toBeUndefined();
  });
});

test('a move shows where it ends only if it is allowed', () => {
  const after = (data) => poseAfter(start(spanSetup), 'helm', { ship: 'wren', ...data }, 'wren');
  expect(after({ heading: 90, move: 3 }).at).toEqual([3, 0]);
  expect(after({ heading: 180 })).toBeUndefined();
});

test('a form starts on a weapon that the rules allow', () => {
  const battle = start(spanSetup);
  // The first, gun, has the bump already.
  const refit = kindsOf(battle).find(({ id }) => id === 'refit');
  expect(startOf(battle, refit, 'wren')).toEqual({
    ship: 'wren',
    weapon: 'chaser',
    bump: 'autofire',
  });
});

describe("a ship is among its own order's targets", () => {
  const targets = (view, order) => {
    const data = startOf(view, kindIn(view, order), 'oriole');
    return idsFor(view, { order, data }, ['target'], 'ship').map(({ value }) => value);
  };

  test.each(['tractor', 'raid', 'launch'])('not for %s', (order) => {
    const rules = ['impulse', 'tractors', 'boarding', 'seeking-weapons'];
    expect(targets(start({ ...hexSetup, rules }).side('blue'), order)).toEqual(['raven']);
  });

  test('where a rule allows it', () => {
    const schema = z.strictObject({ ship: shipName, target: shipName });
    const Patch = defineOrder('patch', { about: 'Patches any ship.', schema });
    const hooks = [handle(Patch, () => undefined)];
    const rule = defineRule({
      id: 'patches',
      version: '1.0.0',
      defines: [Patch],
      rules: () => hooks,
    });
    expect(targets(start(hexSetup, rule), 'patch')).toEqual(['oriole', 'raven']);
  });
});

test('an order is foretold only where no dice have a say', () => {
  const battle = start(hexSetup);
  const volley = (amount) => certainEffects(battle, 'damage', { ship: 'raven', amount, shield: 1 });
  expect(volley(4)).toEqual([expect.stringContaining('shield 1 takes 4')]);
  expect(volley(7)).toEqual([]);
});

describe('a forecast', () => {
  const best = (battle, data) =>
    [...forecasts(battle, { order: 'fire', data, target: data.target })].at(-1);

  test('at TN 18 hits on 123 of 144 throws, for what gets past AV 10', () => {
    let total = 0;
    for (let one = 1; one <= 12; one++) {
      for (let other = 1; other <= 12; other++)
        total += Math.min(40, Math.max(0, 5 * (18 - one - other) - 10));
    }
    const { shots, amounts, trials } = best(start(spanSetup), shot('wren'));
    expect(shots[0].hit).toBeCloseTo(123 / 144, 9);
    expect(amounts).toEqual([['Expected damage', expect.closeTo(total / 144, 9)]]);
    expect(trials).toBeUndefined();
  });

  test.each([
    ['the referee', (battle) => battle],
    ['a side', (battle) => loadBattle(battle.side('blue').save(), { rules, standInSeed: 'any' })],
  ])(
    'of sealed fire looks to the end of the impulse, and counts the ECM of aiming, for %s',
    (_, seen) => {
      const battle = start(hexSetup);
      const { shots, amounts } = best(seen(battle), { ...shot('oriole', 'raven', 'torp'), aim: 7 });
      expect(shots[0].hit).toBeCloseTo(3 / 6, 9);
      expect(amounts).toEqual([
        ['Expected damage', expect.closeTo(4, 9)],
        ['Gets inside', expect.closeTo(1, 9)],
      ]);
      expect(battle.log.length).toBe(0);
    },
  );
});
