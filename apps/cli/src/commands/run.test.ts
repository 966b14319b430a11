import { existsSync, linkSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { readLog } from 'enfilade/event-log';
import {
  commandsIn,
  enfilade,
  fire,
  inScratchFolder,
  lineOf,
  read,
  scenario,
  ships,
  write,
} from '../call.fixture.ts';

inScratchFolder();

test("the example's lone shots bounce off, and its salvo gets through", async () => {
  const { code, out } = await enfilade([
    'run',
    join(__dirname, '../../../../examples/bastion.yaml'),
  ]);
  expect(code).toBe(0);
  expect(out.match(/stops all/g)).toHaveLength(3);
  expect(out.match(/bastion loses.*/g)).toEqual([
    `bastion loses ${25 + 20 + 30 - 30} hull, leaving 45.`,
  ]);
});

test('it tells the battle, ends with the ships, and saves nothing unasked', async () => {
  scenario([fire('wren', 14)], { title: 'A first shot' });
  expect(await enfilade('run battle.yaml')).toMatchObject({
    code: 0,
    err: '',
    out: `A first shot
Rules: span. Dice: seed reef.

Round 1
  wren fires at skua.
    wren's gun, TN 18, rolls 14: a hit, 5 × 4 degrees = 20 damage.
    skua's AV 10 stops 10 of 20.
    skua loses 10 hull, leaving 30.

Ships
  Ship  Side  Hull  AV  Rating  At      Heading  Move
  wren  blue    40   0       9  (0, 0)        0     0
  tern  blue    40   0       6  (1, 0)        0     0
  skua  red     30  10       2  (0, 6)        0     0
`,
  });
});

test('it saves into a new folder, and prints calls that replay it and ask why', async () => {
  scenario([fire('wren', 14)]);
  const { out } = await enfilade(['run', 'battle.yaml', '--log', "new/it's here.jsonl"]);
  const [replay, why] = out.match(/ (replay|explain) '.*/g);
  expect(replay).toBe(` replay 'new/it'\\''s here.jsonl'`);
  const explained = await enfilade(['explain', "new/it's here.jsonl", why.split(' ').at(-1)]);
  expect(explained.out).toMatch(/^Event \d+: skua loses 10 hull/);
});

test('run and replay print the same report, and the rest goes to stderr', async () => {
  scenario([{ damage: { ship: 'skua', amount: 40 } }, fire('wren', 9), 'end-round']);
  const run = await enfilade('run battle.yaml --json --log battle.jsonl');
  expect(run.json().ships.skua).toMatchObject({ destroyed: true, hull: 0 });
  expect(run.err).toMatch(
    /^Order 2 \(fire\) is skipped, with its rolls: skua is destroyed\.\nSaved 2 commands/,
  );
  expect((await enfilade('replay battle.jsonl --json')).out).toBe(run.out);
});

test('a refusal exits 1 with its order and its line, and the log keeps what came before', async () => {
  scenario([fire('tern'), { defer: { ship: 'tern', to: 1 } }, 'end-round']);
  const { code, err, json } = await enfilade('run battle.yaml --json --log battle.jsonl');
  const message = 'tern has attacked in this Round, and can defer only in the next (span 8).';
  expect([code, json()]).toEqual([1, { error: { order: 2, rule: 'span', message } }]);
  expect(err).toContain(`battle.yaml:${lineOf('battle.yaml', 'defer')}:`);
  expect(readLog(read('battle.jsonl')).length).toBe(1);
});

test('--seed and --dice overrule the scenario', async () => {
  const diceWith = async (flags, more) => {
    scenario([fire('wren')], more);
    await enfilade(`run battle.yaml --log battle.jsonl --force ${flags}`);
    return readLog(read('battle.jsonl')).header.dice;
  };
  const unpredictable = { seed: undefined, dice: 'unpredictable' };
  expect(await diceWith('--seed 007', {})).toEqual({ scheme: 'alea-1', seed: '007' });
  expect(await diceWith('--seed x', unpredictable)).toEqual({ scheme: 'alea-1', seed: 'x' });
  expect(await diceWith('--dice unpredictable', {})).toEqual({ scheme: 'unpredictable' });
  expect(await diceWith('--dice seeded', {})).toEqual({ scheme: 'alea-1', seed: 'reef' });
  expect(await diceWith('--json', unpredictable)).toEqual({ scheme: 'unpredictable' });
  expect((await enfilade('run battle.yaml --seed x --dice unpredictable')).code).toBe(2);
});

test('ship files are found from the scenario, and - reads standard input', async () => {
  mkdirSync('war');
  write('war/fleet.yaml', { ships });
  write('war/battle.yaml', { rules: ['span'], ships: [{ from: 'fleet.yaml#skua', hull: 7 }] });
  expect((await enfilade('run war/battle.yaml --json')).json().ships.skua.hull).toBe(7);
  const input = read('war/battle.yaml').replace('fleet', 'war/fleet');
  expect((await enfilade('run - --json', { input })).json().ships.skua.hull).toBe(7);
  expect((await enfilade('run war/battle.yaml --log war/fleet.yaml --force')).code).toBe(2);
});

describe('an existing file', () => {
  test('is not overwritten without --force, and nothing is played first', async () => {
    scenario([fire('wren')]);
    write('old.jsonl', 'precious');
    const { code, out, err } = await enfilade('run battle.yaml --log old.jsonl');
    expect([code, out, read('old.jsonl')]).toEqual([2, '', 'precious']);
    expect(err).toContain('--force');
    expect((await enfilade('run battle.yaml --log old.jsonl --force')).code).toBe(0);
    expect(readLog(read('old.jsonl')).length).toBe(1);
  });

  test('that is the scenario under another name is not overwritten even so', async () => {
    scenario([fire('wren')]);
    linkSync('battle.yaml', 'alias');
    const { code, err } = await enfilade('run battle.yaml --log alias --force');
    expect([code, err]).toEqual([2, expect.stringContaining('an input')]);
    expect(read('alias')).toContain('seed: reef');
  });

  test('that is the scenario is not reached through a missing folder', async () => {
    scenario([fire('wren')]);
    const { code, err } = await enfilade('run battle.yaml --log new/../battle.yaml --force');
    expect([code, err]).toEqual([2, expect.stringContaining('an input')]);
    expect(readdirSync('.')).toEqual(['battle.yaml']);
  });

  test.each([
    ['a link to the log', () => symlinkSync('out/log', 'page'), 'page'],
    ["a link to the log's folder", () => symlinkSync('out', 'pages'), 'pages/log'],
    ['a missing folder', () => {}, 'new/../out/log'],
  ])('is not both --log and --view through %s', async (_, stage, view) => {
    scenario([fire('wren')]);
    stage();
    const { code, err } = await enfilade(`run battle.yaml --log out/log --view ${view} --force`);
    expect([code, existsSync('out')]).toEqual([2, false]);
    expect(err).toContain('both name this file');
  });

  test('that came as standard input is not overwritten either', async () => {
    scenario([fire('wren')]);
    const input = read('battle.yaml');
    const { code } = await enfilade('run - --log battle.yaml --force', { input });
    expect([code, read('battle.yaml')]).toEqual([2, input]);
  });

  test('is untouched by a run that is refused at its first order', async () => {
    scenario([{ defer: { ship: 'tern', to: 99 } }]);
    write('old.jsonl', 'precious');
    const { code } = await enfilade('run battle.yaml --log old.jsonl --force');
    expect([code, read('old.jsonl')]).toEqual([1, 'precious']);
  });

  test('stays under --keep-both, which numbers the new one', async () => {
    scenario([fire('wren')]);
    write('old.jsonl', 'precious');
    write('old-2.jsonl', 'dear');
    const { code, out } = await enfilade('run battle.yaml --log old.jsonl --keep-both');
    expect([code, read('old.jsonl'), read('old-2.jsonl')]).toEqual([0, 'precious', 'dear']);
    expect(out).toContain('Saved 1 command in old-3.jsonl.');
    expect(readLog(read('old-3.jsonl')).length).toBe(1);
  });

  test.each([
    ['an unknown ship', [fire('wrne')], 'wrne', 'Did you mean "wren"?'],
    ['a 25 on 2D12, after a good order', [fire('wren'), fire('tern', 25)], '- 25', 'from 2 to 24'],
  ])('is untouched by %s', async (_, orders, culprit, wayOut) => {
    scenario(orders);
    write('old.jsonl', 'precious');
    const { code, json } = await enfilade('run battle.yaml --log old.jsonl --force --json');
    expect([code, read('old.jsonl')]).toEqual([2, 'precious']);
    expect(json().error).toMatchObject({
      file: 'battle.yaml',
      line: lineOf('battle.yaml', culprit),
      message: expect.stringContaining(wayOut),
    });
  });
});

describe('--ask', () => {
  test('prompts on stderr, asks again after a bad total, and gives the commands that a script gives', async () => {
    scenario([fire('wren', 14), fire('tern', 13)]);
    await enfilade('run battle.yaml --log scripted.jsonl');
    scenario([fire('wren'), fire('tern')]);
    const input = '25\r\nlots\r\n\r\n 14 \r\n13';
    const { code, err } = await enfilade('run --ask battle.yaml --log asked.jsonl', { input });
    expect([code, commandsIn('asked.jsonl')]).toEqual([0, commandsIn('scripted.jsonl')]);
    expect(err.split('\n').slice(0, 2)).toEqual([
      "Order 1 of 2, roll 1, 2d12 for wren's gun at skua, TN 18: 25",
      '2d12 cannot show 25. Give a whole total from 2 to 24.',
    ]);
    expect(err.match(/Give a whole total/g)).toHaveLength(3);
  });

  test('with purposes leaves the others to the seed, and refuses a misspelt one', async () => {
    scenario([fire('wren')], { ships: ships.map((ship) => ({ ...ship, piloting: 9 })) });
    await enfilade('run battle.yaml --ask Gunnery --log battle.jsonl', { input: '5\n' });
    const [{ rolls }] = commandsIn('battle.jsonl');
    expect(rolls.map(({ purpose, from }) => [purpose, from])).toEqual([
      ['piloting', undefined],
      ['gunnery', 'table'],
    ]);
    const { code, err } = await enfilade('run battle.yaml --ask gunery');
    expect([code, err]).toEqual([2, expect.stringContaining('Did you mean "gunnery"?')]);
  });

  test('keeps the finished orders when input ends, and the dice of the unfinished one', async () => {
    scenario([fire('wren'), fire('tern')], {
      ships: ships.map((ship) => ({ ...ship, piloting: 9 })),
    });
    const { code, err } = await enfilade('run battle.yaml --ask --log battle.jsonl', {
      input: '20\n14\n21\n',
    });
    expect([code, commandsIn('battle.jsonl').length]).toEqual([2, 1]);
    expect(err).toMatch(
      /Input ended while order 2 \(fire\) was waiting for side blue to roll 2d12/,
    );
    await enfilade('continue battle.jsonl --answer 13');
    expect(commandsIn('battle.jsonl')[1].rolls.map(({ total }) => total)).toEqual([21, 13]);
  });

  test('tells what each roll did before it asks for the next, and how much is left', async () => {
    const barge = { id: 'barge', side: 'red', at: '0101', systems: { cargo: 12 } };
    scenario([{ damage: { ship: 'barge', amount: 2 } }], { rules: ['impulse'], ships: [barge] });
    const { err } = await enfilade('run battle.yaml --ask --json', { input: '7\n7\n' });
    const [, first, second] = err.split(/^Order 1 of 1, /m);
    expect(first).toMatch(/^roll 1, 2d6 .*, 2 of 2 points left: 7\n.*cargo.*\n$/);
    expect(second).toMatch(/^roll 2, 2d6 .*, 1 of 2 points left: 7\n.*cargo.*\n$/);
  });
});

describe('--trace', () => {
  test('shows what each rule answered, for a refused order too', async () => {
    scenario([fire('tern'), fire('wren')]);
    const { out } = await enfilade('run battle.yaml --trace 2');
    expect(out).toMatch(/Rules consulted for order 2 \(fire\)\n {2}span, handle fire: runs\n/);
    expect(out).toContain('span, veto may-act: wren would act at count 9');
    expect(out).not.toContain('gunnery-tn');
  });

  test('goes to stderr under --json, and needs an order that there is', async () => {
    scenario([fire('wren', 14)]);
    const { err, json } = await enfilade('run battle.yaml --trace 1 --json');
    expect(err).toContain('span, modify gunnery-tn: no change');
    expect(json().ships.skua.hull).toBe(30);
    expect((await enfilade('run battle.yaml --trace 2')).code).toBe(2);
  });
});
