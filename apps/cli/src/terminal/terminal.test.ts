import { Writable } from 'node:stream';
import stringWidth from 'string-width';
import { enfilade, fire, inScratchFolder, scenario, ships } from '../call.fixture.ts';
import { Screen } from './screen.ts';
import { showAftermath } from './ships.ts';

inScratchFolder();

const ESCAPE = '\u001b';
const plain = (columns) => ({ terminal: { columns }, env: { NO_COLOR: '1' } });
const renamed = (id) => [{ ...ships[0], id }, ...ships.slice(1)];

test('colour is for a terminal only, and NO_COLOR turns it off', async () => {
  scenario([fire('wren', 14)]);
  const coloured = async (around) =>
    (await enfilade('run battle.yaml', around)).out.includes(ESCAPE);
  expect(await coloured({ terminal: { columns: 80 } })).toBe(true);
  expect(await coloured({})).toBe(false);
  expect(await coloured(plain(80))).toBe(false);
});

test('a long line wraps to the terminal with a hanging indent', async () => {
  scenario([fire('wren', 14)]);
  const { out } = await enfilade('run battle.yaml', plain(40));
  expect(out).toContain(
    "    wren's gun, TN 18, rolls 14: a\n      hit, 5 × 4 degrees = 20 damage.\n",
  );
  expect(out.split('\n').filter((line) => stringWidth(line) > 40)).toEqual([]);
});

test.each(['宇宙戦艦', 'e\u0301toile', '🚀'])(
  'a table with %s is aligned by width on the screen',
  async (id) => {
    scenario([], { ships: renamed(id) });
    const rows = (await enfilade('run battle.yaml')).out.trimEnd().split('\n').slice(-4);
    expect(rows[1]).toContain(id);
    expect(new Set(rows.map((row) => stringWidth(row))).size).toBe(1);
  },
);

test('control characters from a file or an argument are spelt out everywhere', async () => {
  const name = `w${ESCAPE}[2J\u009b\u202e\u0007\r`;
  scenario([fire(name, 14)], { ships: renamed(name), title: name, seed: name });
  const calls = [
    ['run', 'battle.yaml', '--log', name, '--force', '--trace', '1'],
    ['replay', name],
    ['status', name],
    ['explain', name, '3'],
    ['verify', name],
    ['fork', name, '--at', '1', '--log', 'new', '--force', '--seed', `${name}2`],
    ['export', name, '--side', 'red'],
    ['export', name, '--side', name],
    ['run', `${name}.yaml`],
    ['rules', name],
    [name],
    ['run', 'battle.yaml', `--${name}`],
  ];
  for (const call of calls.flatMap((each) => [each, [...each, '--json']])) {
    const { out, err } = await enfilade(call);
    expect([call, (out + err).match(/(?!\n)[\p{Cc}\p{Bidi_Control}]/gu)]).toEqual([call, null]);
  }
  expect((await enfilade(['replay', name])).out).toContain(
    'w\\u001b[2J\\u009b\\u202e\\u0007\\u000d fires',
  );
  expect(Object.keys((await enfilade(['replay', name, '--json'])).json().ships)).toContain(name);
});

test('a sheet crosses off what is lost, in as many columns as fit', () => {
  const rows = [
    { label: 'bridge', left: 0, of: 2 },
    { label: 'cargo', left: 9, of: 10 },
    { label: 'sensor', left: 2, of: 3, note: 'now 5' },
  ];
  const standing = {
    surroundings: [],
    table: { columns: ['Ship'], rows: [{ cells: ['wren'] }] },
    sheets: [
      { ship: 'wren', rows, damaged: true },
      { ship: 'tern', rows, damaged: false },
    ],
  };
  const shown = (columns) => {
    const screen = new Screen(Object.assign(new Writable(), { isTTY: true, columns }), {
      NO_COLOR: '1',
    });
    return showAftermath(screen, standing).slice(5);
  };
  expect(shown(30)).toEqual([
    "wren's sheet",
    '  bridge  0/2  □□',
    '  cargo   9/10 ■■■■■■■■■□',
    '  sensor  2/3  ■■□ now 5',
  ]);
  expect(shown(80)).toEqual([
    "wren's sheet",
    '  bridge 0/2 □□   cargo  9/10 ■■■■■■■■■□   sensor 2/3 ■■□ now 5',
  ]);
});

test('printing waits for a slow reader, and stops drawing lines when it has gone', async () => {
  let drawn = 0;
  function* endless() {
    for (; ; drawn++) yield 'x'.repeat(1023);
  }
  const waiting = [];
  const outlet = new Writable({ write: (_chunk, _encoding, done) => waiting.push(done) });
  const printing = new Screen(outlet, {}).print(endless());
  await new Promise(setImmediate);
  expect(drawn).toBeLessThan(100);
  waiting[0](Object.assign(new Error('gone'), { code: 'EPIPE' }));
  await printing;
  expect(drawn).toBeLessThan(100);
});
