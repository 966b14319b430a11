import { existsSync } from 'node:fs';
import { createBattle } from 'enfilade/engine';
import { impulse } from 'enfilade/rulesets/impulse';
import {
  enfilade,
  entriesIn,
  fire,
  inScratchFolder,
  read,
  savedBattle,
  write,
} from '../call.fixture.ts';

inScratchFolder();

/** Each entry after the three that were saved, but for questions and answers, as its order and its ship. */
const added = () =>
  entriesIn('battle.jsonl')
    .slice(3)
    .filter(({ kind }) => kind !== 'question' && kind !== 'answer')
    .map(({ kind, order, data }) => [order ?? kind, data?.ship].filter(Boolean).join(' '));

function send(orders, flags = '', file = 'orders.yaml') {
  write(file, orders);
  return enfilade(`continue battle.jsonl ${file} ${flags}`.trim());
}

// Armor stops these. A second shot by one ship in a Round is refused.
const [wren, tern] = [fire('wren', 17), fire('tern', 17)];
const refusedAtThird = [wren, tern, wren];
const bothShots = ['fire wren', 'fire tern'];

beforeEach(savedBattle);

describe('after a refusal at order 3, orders 1 and 2 are played once', () => {
  beforeEach(async () => expect((await send(refusedAtThird)).code).toBe(1));

  test.each([
    ['the file is mended', [wren, tern, 'end-round'], 'orders.yaml'],
    ['it is mended under another name', [wren, tern, 'end-round'], 'mended.yaml'],
    ['they are taken out of it', ['end-round'], 'orders.yaml'],
  ])('when %s', async (_, orders, file) => {
    expect((await send(orders, '', file)).code).toBe(0);
    expect(added()).toEqual([...bothShots, 'end-round']);
    expect(existsSync('battle.jsonl.stopped')).toBe(false);
  });

  test('when it is refused again, there and further on', async () => {
    const again = await send(refusedAtThird);
    expect([again.code, added()]).toEqual([1, bothShots]);
    expect(again.err).toMatch(/orders 1 to 2 are in the log already\.\n.*Order 3 \(fire\)/);
    expect((await send([wren, tern, 'end-round', wren, wren])).code).toBe(1);
    expect((await send([wren, tern, 'end-round', wren, tern])).code).toBe(0);
    expect(added()).toEqual([...bothShots, 'end-round', ...bothShots]);
  });

  test('when a correction comes in between', async () => {
    await send([{ set: { ship: 'skua', hull: 20 } }], '', 'other.yaml');
    await send([wren, tern, 'end-round']);
    expect(added()).toEqual([...bothShots, 'set skua', 'end-round']);
  });

  test('unless one is undone, to be mended', async () => {
    await send([wren, fire('tern', 16), 'end-round'], '--undo');
    expect(added()).toEqual([...bothShots, 'undo', 'fire tern', 'end-round']);
  });

  test.each([
    ['an order is put before them', ['end-round', wren, tern], [], 'the file has changed'],
    ['one of them is changed', [wren, fire('tern', 16), 'end-round'], [], 'the file has changed'],
    ['a Round has ended', [wren, tern, 'end-round'], ['end-round'], 'the clock has moved'],
  ])('and nothing is guessed when %s', async (_, orders, between, cause) => {
    if (between.length) await send(between, '', 'other.yaml');
    const { code, err } = await send(orders);
    expect([code, added()]).toEqual([2, [...bothShots, ...between]]);
    expect(err).toMatch(new RegExp(`${cause}.*\n.*delete .*battle.jsonl.stopped`));
  });
});

test('a file that was played whole is played again', async () => {
  await send([wren, 'end-round']);
  await send([wren, 'end-round']);
  expect(added()).toEqual(['fire wren', 'end-round', 'fire wren', 'end-round']);
});

test('a skipped order counts as played', async () => {
  const sunk = [{ set: { ship: 'skua', hull: 0 } }, wren];
  const defer = { defer: { ship: 'tern', to: 99 } };
  expect((await send([...sunk, defer])).code).toBe(1);
  const { out } = await send([...sunk, 'end-round']);
  expect([added(), out.includes('skipped')]).toEqual([['set skua', 'end-round'], false]);
});

test.each([
  ['first', [wren], []],
  ['third', ['end-round', wren, wren], ['undo', 'end-round', 'fire wren']],
])('--undo takes back one command, though the %s order was refused', async (_, orders, kept) => {
  expect((await send(orders, '--undo')).code).toBe(1);
  expect(added()).toEqual(kept);
  expect((await send(['end-round', wren, tern], '--undo')).code).toBe(0);
  expect(added()).toEqual(['undo', 'end-round', ...bothShots]);
});

test('dice thrown before input ended are not asked for again', async () => {
  write('orders.yaml', [fire('wren'), fire('tern')]);
  await enfilade('continue battle.jsonl orders.yaml --ask', { input: '17\n' });
  const { err } = await enfilade('continue battle.jsonl orders.yaml --ask', { input: '16\n' });
  expect([added(), err.match(/Order \d of 2/g)]).toEqual([bothShots, ['Order 2 of 2']]);
});

test("a side's finished orders stand whatever stops play, so that it cannot roll twice", async () => {
  // An answer left over shows only in play, and would leave a referee's file unsaved.
  const weapons = ['nose', 'waist'].map((id) => ({ id, type: 'phaser-1' }));
  const ship = (id, side, at) => ({ id, side, at, systems: { bridge: 1 }, weapons });
  const fleet = [ship('lance', 'blue', '0101'), ship('barge', 'red', '0103')];
  const battle = createBattle({ rules: [impulse], ships: fleet });
  for (let step = 1; step <= 3; step++) battle.send('advance');
  write('battle.jsonl', battle.save());
  const [nose, waist] = weapons.map(({ id }) => ({
    fire: { ship: 'lance', target: 'barge', weapons: [id] },
  }));
  const { code } = await send([nose, { ...waist, choices: { box: ['nose'] } }], '--side blue');
  expect([code, added()]).toEqual([2, ['fire lance']]);
});

describe('a file that stops at a question', () => {
  const [first, second] = [fire('wren'), fire('tern')];
  const file = [first, second, 'end-round'];
  const all = [...bothShots, 'end-round'];
  const stopAtSecond = async (orders) => {
    write('orders.yaml', orders);
    await enfilade('continue battle.jsonl orders.yaml --ask', { input: '17\n' });
  };

  test.each([
    ['given again', file, 'orders.yaml'],
    ['cut to the orders not played', ['end-round'], 'orders.yaml'],
    ['copied to another name', file, 'copy.yaml'],
  ])('plays each order once when it is answered, and then %s', async (_, orders, name) => {
    await stopAtSecond(file);
    await enfilade('continue battle.jsonl --answer 17');
    expect([(await send(orders, '', name)).code, added()]).toEqual([0, all]);
    expect(existsSync('battle.jsonl.stopped')).toBe(false);
  });

  test('goes on in the same call as the answer', async () => {
    await stopAtSecond(file);
    expect([(await send(file, '--answer 17')).code, added()]).toEqual([0, all]);
  });

  test('sends a cancelled order again', async () => {
    await stopAtSecond(file);
    await enfilade('continue battle.jsonl --cancel');
    await send([first, tern, 'end-round']);
    expect(added()).toEqual(['fire wren', 'cancel', 'fire tern', 'end-round']);
  });

  test('is finished by the answer to its last order', async () => {
    await stopAtSecond([first, second]);
    await send([first, second], '--answer 17');
    expect([added(), existsSync('battle.jsonl.stopped')]).toEqual([bothShots, false]);
  });

  test('keeps the answer, though the next order is refused', async () => {
    await stopAtSecond([first, second]);
    const { code } = await send([wren], '--answer 17', 'other.yaml');
    expect([code, added()]).toEqual([1, bothShots]);
  });
});

test('the bookmark gives away no order, and one that is damaged is named', async () => {
  await send(refusedAtThird);
  expect(read('battle.jsonl.stopped')).not.toMatch(/wren|fire/);
  write('battle.jsonl.stopped', '[{');
  const { code, err } = await send([wren, tern, 'end-round']);
  expect([code, added()]).toEqual([2, bothShots]);
  expect(err).toMatch(/battle\.jsonl\.stopped: .* is damaged/);
});
