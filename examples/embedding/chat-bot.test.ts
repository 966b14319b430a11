import { memoryStore } from 'enfilade/event-log';
import { refereeBot } from './chat-bot.ts';

const sides = new Map([
  ['@blue', 'blue'],
  ['@red', 'red'],
]);

test('a battle is played in chat, and outlives the bot', async () => {
  const store = memoryStore();
  const say = await refereeBot(store, '@referee', sides);

  expect(await say('@blue', '!fire shrike heron')).toBe(
    'shrike is not a unit of side blue, which may order only its own.',
  );
  expect(await say('@blue', '!fire heron shrike')).toBe(
    "Roll 2d12 for heron's dorsal at shrike, TN 16.",
  );
  expect(await say('@blue', '!roll 25')).toContain('2d12 cannot show 25');
  expect(await say('@blue', '!roll 13')).toBe("Roll 2d12 for heron's chaser at shrike, TN 16.");
  expect((await say('@blue', '!roll 20')).split('\n')).toEqual([
    'heron fires at shrike.',
    "heron's dorsal, TN 16 (gunnery 18, −2 medium range), rolls 13: a hit, 4 × 3 degrees = 12 damage.",
    'shrike loses 12 hull, leaving 28.',
    "heron's chaser, TN 16 (gunnery 18, −2 medium range), rolls 20: a miss.",
  ]);

  const restarted = await refereeBot(store, '@referee', sides);
  expect(await restarted('@red', '!hull shrike')).toBe('shrike has 28 hull.');
  expect(await restarted('@red', '!undo')).toContain('The referee: !end or !undo.');
  expect(await restarted('@referee', '!undo')).toBe('Undone.');
  expect(await restarted('@red', '!hull shrike')).toBe('shrike has 40 hull.');
  expect(await restarted('@referee', '!end')).toBe('The Round ends.');
});
