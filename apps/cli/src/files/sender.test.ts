import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBattle, loadBattle, verify } from 'enfilade/engine';
import { Log, readLog } from 'enfilade/event-log';
import { builtInRules } from 'enfilade/scenario';
import { siege } from '../playing/siege.fixture.ts';
import { enfilade, inScratchFolder, read, scenario, ships, write } from '../call.fixture.ts';

inScratchFolder();

const shot = { ship: 'skua', target: 'wren', weapons: ['gun'] };
const OLD_LOG = join(process.cwd(), 'tests/battles/golden/format-1/bastion.jsonl');
const RED = { side: 'red' };
const TABLE = { table: 'all' };

/** Mails a battle after `before`, and gets it back after `after`. */
async function exchange(after, { before = (battle) => battle, terms = {} } = {}) {
  const [wren, tern, skua] = ships;
  const rules = ['span', { victory: { turns: 9 } }];
  scenario([], { rules, ships: [wren, tern, { ...skua, initiative: 12 }] });
  await enfilade('run battle.yaml --log start.jsonl');
  const battle = loadBattle(read('start.jsonl'), { rules: builtInRules }).fork(terms);
  before(battle);
  write('sent.jsonl', battle.save());
  const back = after(battle);
  write('back.jsonl', (back?.save ? back : battle).save());
}

async function check(flags = ' --sender red') {
  const { code, json } = await enfilade(`verify back.jsonl --extends sent.jsonl --json${flags}`);
  return { code, ...json() };
}

/** Adds a line by hand, with its hash. */
function forge(change) {
  const log = readLog(read('back.jsonl'));
  const forged = Log.start(log.header);
  for (let n = 1; n < log.length; n++) forged.append(log.entry(n));
  forged.append(change(log.entry(log.length)));
  write('back.jsonl', forged.text());
}

const redFires = (battle) => battle.send('fire', shot, RED);

test("a side's own orders and answers pass, and an order that waited is listed once", async () => {
  await exchange((battle) => [redFires(battle), battle.answer(24, RED)], { terms: TABLE });
  const { code, added, commands, notices } = await check();
  expect([code, added]).toEqual([0, [{ command: commands, order: 'fire', side: 'red' }]]);
  expect(notices).toMatchObject([{ kind: 'table', total: 24 }]);
});

test("an answer may end the referee's command that was mailed waiting", async () => {
  const before = (battle) => battle.send('fire', shot);
  await exchange((battle) => battle.answer(24, RED), { terms: TABLE, before });
  expect(await check()).toMatchObject({ code: 0, added: [{ order: 'fire', side: null }] });
});

test.each([
  ['fire', { ...shot, modifier: { amount: 40, reason: 'luck' } }, {}],
  ['fire', { ...shot, modifier: { amount: 40, reason: 'luck' } }, TABLE],
  ['end-round', {}, {}],
  ['surrender', { ship: 'wren' }, {}],
])("the referee's %s is named, and fails: %j %j", async (order, data, terms) => {
  await exchange((battle) => battle.send(order, data), { terms });
  const { code, added, notices, commands: command } = await check('');
  expect([code, added]).toEqual([0, [{ command, order, side: null }]]);
  expect(notices).toMatchObject([{ command, kind: 'referee', order }]);
  expect(await check()).toMatchObject({
    ...{ code: 1, status: 'differs', command, added },
    message: expect.stringContaining(`is the referee's order (${order})`),
  });
});

const waits = { terms: TABLE, before: redFires };
const undone = { before: (battle) => [redFires(battle), battle.undo()] };

test.each([
  ["side blue's order", (battle) => battle.send('surrender', { ship: 'wren' }, { side: 'blue' })],
  ["the referee's answer", (battle) => battle.answer(24), waits],
  ['an undo', (battle) => [redFires(battle), battle.undo()]],
  ['a redo', (battle) => battle.redo(), undone],
  ['a cancel', (battle) => battle.cancel(), waits],
  ['a change of rules or dice', (battle) => battle.fork({ seed: 'kinder' })],
])('%s fails', async (what, after, options = undefined) => {
  await exchange(after, options);
  expect((await check('')).code).toBe(0);
  expect(await check()).toMatchObject({ code: 1, message: expect.stringContaining(`is ${what}`) });
});

test("an answer in another side's name fails", async () => {
  await exchange((battle) => battle.answer(24, RED), waits);
  const { code, message } = await check(' --sender blue');
  expect([code, message]).toEqual([1, expect.stringContaining("is side red's answer")]);
});

test('a take-back fails', async () => {
  const salvo = {
    target: 'skua',
    attacks: ['wren', 'tern'].map((ship) => ({ ship, weapons: 'all' })),
  };
  const before = (battle) => [battle.send('salvo', salvo), battle.answer(12)];
  const rules = builtInRules.filter(({ id }) => id === 'time-on-target');
  await exchange((battle) => battle.takeBack(), { terms: { ...TABLE, rules }, before });
  const { code, message } = await check();
  expect([code, message]).toEqual([1, expect.stringContaining('is an answer taken back')]);
});

test.each([
  [
    'a roll that the battle does not leave to the table',
    { rolls: { gunnery: [24] } },
    shot,
    /may not choose its "gunnery" rolls/,
  ],
  [
    "another side's ship",
    {},
    { ...shot, ship: 'wren', target: 'skua' },
    /wren is not a unit of side red/,
  ],
])("the referee's order in a side's name fails, with %s", async (_, options, data, message) => {
  await exchange((battle) => battle.send('fire', data, options));
  forge((command) => ({ ...command, side: 'red' }));
  expect(await check()).toMatchObject({ code: 1, message: expect.stringMatching(message) });
});

test("a choice that a side made for another's ship fails", async () => {
  siege([]);
  await enfilade('run siege.yaml --log start.jsonl');
  const battle = loadBattle(read('start.jsonl'), { rules: builtInRules }).fork(TABLE);
  battle.send('set', { ship: 'raider', at: '1005' });
  battle.send('fire', { ship: 'raider', target: 'cruiser', weapons: ['nose'] }, { side: 'blue' });
  battle.send('ready', {}, RED);
  write('sent.jsonl', battle.save());
  // At range 9 a roll of 3 does 1 point. It strikes a phaser, and red chooses which.
  const given = { rolls: { hit: [3], chart: [4] }, choices: { box: ['tail'] } };
  expect(battle.send('ready', { side: 'blue' }, given)).toMatchObject({ status: 'done' });
  write('back.jsonl', battle.save());
  forge((command) => ({ ...command, side: 'blue' }));
  expect(await check(' --sender blue')).toMatchObject({
    code: 1,
    status: 'differs',
    command: battle.log.length,
  });
});

describe("another side's roll", () => {
  const rolls = { gunnery: [2], piloting: [24] };
  const evading = (battle) => battle.send('set', { ship: 'wren', piloting: 12 });

  test('is refused with an order', async () => {
    await exchange(
      (battle) => {
        expect(battle.send('fire', shot, { ...RED, rolls })).toMatchObject({
          status: 'refused',
          message: `Only the referee may give another side's "piloting" rolls. Leave them out.`,
        });
      },
      { terms: TABLE, before: evading },
    );
    expect((await check()).added).toEqual([]);
  });

  test('fails if it is written into the log', async () => {
    const fire = (battle) => expect(battle.send('fire', shot, { rolls }).status).toBe('done');
    await exchange(fire, { terms: TABLE, before: evading });
    forge((command) => ({ ...command, side: 'red' }));
    expect(await check()).toMatchObject({ code: 1, status: 'differs' });
  });

  test("is asked for when sealed fire resolves, and the sender's totals go to its own", () => {
    const ship = (id, at) => ({ id, side: id, at, weapons: [{ id: 'gun', type: 'phaser-1' }] });
    const ships = [ship('blue', '1010'), ship('red', '1050')];
    const rules = builtInRules.filter(({ id }) => id === 'impulse');
    const battle = createBattle({ rules, ships, seed: 'a', ...TABLE });
    battle.send('fire', { ship: 'blue', target: 'red', weapons: ['gun'] }, { side: 'blue' });
    battle.send('ready', {}, { side: 'blue' });
    battle.send('fire', { ship: 'red', target: 'blue', weapons: ['gun'] }, RED);
    const sent = battle.send('ready', {}, { ...RED, rolls: { hit: [5, 6] } });
    expect(sent).toMatchObject({ status: 'needs-roll', side: 'blue' });
    const { command } = battle.answer(4, { side: 'blue' });
    expect(command.rolls.map(({ total }) => total)).toEqual([4, 5]);
    expect(verify(battle.save(), { rules }).status).toBe('verified');
  });
});

describe('an amendment', () => {
  const rule = (terms, id, change) => ({
    rules: terms.rules.map((each) => (each.id === id ? { ...each, ...change } : each)),
  });

  /** The log is mailed with this version of `victory`, and comes back with today's, and a change. */
  async function amended(version, change = (terms) => terms) {
    await exchange((battle) => battle);
    const today = readLog(read('start.jsonl')).header;
    const log = Log.start({ ...today, ...rule(today, 'victory', { version }) });
    write('sent.jsonl', log.text());
    const { rules, dice } = { ...today, ...change(today) };
    log.append({ kind: 'amendment', n: 1, rules, dice });
    write('back.jsonl', log.text());
    return check();
  }

  test('that only raises versions is named, and passes', async () => {
    const old = readFileSync(OLD_LOG, 'utf8');
    const battle = loadBattle(old, { rules: builtInRules });
    battle.send('ready', {}, RED);
    write('sent.jsonl', old);
    write('back.jsonl', battle.save());
    expect(await check()).toMatchObject({
      code: 0,
      notices: [{ kind: 'amendment', update: true }],
    });
  });

  test('that also writes out the default of a new option passes', async () => {
    await exchange((battle) => battle);
    const today = readLog(read('start.jsonl')).header;
    const older = rule(today, 'victory', { version: '1.0.0', options: { turns: 9 } });
    write('sent.jsonl', Log.start({ ...today, ...older }).text());
    const battle = loadBattle(read('sent.jsonl'), { rules: builtInRules });
    battle.send('ready', {}, RED);
    write('back.jsonl', battle.save());
    expect(battle.terms.rules.at(-1).options).toEqual({ goals: {}, turns: 9 });
    expect(await check()).toMatchObject({ code: 0, notices: [{ update: true }] });
  });

  test.each([
    ['lowers one', '99.0.0', undefined],
    ['also changes the seed', '0.0.1', ({ dice }) => ({ dice: { ...dice, seed: 'kinder' } })],
    ['also drops an option', '0.0.1', (terms) => rule(terms, 'victory', { options: {} })],
  ])('that %s fails', async (_, version, change) => {
    const { code, message } = await amended(version, change);
    expect([code, message]).toEqual([1, expect.stringContaining('a change of rules or dice')]);
  });
});

test('--sender needs --extends, and a side of the battle', async () => {
  await exchange(redFires);
  expect(await enfilade('verify back.jsonl --sender red')).toMatchObject({
    code: 2,
    err: expect.stringContaining('Give --extends'),
  });
  const { code, error } = await check(' --sender rde');
  expect([code, error.message]).toEqual([2, expect.stringContaining('no side "rde"')]);
});
