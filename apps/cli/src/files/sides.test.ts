import { enfilade, fire, inScratchFolder, read, scenario, ships, write } from '../call.fixture.ts';

inScratchFolder();

const relief = { ...ships[2], id: 'relief', side: 'green', arrives: 3 };

async function aimAt(target, flags) {
  write('orders.yaml', [fire('wren', undefined, target)]);
  const { code, err } = await enfilade(`continue battle.jsonl orders.yaml${flags}`);
  return [code, err.replaceAll(target, 'NAME')];
}

beforeEach(async () => {
  scenario([], { ships: [...ships, relief] });
  await enfilade('run battle.yaml --log battle.jsonl');
});

test('to a side, a ship that it cannot see is an unknown name like any other', async () => {
  const before = read('battle.jsonl');
  const unseen = await aimAt('relief', ' --side blue');
  expect(unseen).toEqual(await aimAt('phantom', ' --side blue'));
  expect([unseen[0], read('battle.jsonl')]).toEqual([2, before]);
  expect(await aimAt('releif', ' --side blue')).toEqual(unseen);
});

test('the referee may name a ship still to arrive, and is refused by the rules', async () => {
  expect(await aimAt('relief', '')).toEqual([1, expect.stringContaining('arrives in turn 3')]);
});

test('a side whose ships are all still to arrive is a side', async () => {
  expect((await enfilade('status battle.jsonl --side green')).code).toBe(0);
});
