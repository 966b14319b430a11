import { existsSync } from 'node:fs';
import { createBattle } from 'enfilade/engine';
import { readLog } from 'enfilade/event-log';
import { span } from 'enfilade/rulesets/span';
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

/** Each entry after the three that were saved, as its order and its ship. */
function added() {
  const log = readLog(read('battle.jsonl'));
  return Array.from({ length: log.length - 3 }, (_, at) => log.entry(at + 4)).map(
    ({ kind, order, data }) => [order ?? kind, data?.ship].filter(Boolean).join(' '),
  );
}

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
  const crew = ships.map((ship) => (ship.id === 'wren' ? { ...ship, piloting: 9 } : ship));
  const battle = createBattle({ rules: [span], ships: crew, table: ['piloting'] });
  for (let round = 1; round <= 3; round++) battle.send('end-round');
  write('battle.jsonl', battle.save());
  // The second needs a die from the table, for which a referee's file would be left unsaved.
  const { code } = await send([fire('wren'), fire('tern', undefined, 'wren')], '--side blue');
  expect([code, added()]).toEqual([2, ['fire wren']]);
});

test('the bookmark gives away no order, and one that is damaged is named', async () => {
  await send(refusedAtThird);
  expect(read('battle.jsonl.stopped')).not.toMatch(/wren|fire/);
  write('battle.jsonl.stopped', '[{');
  const { code, err } = await send([wren, tern, 'end-round']);
  expect([code, added()]).toEqual([2, bothShots]);
  expect(err).toMatch(/battle\.jsonl\.stopped: .* is damaged/);
});
