import { existsSync } from 'node:fs';
import { createBattle, defineRule, modify } from 'enfilade/engine';
import { readLog } from 'enfilade/event-log';
import { GunneryTn, span } from 'enfilade/rulesets/span';
import {
  enfilade,
  fire,
  inScratchFolder,
  read,
  savedBattle,
  ships,
  write,
} from '../call.fixture.ts';

inScratchFolder();

let log;
beforeEach(async () => (log = await savedBattle()));

const eager = () => modify(GunneryTn, () => ({ amount: 1, reason: 'zeal' }));

/** Saves a shot that was played under other rules than the command line has. */
function playedUnder(rule) {
  const battle = createBattle({ rules: [rule], ships, seed: 'reef' });
  battle.sendRaw('fire', fire('wren').fire, { rolls: { gunnery: [15] } });
  write('other.jsonl', battle.save());
}

describe('replay', () => {
  test('numbers the commands and events of a range, and ends with the ships as they then stood', async () => {
    const { out } = await enfilade('replay battle.jsonl --from 2 --to 2');
    const [, , test, landed, lost] = readLog(log)
      .entry(2)
      .events.map(({ n }) => `[${n}]`.padStart(9));
    expect(out.split('\n').slice(2, 7)).toEqual([
      'Round 1',
      '  2. tern fires at skua. (from the table: gunnery 13)',
      `${test} tern's gun, TN 18, rolls 13: a hit, 5 × 5 degrees = 25 damage.`,
      `${landed} skua's AV 10 stops 10 of 25.`,
      `${lost} skua loses 15 hull, leaving 15.`,
    ]);
    expect((await enfilade('replay battle.jsonl --to 1')).out).toMatch(/skua +red +30/);
    expect((await enfilade('replay battle.jsonl --to 0 --json')).json().ships.skua.hull).toBe(40);
  });

  test('works without a plugin and says so, where verify says that it needs it', async () => {
    playedUnder(
      defineRule({ id: 'zeal', version: '2.1.0', requires: [span], rules: () => [eager()] }),
    );
    const { code, err, json } = await enfilade('replay other.jsonl --json');
    expect([code, json().ships.skua.hull]).toEqual([0, 30]);
    expect(err).toContain('The plugin zeal 2.1.0 is absent');
    for (const call of ['verify other.jsonl', 'continue other.jsonl --undo']) {
      expect(await enfilade(call)).toMatchObject({
        code: 2,
        err: expect.stringMatching(/zeal, version 2\.1\.0.*\n.*--plugin/),
      });
    }
  });
});

test('status gives the clock, the ships and who may act', async () => {
  const { out } = await enfilade('status battle.jsonl --at 2');
  expect(out).toContain('Round 1, count 6, after 2 commands');
  expect(out).toMatch(/Who may act\n(.*\n)* {2}skua +fire gun at count 2/);
  expect((await enfilade('status battle.jsonl --json')).json()).toMatchObject({
    commands: 3,
    clock: { turn: 2, label: 'Round 2' },
    ships: { skua: { hull: 15 } },
  });
});

test('explain gives the chain of causes, with its rolls and reckonings', async () => {
  const { n } = readLog(log)
    .entry(1)
    .events.find(({ type }) => type === 'hull-damaged');
  const { event, chain } = (await enfilade(`explain battle.jsonl ${n} --json`)).json();
  expect([event, chain.map(({ type }) => type)]).toEqual([
    n,
    ['attack-declared', 'gunnery-tested', 'hit-landed', 'hull-damaged'],
  ]);
  expect(chain[1]).toMatchObject({
    command: 1,
    rolls: [{ total: 14 }],
    reckonings: [{ total: 18 }, { total: 20 }],
  });
});

describe('verify', () => {
  test("names the first differing event, its module and both values, when a rule's behaviour has changed", async () => {
    playedUnder({ ...span, rules: (...given) => [...span.rules(...given), eager()] });
    const { code, json } = await enfilade('verify other.jsonl --json');
    expect([code, json()]).toMatchObject([
      1,
      { status: 'differs', command: 1, line: 2, event: { type: 'gunnery-tested' }, rule: 'span' },
    ]);
    expect((await enfilade('verify other.jsonl')).out).toMatch(
      /^other\.jsonl:2: Event 3 .*the log has .*zeal.*, the rules give nothing/,
    );
  });

  test('gives each rule that has been corrected since a line of its own', async () => {
    const rules = (...given) => [...span.rules(...given), eager()];
    playedUnder({ ...span, version: '1.0.0', migrations: [], rules });
    const { out } = await enfilade('verify other.jsonl');
    expect(out).toMatch(/^span has been corrected since version 1\.0\.0/m);
  });

  test('--extends passes a log that only adds, and names an undo among the additions', async () => {
    write('sent.jsonl', log.replaceAll('\n', '\r\n'));
    await enfilade('continue battle.jsonl - --undo', { input: '[end-round]' });
    const { code, out } = await enfilade('verify battle.jsonl --extends sent.jsonl');
    expect([code, out.split('\n')[1]]).toEqual([
      0,
      "It only adds to sent.jsonl: 2 commands, including an undo and an order of the referee's.",
    ]);
  });

  test('--extends names the additions to a log that a corrected rule keeps from verifying', async () => {
    const rules = (...given) => [...span.rules(...given), eager()];
    playedUnder({ ...span, version: '1.0.0', migrations: [], rules });
    write('sent.jsonl', read('other.jsonl'));
    await enfilade('continue other.jsonl -', { input: '[set: { ship: wren, hull: 99 }]' });
    const call = 'verify other.jsonl --extends sent.jsonl';
    const { code, out } = await enfilade(call);
    expect([code, out]).toEqual([1, expect.stringContaining('Command 3 is a correction (set)')]);
    expect((await enfilade(`${call} --json`)).json()).toMatchObject({
      status: 'differs',
      command: 1,
      notices: [
        { kind: 'amendment', update: true },
        { kind: 'correction', command: 3 },
      ],
    });
    expect(out).toContain('Command 2 is an update to newer versions. span goes from version 1.0.0');
  });

  test('--extends says what an amendment changed', async () => {
    await enfilade('fork battle.jsonl --at 3 --log back.jsonl --seed shoal');
    expect((await enfilade('verify back.jsonl --extends battle.jsonl')).out).toContain(
      'Command 4 is a change of rules or dice. Dice: seed shoal.',
    );
  });

  test('--extends fails a log that is shorter, or was played again', async () => {
    await enfilade('fork battle.jsonl --at 1 --log back.jsonl');
    const check = () => enfilade('verify back.jsonl --extends battle.jsonl');
    expect(await check()).toMatchObject({
      code: 1,
      out: expect.stringContaining('ends before command 2'),
    });
    await enfilade('continue back.jsonl -', {
      input: JSON.stringify([fire('tern', 2), 'end-round']),
    });
    expect(await check()).toMatchObject({
      code: 1,
      out: expect.stringContaining('command 2 differs'),
    });
  });
});

describe('fork', () => {
  test('keeps the first commands as they are, and leaves the original alone', async () => {
    await enfilade('fork battle.jsonl --at 1 --log branch.jsonl');
    expect(read('branch.jsonl')).toBe(`${log.split('\n').slice(0, 2).join('\n')}\n`);
    expect((await enfilade('fork battle.jsonl --at 2 --log branch.jsonl')).code).toBe(2);
    expect((await enfilade('fork battle.jsonl --at 1 --log ./battle.jsonl --force')).code).toBe(2);
    expect(read('battle.jsonl')).toBe(log);
  });

  test('adds a rule and changes the dice from there on', async () => {
    const rule = 'time-on-target: { penalty: 2 }';
    const forked = await enfilade([
      ...'fork battle.jsonl --at 3 --log b.jsonl --seed new --rule'.split(' '),
      rule,
    ]);
    expect(forked.out).toContain('Dice: seed new.');
    const attacks = ['wren', 'tern'].map((ship) => ({ ship, weapons: 'all' }));
    const input = JSON.stringify([{ salvo: { target: 'skua', attacks } }]);
    expect((await enfilade('continue b.jsonl -', { input })).out).toContain('−2 salvo');
    expect((await enfilade('verify b.jsonl --extends battle.jsonl')).out).toContain(
      'a change of rules or dice',
    );
  });

  test('writes nothing for an unknown rule', async () => {
    const { code, err } = await enfilade('fork battle.jsonl --at 1 --log b.jsonl --rule debri');
    expect([code, existsSync('b.jsonl')]).toEqual([2, false]);
    expect(err).toBe('--rule:1:1: There is no rule "debri". Did you mean "debris"?\n');
  });
});

describe('export', () => {
  test('gives a view with no seed that replays alike and does not verify', async () => {
    const { out } = await enfilade('export battle.jsonl --side red');
    await enfilade('export battle.jsonl --side red --out red.jsonl');
    expect(read('red.jsonl')).toBe(out);
    expect((await enfilade('export battle.jsonl --side red --json')).json().log).toBe(out);
    expect(out).not.toContain('reef');
    const [view, full] = [
      await enfilade('replay red.jsonl --json'),
      await enfilade('replay battle.jsonl --json'),
    ];
    expect(view.out).toBe(full.out);
    const { code, err } = await enfilade('verify red.jsonl');
    expect([code, err]).toEqual([2, expect.stringContaining('view of side red')]);
  });

  test('gives views of which a player can check that one only adds to another', async () => {
    await enfilade('export battle.jsonl --side red --to 1 --out sent.jsonl');
    await enfilade('export battle.jsonl --side red --out red.jsonl');
    const grown = await enfilade('verify red.jsonl --extends sent.jsonl --json');
    const added = ['fire', 'end-round'].map((order, at) => ({
      command: 2 + at,
      order,
      side: null,
    }));
    const notices = [
      { command: 2, kind: 'referee', order: 'fire' },
      { command: 2, kind: 'table', total: 13 },
      { command: 3, kind: 'referee', order: 'end-round' },
    ].map((notice) => expect.objectContaining(notice));
    expect(grown.code).toBe(0);
    expect(grown.json()).toEqual({ status: 'extends', commands: 3, added, notices });
    expect((await enfilade('verify sent.jsonl --extends red.jsonl')).code).toBe(1);
    expect(await enfilade('verify battle.jsonl --extends sent.jsonl')).toMatchObject({
      code: 1,
      out: expect.stringContaining('it is a full log, and that is the view of side red.'),
    });
  });

  test('refuses an unknown side with a suggestion', async () => {
    expect(await enfilade('export battle.jsonl --side Red')).toMatchObject({
      code: 2,
      out: '',
      err: '--side: This battle has no side "Red". Did you mean "red"?\n',
    });
  });
});

describe('a flawed log', () => {
  const calls = [
    ['replay bad.jsonl', '--to 1'],
    ['status bad.jsonl', '--at 1'],
    ['export bad.jsonl --side red', '--to 1'],
    ['fork bad.jsonl --log new.jsonl --at 2', '--at 1'],
  ];
  const tear = () => write('bad.jsonl', log.slice(0, -20));
  const damage = () => write('bad.jsonl', log.replace('"total":13', '"total":12'));

  test.each([...calls, ['explain bad.jsonl 1', '']])(
    'torn: "%s" works, with a warning',
    async (call) => {
      tear();
      expect(await enfilade(call)).toMatchObject({
        code: 0,
        err: expect.stringMatching(/^Warning: bad\.jsonl:4: /),
      });
    },
  );

  test.each(calls)('damaged: "%s" names the line, and works with %s', async (call, flag) => {
    damage();
    const { code, out, err } = await enfilade(call);
    expect([code, out]).toEqual([2, '']);
    expect(err).toMatch(new RegExp(`^bad\\.jsonl:3: .*\\n.*give ${flag}\\.\\n$`));
    expect((await enfilade(`${call} ${flag}`)).code).toBe(0);
  });

  test('damaged: explain answers only for an event before the damage', async () => {
    damage();
    expect((await enfilade('explain bad.jsonl 1')).code).toBe(0);
    const { n } = readLog(log).entry(2).events[0];
    expect((await enfilade(`explain bad.jsonl ${n}`)).err).toMatch(/^bad\.jsonl:3: /);
  });

  test.each([tear, damage])('never verifies, nor is extended (%p)', async (spoil) => {
    spoil();
    expect((await enfilade('verify bad.jsonl')).code).toBe(2);
    expect((await enfilade('verify battle.jsonl --extends bad.jsonl')).code).toBe(2);
  });
});
