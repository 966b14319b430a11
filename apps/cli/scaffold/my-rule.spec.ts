import { equal } from 'node:assert/strict';
import { test } from 'node:test';
import { DamageDealt } from 'enfilade/combat';
import { victory } from 'enfilade/rules/victory';
import { GunneryTested } from 'enfilade/rulesets/span';
import { given, selfPlay } from 'enfilade/testing';
// TypeScript names its own files by the JavaScript that they stand for.
import rule from './my-rule.js';

const laser = { id: 'laser', type: 'laser', mount: 'turret', damage: 5 } as const;
const vessel = { initiative: 5, gunnery: 14, hull: 40, armor: 5 };

/** The hunter fires from that many Spans, with these dice. */
const shot = (spans: number, rolls: Record<string, number[]>) =>
  given({
    rules: [rule],
    ships: [
      {
        ...vessel,
        id: 'hunter',
        side: 'blue',
        at: [0, 0],
        weapons: [{ ...laser, range: [4, 8, 12] }],
      },
      { ...vessel, id: 'quarry', side: 'red', at: [0, spans] },
    ],
  }).when('fire', { ship: 'hunter', target: 'quarry', weapons: ['laser'] }, rolls);

test('1: a shot within 2 Spans takes TN+2', () => {
  equal(shot(2, { gunnery: [20] }).eventsOf(GunneryTested)[0]?.tn.total, 14 + 2);
});

test('1: a shot from farther does not', () => {
  equal(shot(3, { gunnery: [20] }).eventsOf(GunneryTested)[0]?.tn.total, 14);
});

test('2: 10 damage past the AV starts a fire', () => {
  // 3 degrees make 15 damage, of which armor stops 5.
  shot(3, { gunnery: [11], blaze: [4] }).thenEventsOf(DamageDealt, {
    ship: 'quarry',
    amount: 4,
    reason: 'a fire',
  });
});

test('2: less does not', () => {
  shot(3, { gunnery: [12] }).thenEventsOf(DamageDealt);
});

test('battles played by chance never stall, verify, and keep their secrets', () => {
  const armed = { ...vessel, weapons: [{ ...laser, range: [4, 8, 12] }] } as const;
  selfPlay({
    rules: [rule, victory],
    ships: [
      { ...armed, id: 'hunter', side: 'blue', at: [0, 0] },
      { ...armed, id: 'quarry', side: 'red', at: [0, 2] },
    ],
  });
});
