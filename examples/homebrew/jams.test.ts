import { fire, spanDuel } from './duels.fixture.ts';
import { jams } from './jams.ts';

const gun = { id: 'gun', type: 'laser', mount: 'turret', damage: 3, range: [5, 10, 15] };
const duel = spanDuel(jams, { weapons: [gun] });
const rolls = { gunnery: [10], jam: [1] };

test("a critical hit picks a ship's only weapon on 1d1, and the narration says why", () => {
  const { battle, events } = duel.when('fire', fire(['beam']), rolls);
  const lines = events.flatMap((event) => battle.tell(event));
  expect(lines.at(-1).text).toBe("hare's gun now has jammed true: a critical hit.");
});

test('a jammed weapon cannot fire', () => {
  duel
    .after('fire', fire(['beam']), rolls)
    .when('fire', { ship: 'hare', target: 'hound', weapons: ['gun'] })
    .thenRefused('jams', 'gun is jammed.');
});
