import { ablativeArmor } from './ablative-armor.ts';
import { fire, impulseDuel, spanDuel } from './duels.fixture.ts';

test('under span it takes hits until it has burnt away, and then AV counts', () => {
  const { report } = spanDuel(ablativeArmor, { ablative: 20 }).when('fire', fire('all'), {
    gunnery: [10, 10, 10],
  });
  expect(report.ships.hare.hull).toBe(50 - (10 - 2) - (15 - 2));
});

test('under impulse it says what it took', () => {
  impulseDuel(ablativeArmor, { ablative: 5 })
    .when('damage', { ship: 'hare', amount: 8, shield: 1 })
    .thenTells(
      'hare now has ablative 0.',
      'The hit of 8 on hare falls to 3: ablative armor burns away.',
      '3 damage strikes hare: shield 1 takes 3 (27 left).',
    );
});

test('internal damage passes it', () => {
  const given = spanDuel(ablativeArmor, { ablative: 20 });
  expect(given.when('damage', { ship: 'hare', amount: 7 }).report.ships.hare.hull).toBe(43);
});
