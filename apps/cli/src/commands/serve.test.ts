import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { enfilade, inScratchFolder, read, scenario, ships, write } from '../call.fixture.ts';

inScratchFolder();

const add = async (flags = '') => (await enfilade(`serve battle.yaml --add --json${flags}`)).json();

test.each([
  ['battle.yaml --deadline 10', 'Give its unit too, such as 10s, 10m or 10h.'],
  ['battle.yaml --deadline -5m', 'Give a time from 1s'],
  ['--deadline 10m', '--deadline is for a new battle.'],
  ['--relink abc --deadline 10m', '--deadline is for a new battle.'],
  ['--add', '--add needs a scenario or a log'],
  ['--add --relink abc', "'--add' cannot be used with option '--relink <id>'"],
  ['battle.yaml --list', 'Leave out the file, or use --add.'],
  ['--list --relink abc', "'--list' cannot be used with option '--relink <id>'"],
  ['--seat blue', 'Give --relink ID as well.'],
])('serve %s says why not, and keeps nothing', async (call, told) => {
  scenario([]);
  const { code, err } = await enfilade(`serve ${call}`);
  expect([code, err, readdirSync('.')]).toEqual([
    2,
    expect.stringContaining(told),
    ['battle.yaml'],
  ]);
});

describe('--add', () => {
  test("prints each seat's link, and warns that it has guessed their address", async () => {
    scenario([], { ships: ships.with(0, { ...ships[0], player: 'port' }) });
    const { out, err } = await enfilade('serve battle.yaml --add --auto port');
    expect(out.match(/(?<=^ {2}).+(?=: http:\/\/127\.0\.0\.1:4100\/play\/)/gm)).toEqual([
      'blue',
      'red',
      'player port, to watch its captain',
      'the referee',
      'spectators',
    ]);
    expect(err).toContain('No server has noted its address in battles/served');
  });

  test.each([
    ['', 'https://club.example/games'],
    [' --port 5000', 'https://club.example/games'],
    [' --port 5001', 'http://127.0.0.1:5001'],
    [' --url https://other.example', 'https://other.example'],
  ])('with %j, where a server has noted its address, links lead to %s', async (flags, url) => {
    scenario([]);
    mkdirSync('battles/served', { recursive: true });
    write('battles/served/.address.json', '{"url":"https://club.example/games","port":5000}');
    const { id, api } = await add(flags);
    expect(api).toBe(`${url}/battles/${id}`);
  });
});

describe('--list', () => {
  test('makes no folder', async () => {
    expect((await enfilade('serve --list --json')).json()).toEqual({ battles: [] });
    expect(existsSync('battles')).toBe(false);
  });

  test('keeps a title as text, and goes on past battles that cannot be read', async () => {
    scenario([], { title: 'Reef\u001b[2J\nof woe' });
    const [sound, damaged, seatless] = [await add(), await add(), await add()].map(({ id }) => id);
    const log = `battles/served/${damaged}.jsonl`;
    write(log, `not a log\n${read(log)}`);
    write(`battles/served/${seatless}.seats.json`, '{');

    const { code, out } = await enfilade('serve --list');
    expect([code, out.trimEnd().split('\n').length]).toEqual([0, 3]);
    expect(out).toContain(`${sound}  Reef\\u001b[2J\\u000aof woe: Waits for blue and red.`);
    const { battles } = (await enfilade('serve --list --json')).json();
    const unread = battles.filter(({ error }) => error).map(({ id }) => id);
    expect(unread).toEqual([damaged, seatless].sort());
  });
});
