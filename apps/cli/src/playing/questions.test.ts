import { existsSync } from 'node:fs';
import { createBattle } from 'enfilade/engine';
import { span } from 'enfilade/rulesets/span';
import {
  commandsIn,
  enfilade,
  fire,
  inScratchFolder,
  read,
  ships,
  write,
} from '../call.fixture.ts';
import { hit, siege } from './siege.fixture.ts';

inScratchFolder();

const QUESTION = { side: 'red', purpose: 'box', options: ['nose', 'waist', 'tail'] };
const lost = (report) =>
  Object.entries(report.ships.cruiser.weapons).flatMap(([id, { destroyed }]) =>
    destroyed ? id : [],
  );
const times = (text, words) => text.split(words).length - 1;

describe('a scenario', () => {
  test('gives answers beside an order, and the rest take their defaults', async () => {
    siege([{ ...hit(), Choices: { Box: 'tail' } }, hit()]);
    expect(lost((await enfilade('run siege.yaml --json')).json())).toEqual(['nose', 'tail']);
  });

  test.each([
    [{ box: ['wiast'] }, '"wiast" is not an option'],
    [{ box: ['waist', 'tail'] }, '"tail" is left over'],
    [{ bxo: ['waist'] }, 'These rules make no "bxo" choice. Did you mean "box"?'],
    [['waist'], 'Give the answers by purpose'],
  ])('with the choices %j is a mistake at its line', async (choices, words) => {
    siege([{ ...hit(), choices }]);
    const { code, err } = await enfilade('run siege.yaml --log siege.jsonl');
    expect([code, existsSync('siege.jsonl')]).toEqual([2, false]);
    expect(err).toMatch(/^siege\.yaml:\d+:\d+: /);
    expect(err).toContain(words);
  });

  test.each([
    ['boxx', 'Did you mean "box"?'],
    ['chart', 'That is a roll'],
  ])('that asks for %s is a mistake', async (purpose, words) => {
    siege([], { ask: [purpose] });
    expect(await enfilade('run siege.yaml')).toMatchObject({
      code: 2,
      err: expect.stringContaining(words),
    });
  });

  test('stops at a question, says how to answer, and names the orders not played', async () => {
    siege([hit(), 'advance', hit()], { ask: 'Box' });
    const { code, out } = await enfilade('run siege.yaml --log siege.jsonl');
    expect(code).toBe(0);
    expect(out).toMatch(/It waits for side red to choose .*: nose, waist, tail\./);
    expect(out).toMatch(/continue siege\.jsonl --answer nose\n/);
    expect(out).toContain('Orders 2 (advance) and 3 (damage) were not played.');

    const unsaved = await enfilade('run siege.yaml --json');
    expect(unsaved.json()).toMatchObject({ question: QUESTION, notPlayed: [2, 3] });
    expect(unsaved.err).toContain('choices: { box: [nose] }');
  });
});

describe('--ask', () => {
  test('prompts for the choices named, until it gets an option', async () => {
    siege([hit()]);
    const { err, json } = await enfilade('run siege.yaml --ask box --json', {
      input: 'keel\n Waist \n',
    });
    expect(lost(json())).toEqual(['waist']);
    expect(err).toContain('"keel" is not an option. Give one of nose, waist, tail.');
  });

  test('when bare, is only for dice', async () => {
    siege([{ damage: hit().damage }], { ask: ['box'] });
    const { code, json } = await enfilade('run siege.yaml --ask --json', { input: '4\nwaist\n' });
    expect([code, json().question]).toEqual([0, QUESTION]);
  });

  test('exits with 2 when input ends, and a later call takes the question up', async () => {
    siege([hit()]);
    const { code, json } = await enfilade('run siege.yaml --ask box --log siege.jsonl --json');
    expect([code, json().error.question]).toEqual([2, QUESTION]);
    const later = await enfilade('continue siege.jsonl --ask box --json', { input: 'tail\n' });
    expect(lost(later.json())).toEqual(['tail']);
  });

  test('tells each event once, as a script does', async () => {
    siege([{ ...hit(2), choices: { box: ['tail', 'nose'] } }]);
    const scripted = await enfilade('run siege.yaml');
    siege([hit(2)]);
    const asked = await enfilade('run siege.yaml --ask box', { input: 'tail\nnose\n' });
    expect(asked.out).toBe(scripted.out);
  });
});

describe('a log that waits', () => {
  let waiting;
  const go = (flags) => enfilade(`continue siege.jsonl ${flags}`);
  const status = async (flags = '') =>
    (await enfilade(`status siege.jsonl --json ${flags}`.trim())).json();

  beforeEach(async () => {
    siege([hit(2)], { ask: ['box'] });
    await enfilade('run siege.yaml --log siege.jsonl');
    waiting = read('siege.jsonl');
  });

  test('shows the question to the referee and to the side asked, and to another only who is', async () => {
    expect((await status()).question).toEqual(QUESTION);
    expect((await status('--side red')).question).toEqual(QUESTION);
    expect((await status('--side blue')).question).toEqual({ side: 'red' });
    expect(await status('--at 0')).not.toHaveProperty('question');
    expect((await enfilade('status siege.jsonl --side red')).out).toMatch(
      /A command waits\n[^]*nose, waist, tail[^]*--side red --answer nose\n$/,
    );
    expect((await enfilade('status siege.jsonl --side blue')).out).toMatch(
      /It waits for side red to answer\.\n$/,
    );
  });

  test('goes from answer to answer, and then verifies', async () => {
    const first = await go('--side red --answer Tail --json');
    expect(first.json().question).toEqual({ ...QUESTION, options: ['nose', 'waist'] });
    expect(first.err).toContain('Added 1 answer');
    expect(lost((await go('--answer waist --json')).json())).toEqual(['waist', 'tail']);
    expect((await enfilade('verify siege.jsonl')).code).toBe(0);
  });

  test.each([
    ['--answer keel', 2, '"keel" is not an option'],
    ['--answer nose --side blue', 1, 'This question is for side red'],
    ['--answer nose --side rde', 2, 'Did you mean "red"?'],
    ['--take-back', 2, 'has had no answer yet'],
    ['--cancel --side red', 2, 'cannot be used with'],
    ['--cancel --answer nose', 2, 'cannot be used with'],
    ['--cancel --undo', 2, 'cannot be used with'],
  ])('is untouched by %s', async (flags, exit, words) => {
    const { code, err } = await go(flags);
    expect([code, read('siege.jsonl')]).toEqual([exit, waiting]);
    expect(err).toContain(words);
  });

  test.each(['--answer nose', '--cancel', '--take-back'])(
    'once cancelled, is untouched by %s',
    async (flags) => {
      await go('--cancel');
      const cancelled = read('siege.jsonl');
      const { code, err } = await go(flags);
      expect([code, read('siege.jsonl')]).toEqual([2, cancelled]);
      expect(err).toContain('No command waits for an answer');
    },
  );

  test("refuses a side's orders", async () => {
    write('orders.yaml', [{ fire: { ship: 'raider', target: 'cruiser', weapons: 'all' } }]);
    const { code, err } = await go('orders.yaml --side blue');
    expect([code, read('siege.jsonl')]).toEqual([1, waiting]);
    expect(err).toContain('waits for an answer from side red');
  });

  test('tells a take-back, and each answer that stands once', async () => {
    write('sent.jsonl', waiting);
    await go('--answer nose');
    await go('--take-back --answer tail');
    await go('--answer waist');
    const { out } = await enfilade('replay siege.jsonl');
    expect(out).toContain('The referee takes back the answer nose in: ');
    expect(out.match(/Side red chooses.*/g)).toEqual([
      'Side red chooses box tail, over nose and waist.',
      'Side red chooses box waist, over nose.',
    ]);
    expect(times(out, 'It waits')).toBe(0);

    const [{ choices }] = commandsIn('siege.jsonl');
    const why = await enfilade(`explain siege.jsonl ${choices[0].event}`);
    expect(times(why.out, 'Side red chooses box tail')).toBe(1);

    const { notices } = (await enfilade('verify siege.jsonl --extends sent.jsonl --json')).json();
    expect(notices.map(({ kind, answer }) => answer ?? kind)).toEqual([
      'take-back',
      'correction',
      'table',
      'table',
      'tail',
      'waist',
    ]);
  });

  test('is replayed as far as its question, and a cancel says what was dropped', async () => {
    await go('--answer tail');
    expect((await enfilade('replay siege.jsonl')).out).toMatch(
      /Side red chooses box tail[^]*It waits for side red to choose .*: nose, waist\./,
    );
    await go('--cancel');
    expect((await enfilade('replay siege.jsonl')).out).toMatch(
      /The referee cancels: .*\n *It had rolled chart 4 and chart 10\.\n *Side red chooses box tail/,
    );
  });

  test.each(['', ' --side red'])('gives odds%s from before it, on the defaults', async (side) => {
    write('plan.yaml', [hit()]);
    const asked = await enfilade(`odds plan.yaml --from siege.jsonl --json${side}`);
    const plain = await enfilade(`odds plan.yaml --from siege.jsonl --at 0 --json${side}`);
    expect([asked.code, asked.json().ships]).toEqual([0, plain.json().ships]);
    expect(asked.err).toContain('A command waits');
  });
});

test('a note is told to the referee and to its sender, and to no other side', async () => {
  const battle = createBattle({ rules: [span], ships });
  battle.side('blue').send('fire', fire('wren').fire, { note: 'The best odds.' });
  write('noted.jsonl', battle.save());
  const told = async (flags) => (await enfilade(`replay noted.jsonl${flags}`)).out;
  const tellings = await Promise.all(['', ' --side blue', ' --side red'].map(told));
  expect(tellings.map((text) => times(text, 'Note: The best odds.'))).toEqual([1, 1, 0]);
});

test("rules lists a module's choices", async () => {
  const { choices } = (await enfilade('rules impulse --json')).json();
  expect(choices.map(({ id }) => id)).toContain('shield');
  expect((await enfilade('rules impulse')).out).toMatch(/\nChoices\n/);
});
