import { existsSync, mkdirSync } from 'node:fs';
import { READING_LIMITS } from 'enfilade/scenario';
import { enfilade, inScratchFolder, read, savedBattle, write } from './call.fixture.ts';

inScratchFolder();

describe("a user's mistake exits 2 with its cause, in words and in JSON", () => {
  test.each([
    ['rnu battle.yaml', 'Did you mean "run"?'],
    ['run', 'Usage: enfilade run'],
    ['run battle.yaml --lgo x', 'Did you mean --log?'],
    ['run battle.yaml extra', 'Too many arguments'],
    ['run battle.yaml --dice loaded', 'seeded, unpredictable'],
    ['run battle.yaml --seed=', 'must not be empty'],
    ['run nowhere.yaml', 'nowhere.yaml: There is no such file'],
    ['run folder', 'folder: This is a folder'],
    ['run battle.jsonl', 'This is a saved log'],
    ['run battle.yaml --log folder --force', 'This is a folder'],
    ['run battle.yaml --log battle.yaml/log', 'is a file, not a folder'],
    ['run battle.yaml --plugin nowhere.ts', 'nowhere.ts: There is no such file'],
    ['run battle.yaml --plugin battle.yaml', 'TypeScript or JavaScript'],
    ['replay nowhere.jsonl', 'nowhere.jsonl: There is no such file'],
    ['replay folder', 'it is a folder'],
    ['replay battle.yaml', '"enfilade run SCENARIO'],
    ['replay battle.jsonl --to 1.5', 'Give a whole number from 0'],
    ['replay battle.jsonl --to 4', 'Its commands are 1 to 3'],
    ['replay battle.jsonl --from 4', 'Its commands are 1 to 3'],
    ['replay battle.jsonl --from 3 --to 2', 'comes after'],
    ['status battle.jsonl --at 4', 'Its commands are 1 to 3'],
    ['explain battle.jsonl 0', 'Give a whole number from 1'],
    ['explain battle.jsonl 999', 'no event 999'],
    ['fork battle.jsonl --log new.jsonl', "'--at <command>' not specified"],
    ['fork battle.jsonl --log new.jsonl --at 4', 'Its commands are 1 to 3'],
    ['continue battle.jsonl battle.jsonl', 'This is a saved log'],
    ['rules spam', 'Did you mean "span"?'],
    ['schema logs', 'scenario, ships'],
    ['new-rule ../flak', 'cannot name a rule'],
    ['new-rule debris', 'There is a built-in rule'],
    ['test nowhere.test.ts', 'There is no such file'],
  ])('%s', async (call, cause) => {
    await savedBattle();
    mkdirSync('folder');
    const { code, err, json } = await enfilade(`${call} --json`);
    expect([code, err]).toEqual([2, expect.stringContaining(cause)]);
    expect(json().error.message).toContain(cause);
    expect(err).not.toMatch(/^\s+at /m);
  });
});

test('input with no end is refused at the limit', async () => {
  const megabyte = `# ${'x'.repeat(1_000_000)}\n`;
  const input = Array(READING_LIMITS.bytes / 1_000_000 + 1).fill(megabyte);
  expect(await enfilade('run -', { input })).toMatchObject({
    code: 2,
    err: 'standard input: This is larger than the limit of 5 MB. Split it.\n',
  });
});

test('help goes to stdout when asked for, and to stderr when no command is given', async () => {
  const help = await enfilade('--help');
  expect([help.code, help.out]).toEqual([0, expect.stringContaining('continue [options] <log>')]);
  expect(await enfilade([])).toMatchObject({ code: 2, out: '', err: help.out });
  expect((await enfilade('run --help --json')).json().text).toContain('--plugin <name>');
});

test('rules lists the modules, and all that one offers', async () => {
  expect((await enfilade('rules')).out).toMatch(/^time-on-target +Salvos/m);
  const { out } = await enfilade(['rules', 'Time on_target']);
  expect(out).toMatch(/Options\n {2}penalty +whole number \(default 6\)\. /);
  expect(out).toMatch(/Orders\n {2}salvo: .*\n {4}target +ship id/);
  const { rules } = (await enfilade('rules --json')).json();
  expect(rules).toContainEqual((await enfilade('rules span --json')).json());
});

test('schema prints that of scenarios, or of ship files', async () => {
  expect((await enfilade('schema')).json().properties).toHaveProperty('orders');
  expect((await enfilade('schema ships')).json()).not.toHaveProperty('properties.orders');
});

test('new-rule writes none of its files if one is in the way', async () => {
  write('flak-screen.yaml', 'mine');
  expect((await enfilade('new-rule FlakScreen')).code).toBe(2);
  expect([existsSync('flak-screen.ts'), read('flak-screen.yaml')]).toEqual([false, 'mine']);
  await enfilade('new-rule FlakScreen --force');
  expect(read('flak-screen.ts')).toContain("id: 'flak-screen'");
});
