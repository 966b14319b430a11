import { enfilade, inScratchFolder, read, write } from '../call.fixture.ts';

inScratchFolder();

const unit = (id, side, at) => ({
  ...{ id, side, at },
  systems: { cargo: 12, 'excess-damage': 2 },
  weapons: [{ id: `${id}-beam`, type: 'phaser-1' }],
});
const ships = [unit('wren', 'blue', '0101'), unit('skua', 'red', '0103')];
const fire = (ship, target) => JSON.stringify({ fire: { ship, target, weapons: 'all' } });

test("a side is told nothing of another's sealed order until it resolves", async () => {
  write('battle.yaml', { seed: 'reef', rules: ['impulse'], ships });
  await enfilade('run battle.yaml --log battle.jsonl');
  const blue = await enfilade('continue battle.jsonl - --side blue', {
    input: fire('wren', 'skua'),
  });
  expect(blue.out).toContain('wren fires at skua. (sealed)');

  const red = await enfilade('continue battle.jsonl - --side red', { input: fire('skua', 'wren') });
  expect([red.code, red.out.includes('wren fires')]).toEqual([0, false]);
  const seenByRed = async () => {
    await enfilade('export battle.jsonl --side red --out red.jsonl --force');
    return (await enfilade('replay red.jsonl')).out;
  };
  expect(await seenByRed()).not.toContain('wren fires');
  expect(read('red.jsonl').split('\n').slice(1).join()).not.toContain('wren-beam');

  await enfilade('continue battle.jsonl -', { input: 'advance' });
  expect(await seenByRed()).toContain('wren fires at skua.');
});

test('after one damage order comes the sheet of that ship alone, where status shows all', async () => {
  const orders = [{ damage: { ship: 'skua', amount: 3 }, rolls: { chart: [7, 7, 7] } }];
  write('battle.yaml', { rules: ['impulse'], ships, orders });
  const { out } = await enfilade('run battle.yaml --log battle.jsonl');
  expect(out.match(/\w+'s sheet/g)).toEqual(["skua's sheet"]);
  expect(out).toMatch(/cargo +9\/12 ■{9}□{3}/);
  expect((await enfilade('status battle.jsonl')).out.match(/\w+'s sheet/g)).toHaveLength(2);
});
