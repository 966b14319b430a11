import { enfilade, fire, inScratchFolder, scenario, ships, write } from '../call.fixture.ts';
import { hit, siege } from '../playing/siege.fixture.ts';

inScratchFolder();

async function saved(orders, more = {}) {
  scenario(orders, more);
  await enfilade('run battle.yaml --log battle.jsonl');
}

test("a side's list has its own ships' orders, and is the same from its export", async () => {
  await saved([fire('wren', 14)]);
  const { orders } = (await enfilade('orders battle.jsonl --side blue --json')).json();
  expect(orders.filter(({ order }) => order === 'fire')).toEqual([
    { order: 'fire', data: { ship: 'tern', target: 'skua', weapons: 'all' }, ships: ['tern'] },
  ]);
  expect(new Set(orders.flatMap((each) => each.ships))).toEqual(new Set(['wren', 'tern']));

  await enfilade('export battle.jsonl --side blue --out blue.jsonl');
  expect((await enfilade('orders blue.jsonl --json')).json()).toEqual({ orders });
});

test("the referee's list has the clock", async () => {
  await saved([]);
  expect((await enfilade('orders battle.jsonl')).out).toContain('\n  - end-round\n');
});

test.each(['007', 'a, b: #c', 'true'])('a line can be pasted, for a ship named %s', async (id) => {
  await saved([], { ships: [{ ...ships[0], id }, ships[2]] });
  const { out } = await enfilade('orders battle.jsonl --side blue');
  write('next.yaml', `${out.split('\n').find((line) => line.includes('- fire:'))}\n`);
  const played = await enfilade('continue battle.jsonl next.yaml --side blue');
  expect(played).toMatchObject({ code: 0, out: expect.stringContaining(`${id} fires at skua`) });
});

test('an unknown side is named', async () => {
  await saved([]);
  const { code, err } = await enfilade('orders battle.jsonl --side bleu');
  expect([code, err]).toEqual([2, expect.stringContaining('no side "bleu"')]);
});

test('a command that waits is named with whom it waits for', async () => {
  siege([hit()], { ask: ['box'] });
  await enfilade('run siege.yaml --log siege.jsonl');
  const { out } = await enfilade('orders siege.jsonl --side blue');
  expect(out).toContain('\nA command waits for side red to answer.\n');
});
