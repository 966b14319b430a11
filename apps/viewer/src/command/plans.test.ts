import { give, hexSetup, shot, spanSetup, start } from '../battles.fixture.ts';
import { BLANK } from './draft.ts';
import { planFire, reasonAgainst } from './fire-plan.ts';
import { forecasts } from './forecast.ts';
import { planMove } from './move-plan.ts';

const choosing = (choices) => ({ ...BLANK, choices });

describe('a plan of fire', () => {
  test('starts with the nearest enemy and all that bears, and gives the reason for the rest', () => {
    const { fire, weapons } = planFire(start(spanSetup), 'wren', BLANK);
    expect(fire).toEqual({ order: 'fire', data: shot('wren') });
    expect(weapons[1]).toEqual({
      id: 'chaser',
      chosen: false,
      barred: expect.stringMatching(/90° off.*span 5/),
    });
  });

  test('bars a burst from a weapon without the bump', () => {
    const battle = start(spanSetup);
    expect(planFire(battle, 'wren', choosing({ burst: true })).attack.weapons).toEqual(['gun']);
    expect(planFire(battle, 'tern', choosing({ burst: true })).weapons[0].barred).toMatch(
      /autofire 6/,
    );
  });

  test('lets a ship whose count has passed join a salvo, though it may not fire', () => {
    const battle = start(spanSetup);
    give(battle, 'set', { ship: 'skua', initiative: 7 });
    give(battle, 'fire', shot('skua', 'tern'), { gunnery: [24] });
    const late = planFire(battle, 'wren', BLANK);
    expect(reasonAgainst(battle, late.fire)).toMatch(/span 7/);
    const second = planFire(battle, 'tern', { ...BLANK, salvo: [late.attack] });
    const both = planFire(battle, 'tern', { ...BLANK, salvo: [late.attack, second.attack] });
    expect(reasonAgainst(battle, second.salvo)).toMatch(/span 7/);
    expect(reasonAgainst(battle, both.salvo)).toBeUndefined();
    expect(both.weapons[0].barred).toBe('It is in the salvo.');
  });

  test('gives a mode only to an order with a weapon that has it', () => {
    const battle = start(hexSetup);
    expect(planFire(battle, 'oriole', choosing({ mode: 'overload', aim: 7 })).attack).toEqual({
      ship: 'oriole',
      weapons: ['torp'],
      mode: 'overload',
      aim: 7,
    });
    give(battle, 'move', { ship: 'oriole', facing: 'D' });
    expect(planFire(battle, 'oriole', choosing({ mode: 'overload' })).attack).toEqual({
      ship: 'oriole',
      weapons: ['aft'],
    });
  });
});

test('a move shows where it ends only if it is allowed', () => {
  const battle = start(spanSetup);
  expect(planMove(battle, 'wren', { heading: '90', move: '3' }).ghost.at).toEqual([3, 0]);
  expect(planMove(battle, 'wren', { heading: '180' }).ghost).toBeUndefined();
  expect(planMove(start(hexSetup), 'raven', { to: 'north' }).ghost).toBeUndefined();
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

  test('of sealed fire looks to the end of the impulse, and counts the ECM of aiming', () => {
    const battle = start(hexSetup);
    const { shots, amounts } = best(battle, { ...shot('oriole', 'raven', 'torp'), aim: 7 });
    expect(shots[0].hit).toBeCloseTo(3 / 6, 9);
    expect(amounts).toEqual([
      ['Expected damage', expect.closeTo(4, 9)],
      ['Gets inside', expect.closeTo(1, 9)],
    ]);
    expect(battle.log.length).toBe(0);
  });
});
