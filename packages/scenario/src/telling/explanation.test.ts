import { Shift } from 'enfilade/combat';
import { defineRule, modify } from 'enfilade/engine';
import { span } from 'enfilade/rulesets/span';
import { eventWorthAsking, tellWhy } from './explanation.ts';
import { outline, salvo, shot, skirmish } from './skirmish.fixture.ts';

const fog = defineRule({
  id: 'fog',
  version: '1.0.0',
  requires: [span],
  rules: () => [modify(Shift, () => ({ amount: 1, reason: 'fog', clause: '7b' }))],
});

test('an event is explained from its first cause, with rolls, modifiers and nested working', () => {
  const battle = skirmish(fog);
  battle.send('fire', shot('tern'), { rolls: { gunnery: [11] } });
  expect(outline(tellWhy(battle, 5))).toEqual([
    'Event 5: skua loses 5 hull, leaving 25.',
    '  tern fires at skua.',
    '    tern trains gun on skua. (span)',
    "    tern's gun, TN 14 (gunnery 18, −2 medium range, −2 shift of 1), rolls 11: a hit, 5 × 3 degrees = 15 damage. (span, from 2)",
    '      gunnery-tn: 14',
    '        18 gunnery',
    '        −2 medium range (span 2)',
    '        −2 shift of 1 (span)',
    '          shift: 1',
    '            0 shift',
    '            +1 fog (fog 7b)',
    '      hit-damage: 15 (weapon)',
    '      gunnery roll: 11 on 2d12, thrown at the table',
    "    skua's AV 10 stops 10 of 15. (span, from 3)",
    '      armor-value: 10 (armor)',
    '    skua loses 5 hull, leaving 25. (span, from 4)',
  ]);
});

test('an event of an undone command says so', () => {
  const battle = skirmish();
  battle.send('fire', shot('wren'));
  battle.undo();
  expect(tellWhy(battle, 1)[1].text).toBe('Command 1 was later taken back.');
});

test('the event worth asking about is the loss with most behind it, and is in force', () => {
  const battle = skirmish();
  expect(eventWorthAsking(battle)).toBeUndefined();
  battle.send('salvo', salvo, { rolls: { gunnery: [9, 9] } });
  battle.send('damage', { ship: 'wren', amount: 1 });
  expect(eventWorthAsking(battle).data).toEqual({ ship: 'skua', amount: 15 + 5 - 10, left: 20 });
  battle.undo();
  battle.undo();
  expect(eventWorthAsking(battle)).toBeUndefined();
});
