import { once } from 'node:events';
import { statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { readLog } from 'enfilade/event-log';
import {
  commandsIn,
  fire,
  inScratchFolder,
  read,
  savedBattle,
  scenario,
  write,
} from '../src/call.fixture.ts';
import { ended, enfilade, paste, ROOT, start } from './spawn.fixture.ts';

inScratchFolder();

test('--ask takes answers from a pipe as they come, and ends though the pipe stays open', async () => {
  scenario([fire('wren'), fire('tern')]);
  const child = start('run battle.yaml --ask --json');
  for (const total of [14, 13]) {
    await once(child.stderr, 'data');
    child.stdin.write(`${total}\n`);
  }
  const { code, out } = await ended(child);
  expect([code, JSON.parse(out).ships.skua.hull]).toEqual([0, 15]);
});

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  '%s at a prompt saves the finished orders',
  async (signal) => {
    scenario([fire('wren'), fire('tern')]);
    const child = start('run battle.yaml --ask --log battle.jsonl');
    child.stdin.write('14\n');
    const closed = once(child, 'close');
    let told = '';
    await new Promise((resolve) =>
      child.stdout.on('data', (chunk) => (told += chunk).includes('leaving 30') && resolve()),
    );
    child.kill(signal);
    expect([(await closed)[0], commandsIn('battle.jsonl').length]).toEqual([2, 1]);
  },
);

/** Ships whose every Round adds some 140 kB to a log. */
const armada = Array.from({ length: 1000 }, (_, n) => ({
  ...{ id: `${n}`.padStart(100, 'x'), side: 'blue', at: [n, 0], move: 1 },
  ...{ initiative: 1, gunnery: 10, hull: 10 },
}));

test('continue stops at its limit, and goes on when it is given again', async () => {
  scenario([], { ships: armada });
  await enfilade('run battle.yaml --log battle.jsonl');
  write('orders.yaml', Array(400).fill('end-round'));
  const call = () => enfilade('continue battle.jsonl orders.yaml', '--max-old-space-size=512');
  expect(await call()).toMatchObject({ code: 2, err: expect.stringContaining('50 MB') });
  expect([(await call()).code, readLog(read('battle.jsonl')).length]).toEqual([0, 400]);
}, 120_000);

test('a long battle of many ships is played and saved in a heap smaller than its log', async () => {
  scenario(Array(700).fill('end-round'), { ships: armada });
  const call = 'run battle.yaml --log battle.jsonl --json';
  expect((await enfilade(call, '--max-old-space-size=80')).code).toBe(0);
  expect(statSync('battle.jsonl').size).toBeGreaterThan(80 * 2 ** 20);
}, 120_000);

test('a second npm start keeps the log that was played on', async () => {
  const { scripts } = JSON.parse(read(join(ROOT, 'package.json')));
  for (const folder of ['dist', 'examples']) symlinkSync(join(ROOT, folder), folder);
  await paste(scripts.start);
  await enfilade('continue battles/five-rules.jsonl --undo');
  const playedOn = read('battles/five-rules.jsonl');
  const { code, out } = await paste(scripts.start);
  expect([code, read('battles/five-rules.jsonl')]).toEqual([0, playedOn]);
  expect(out).toMatch(/five-rules-2\.jsonl[^]*five-rules-2\.html/);
}, 60_000);

test('of two that continue one log at once, one wins and the other is told', async () => {
  await savedBattle();
  write('orders.yaml', [fire('wren')]);
  const opener = start('continue battle.jsonl orders.yaml --ask');
  opener.stdin.end();
  await ended(opener);
  // Each has read the log by the time that it asks for its roll.
  const rivals = [15, 14].map((roll) => ({
    roll,
    child: start('continue battle.jsonl orders.yaml --ask'),
  }));
  await Promise.all(rivals.map(({ child }) => once(child.stderr, 'data')));
  const results = await Promise.all(
    rivals.map(async ({ roll, child }) => {
      child.stdin.end(`${roll}\n`);
      return { roll, ...(await ended(child)) };
    }),
  );

  const [winner, loser] = results.sort((one, other) => one.code - other.code);
  expect([winner.code, loser.code]).toEqual([0, 2]);
  expect(winner.out).toContain('Added 1 command');
  expect(loser.out).not.toContain('Added');
  expect(loser.err).toContain('Another writer changed the log first');
  const added = commandsIn('battle.jsonl').slice(3);
  expect(added.map(({ rolls }) => rolls[0].total)).toEqual([winner.roll]);
});

test('a closed pipe is no error, and run still saves its log', async () => {
  scenario(Array(2000).fill('end-round'));
  for (const call of [
    'run battle.yaml --log battle.jsonl',
    'replay battle.jsonl',
    'export battle.jsonl --side red',
  ]) {
    const child = start(call);
    child.stdout.destroy();
    expect(await ended(child)).toMatchObject({ code: 0, err: '' });
  }
  expect(readLog(read('battle.jsonl')).length).toBe(2000);
});

test('a replay of a million events fits in a heap of 256 MB', async () => {
  // Armor stops this hit.
  scenario([fire('wren', 17), 'end-round']);
  await enfilade('run battle.yaml --log round.jsonl');
  const inRound = readLog(read('round.jsonl')).entry(2).events.at(-1).n;
  await paste(`node "${join(__dirname, 'long-log.js')}" round.jsonl > long.jsonl`);

  const { code, out, err } = await enfilade('replay long.jsonl', '--max-old-space-size=256');
  expect([code, err]).toEqual([0, '']);
  expect(out.slice(-1000)).toContain(`Round ${Math.ceil(1_000_000 / inRound)}\n`);
}, 300_000);
