import { DamageDealt } from 'enfilade/combat';
import { battering } from './battering.ts';
import { fire, impulseDuel, spanDuel } from './duels.fixture.ts';

const battered = { ship: 'hare', amount: 4, reason: 'a battering' };

test.each([
  [[10, 10, 10], [battered]],
  [[10, 20, 10], []],
])('under span, rolls of %j', (gunnery, dealt) => {
  spanDuel(battering)
    .when('fire', fire('all'), { gunnery })
    .thenEventsOf(DamageDealt, ...dealt);
});

test('under impulse, the third hit of a resolution', () => {
  impulseDuel(battering, { systems: { cargo: 9 } })
    .after('fire', fire('all'))
    .when('advance', {}, { hit: [1, 1, 1], chart: [7, 7, 7, 7] })
    .thenEventsOf(DamageDealt, battered);
});
