import { enfilade, inScratchFolder, scenario, ships } from '../call.fixture.ts';

inScratchFolder();

const [wren, tern, skua] = ships;
async function status(flags, orders, more) {
  scenario(orders, more);
  await enfilade('run battle.yaml --log b.jsonl');
  return (await enfilade(`status b.jsonl ${flags}`.trim())).out;
}

test('a target has its range, its bearing and the shields on whose boundary the firer is', async () => {
  const cruiser = { shields: [1, 2, 3, 4, 5, 6], systems: { bridge: 1 } };
  const weapons = [{ id: 'gun', type: 'phaser-1' }];
  const fleet = [
    { ...cruiser, id: 'wren', side: 'blue', at: '0505', facing: 'A', weapons },
    { ...cruiser, id: 'skua', side: 'red', at: '0705', facing: 'A' },
  ];
  const { targets } = JSON.parse(await status('--json', [], { rules: ['impulse'], ships: fleet }));
  expect(targets).toEqual([
    {
      ...{ ship: 'wren', target: 'skua', range: { amount: 2, text: '2 hexes' }, bearing: 90 },
      shields: [5, 6].map((left) => ({ label: `shield ${left}`, left })),
      weapons: ['gun'],
    },
  ]);
});

test('a station that has fired its share at one target has guns for another', async () => {
  const weapons = ['north', 'south'].map((id) => ({ ...skua.weapons[0], id }));
  const fort = { ...skua, kind: 'station', weapons };
  const out = await status('', [{ fire: { ship: 'skua', target: 'wren', weapons: 'all' } }], {
    rules: ['span', 'station-arcs'],
    ships: [{ ...wren, hull: 900 }, { ...tern, at: [8, 6] }, fort],
  });
  expect(out).toMatch(/for wren +none\n +for another target +1 turret\n/);
  expect(out).toMatch(/skua to wren +6 Spans, dead astern; no weapon can fire\n/);
  expect(out).toMatch(/skua to tern +8 Spans, 90° to starboard; 1 weapon can fire\n/);
});

test('a large fleet is asked about one ship at a time', async () => {
  const reds = Array.from({ length: 30 }, (_, n) => ({ ...skua, id: `s${n}`, at: [0, n + 1] }));
  expect(await status('', [], { ships: [wren, ...reds] })).toContain('Add --ship SHIP');
  const { targets } = JSON.parse((await enfilade('status b.jsonl --ship wren --json')).out);
  expect(targets.map(({ range }) => range.amount)).toEqual(reds.map((_, n) => n + 1));
  expect((await enfilade('status b.jsonl --ship wern')).err).toContain('There is no ship "wern"');
});
