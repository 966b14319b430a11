import { createBattle } from 'enfilade/engine';
import { readLog } from 'enfilade/event-log';
import { span } from 'enfilade/rulesets/span';
import {
  enfilade,
  fire,
  inScratchFolder,
  read,
  savedBattle,
  scenario,
  ships,
  write,
} from '../call.fixture.ts';

inScratchFolder();

const hull = async () => (await enfilade('status battle.jsonl --json')).json().ships.skua.hull;

test('a battle played in two sittings has the log of one played in one', async () => {
  const [first, second] = [
    [fire('wren'), 'end-round'],
    [fire('wren'), fire('tern')],
  ];
  scenario([...first, ...second]);
  const whole = await enfilade('run battle.yaml --log whole.jsonl --json');
  scenario(first);
  await enfilade('run battle.yaml --log battle.jsonl');
  const rest = await enfilade('continue battle.jsonl - --json', { input: JSON.stringify(second) });
  expect([rest.out, rest.err]).toEqual([whole.out, 'Added 2 commands to battle.jsonl.\n']);
  expect(read('battle.jsonl')).toBe(read('whole.jsonl'));
});

test('it tells only the new orders, and a refusal keeps those before it', async () => {
  await savedBattle();
  write('orders.yaml', [fire('tern', 15), fire('wren')]);
  const { code, out } = await enfilade('continue battle.jsonl orders.yaml');
  expect(out).toMatch(/^Round 2\n {2}tern fires at skua\./);
  expect([code, await hull()]).toEqual([1, 10]);
});

test('a miswritten file changes nothing, and gives away no roll', async () => {
  const log = await savedBattle();
  write('orders.yaml', [fire('wren'), fire('tern', 25, 'wren')]);
  const { code, out, err } = await enfilade('continue battle.jsonl orders.yaml');
  expect([code, out, read('battle.jsonl')]).toEqual([2, '', log]);
  expect(err).toMatch(/^orders\.yaml:\d+:\d+: .*\nNothing was saved\.\n$/);
});

test('--undo and --redo are logged, and need no orders', async () => {
  const log = await savedBattle();
  await enfilade('continue battle.jsonl --undo');
  const { out } = await enfilade('continue battle.jsonl --undo');
  expect(out).toContain('The referee takes back command 2: tern fires at skua.');
  expect(await hull()).toBe(30);
  await enfilade('continue battle.jsonl --redo');
  expect(await hull()).toBe(15);
  expect(read('battle.jsonl').startsWith(log)).toBe(true);
  expect((await enfilade('verify battle.jsonl')).code).toBe(0);
});

test.each([
  ['--undo --undo', 30],
  ['--undo 2', 30],
  ['--undo=3', 40],
  ['--undo 2 --undo', 40],
  ['--undo orders.yaml', 16],
  ['--undo -', 16],
  ['orders.yaml --undo 2', 16],
])('"continue LOG %s" leaves skua %d hull', async (flags, left) => {
  await savedBattle();
  write('orders.yaml', [{ set: { ship: 'skua', hull: 16 } }]);
  await enfilade(`continue battle.jsonl ${flags}`, { input: read('orders.yaml') });
  expect(await hull()).toBe(left);
});

test.each(['--redo --redo', '--redo 2', '--redo 2 orders.yaml'])(
  '%s puts back two',
  async (flags) => {
    await savedBattle();
    write('orders.yaml', ['end-round']);
    await enfilade('continue --undo battle.jsonl --undo 2');
    await enfilade(`continue battle.jsonl ${flags}`);
    expect(await hull()).toBe(15);
  },
);

test('orders may come down a pipe while the dice come from the keyboard', async () => {
  await savedBattle();
  const input = JSON.stringify([fire('wren')]);
  await enfilade('continue battle.jsonl --ask -', { input, keyboard: '15\n' });
  expect(await hull()).toBe(10);
});

test.each([
  '--undo 4',
  '--undo 0',
  '--undo 1.5',
  '--undo -1',
  '--redo',
  '--undo --redo',
  '--json',
  '- --ask',
  '--undo --side blue',
])('"continue LOG %s" is refused', async (flags) => {
  const log = await savedBattle();
  const { code } = await enfilade(`continue battle.jsonl ${flags}`, { input: '[end-round]' });
  expect([code, read('battle.jsonl')]).toEqual([2, log]);
});

test('--ask holds for one call only', async () => {
  await savedBattle();
  write('orders.yaml', [fire('wren'), 'end-round']);
  await enfilade('continue battle.jsonl orders.yaml --ask', { input: '15\n' });
  expect(await hull()).toBe(10);
  expect((await enfilade('continue battle.jsonl orders.yaml')).code).toBe(0);
});

test('a log that leaves dice to the table says how to give them', async () => {
  write('battle.jsonl', createBattle({ rules: [span], ships, table: ['gunnery'] }).save());
  write('orders.yaml', [fire('wren')]);
  const { code, out } = await enfilade('continue battle.jsonl orders.yaml');
  expect([code, out]).toEqual([0, expect.stringContaining('--answer TOTAL')]);
  await enfilade('continue battle.jsonl --side blue --ask', { input: '14\n' });
  expect(await hull()).toBe(30);
});

describe('--side', () => {
  const as = async (side, orders, flags = '') => {
    write('orders.yaml', orders);
    return enfilade(`continue battle.jsonl orders.yaml --json --side ${side}${flags}`);
  };

  test('orders its own ships, and the log says who sent it', async () => {
    await savedBattle();
    expect((await as('blue', [fire('wren')])).code).toBe(0);
    expect(readLog(read('battle.jsonl')).entry(4).side).toBe('blue');
  });

  test("orders no other side's ships, makes no correction, and picks no dice", async () => {
    const log = await savedBattle();
    expect((await as('red', [fire('wren')])).code).toBe(1);
    expect((await as('red', [{ set: { ship: 'skua', hull: 99 } }])).code).toBe(1);
    expect((await as('blue', [fire('wren', 2)])).code).toBe(2);
    expect((await as('blue', [fire('wren')], ' --ask')).code).toBe(2);
    expect((await as('bleu', [fire('wren')])).err).toContain('Did you mean "blue"?');
    expect(read('battle.jsonl')).toBe(log);
  });
});

test('a torn last line is set aside, and the user is told where', async () => {
  const log = await savedBattle();
  write('battle.jsonl', log.slice(0, -30));
  const { code, err } = await enfilade('continue battle.jsonl -', { input: '[end-round]' });
  const [, aside] = /is now in (\S+)\.$/m.exec(err);
  expect([code, read('battle.jsonl')]).toEqual([0, log]);
  expect(read(aside)).toBe(log.slice(0, -30).split('\n').at(-1));
});

test('a view, and a log damaged in the middle, are refused', async () => {
  const log = await savedBattle();
  const view = (await enfilade('export battle.jsonl --side red')).out;
  for (const [text, line] of [
    [view, 1],
    [log.replace('"total":13', '"total":12'), 3],
  ]) {
    write('battle.jsonl', text);
    const { code, json } = await enfilade('continue battle.jsonl - --json', {
      input: '[end-round]',
    });
    expect([code, json().error.line, read('battle.jsonl')]).toEqual([2, line, text]);
  }
});
