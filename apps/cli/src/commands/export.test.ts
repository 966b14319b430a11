import { cpSync } from 'node:fs';
import { resolve } from 'node:path';
import { enfilade, fire, inScratchFolder, scenario, ships, write } from '../call.fixture.ts';

const examples = resolve('examples');
inScratchFolder();

const idsIn = async (call) => (await enfilade(`${call} --json`)).json().ships.map(({ id }) => id);

test('the campaign example is played from its log', async () => {
  cpSync(examples, '.', { recursive: true });
  const first = await enfilade('run campaign/ambush.yaml --log campaign/ambush.jsonl --force');
  expect(first.code).toBe(0);

  const report = (await enfilade('run campaign/homeward.yaml --log second.jsonl --json')).json()
    .ships;
  expect(Object.keys(report)).toEqual(['warden', 'magpie', 'lantern', 'shrike']);
  expect(report).toMatchObject({
    warden: {
      hull: 39,
      systems: { 'forward-hull': 7 },
      weapons: { ventral: { destroyed: false } },
    },
    magpie: { side: 'blue', hull: 21, at: [1, 0], systems: { impulse: 1 } },
    // Two hits of 12, each less 4 armor.
    shrike: { hull: 14 },
  });
  expect([report.warden.lost, report.magpie.lost]).toEqual([
    { 'forward-hull': 1 },
    { impulse: 1, cargo: 1 },
  ]);
});

test("a side's ships hold no enemy, and the destroyed are in nobody's", async () => {
  const relief = { ...ships[2], id: 'relief', arrives: 5 };
  scenario([{ damage: { ship: 'tern', amount: 40 } }], { ships: [...ships, relief] });
  await enfilade('run battle.yaml --log b.jsonl');
  expect(await idsIn('export b.jsonl --ships')).toEqual(['wren', 'skua', 'relief']);
  expect(await idsIn('export b.jsonl --ships --side red')).toEqual(['skua', 'relief']);
  expect(await idsIn('export b.jsonl --ships --side blue')).toEqual(['wren']);
  expect(await idsIn('export b.jsonl --ships --side blue --to 0')).toEqual(['wren', 'tern']);
});

test("--to counts the log's commands, even where a side's view has fewer", async () => {
  const hull = {
    systems: { bridge: 1, 'excess-damage': 9 },
    weapons: [{ id: 'bow', type: 'phaser-1' }],
  };
  const fleet = [
    { id: 'cruiser', side: 'red', at: '1014', ...hull },
    { id: 'raider', side: 'blue', at: '1010', ...hull },
  ];
  const rename = (name) => ({ set: { ship: 'cruiser', name } });
  const sealed = { fire: { ship: 'raider', target: 'cruiser', weapons: 'all' }, side: 'blue' };
  write('b.yaml', {
    rules: ['impulse'],
    ships: fleet,
    orders: [sealed, rename('Two'), rename('Three')],
  });
  await enfilade('run b.yaml --log b.jsonl');
  const { ships: seen } = (
    await enfilade('export b.jsonl --ships --side red --to 2 --json')
  ).json();
  expect(seen[0].name).toBe('Two');
});

test.each(['fleet.yaml', 'fleet.json'])(
  '%s is a ship file, and is not overwritten',
  async (file) => {
    scenario([fire('wren', 14)]);
    await enfilade('run battle.yaml --log b.jsonl');
    await enfilade(`export b.jsonl --ships --out ${file}`);
    expect((await enfilade(`export b.jsonl --ships --out ${file}`)).code).toBe(2);

    const orders = [{ repair: { ship: 'skua', hull: 4 } }];
    write('next.yaml', { rules: ['span'], ships: [{ id: 'skua', from: file }], orders });
    expect((await enfilade('run next.yaml --log n.jsonl --json')).json().ships.skua.hull).toBe(34);
  },
);

test('it says what it can export', async () => {
  const { code, err } = await enfilade('export b.jsonl');
  expect([code, err]).toEqual([2, expect.stringMatching(/--side SIDE.*--ships/s)]);
});
