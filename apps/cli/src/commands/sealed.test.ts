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

describe('--side', () => {
  beforeEach(async () => {
    const orders = [JSON.parse(fire('wren', 'skua')), JSON.parse(fire('skua', 'wren'))];
    write('battle.yaml', { seed: 'reef', rules: ['impulse'], ships, orders });
    await enfilade('run battle.yaml --log battle.jsonl');
    write('next.yaml', 'advance');
  });

  test.each([
    ['replay battle.jsonl', 0],
    ['replay battle.jsonl --from 1 --to 1 --json', 0],
    ['replay battle.jsonl --to 2', 2],
    ['status battle.jsonl', 0],
    ['status battle.jsonl --at 1 --json', 0],
    ['status battle.jsonl --at 2', 2],
    ['odds next.yaml --from battle.jsonl --sampled --trials 20', 0],
    ['odds next.yaml --from battle.jsonl --at 2', 2],
    ['explain battle.jsonl 1', 0],
    ['explain battle.jsonl 99 --json', 2],
  ])('"%s" gives what it gives on that side\'s export', async (call, code) => {
    const asSide = await enfilade(`${call} --side red`);
    expect(asSide.code).toBe(code);
    expect(asSide.out).not.toContain('wren fires');
    write('battle.jsonl', (await enfilade('export battle.jsonl --side red')).out);
    for (const again of [call, `${call} --side red`]) {
      const { out, err } = await enfilade(again);
      expect([out, err]).toEqual([asSide.out, asSide.err]);
    }
  });

  test("odds depend neither on the seed nor on another side's sealed orders", async () => {
    const call = 'odds next.yaml --from battle.jsonl --side red --sampled --trials 20 --json';
    const found = (await enfilade(call)).json();
    expect([found.ships.skua.boxesLost.mean, found.ships.wren.boxesLost.mean > 0]).toEqual([
      0,
      true,
    ]);
    const orders = [JSON.parse(fire('skua', 'wren'))];
    write('battle.yaml', { rules: ['impulse'], ships, orders });
    await enfilade('run battle.yaml --log battle.jsonl --force');
    expect((await enfilade(call)).json()).toEqual(found);
  });

  test("refuses an unknown side, and another side's view", async () => {
    expect((await enfilade('status battle.jsonl --side Red')).err).toContain('Did you mean "red"?');
    await enfilade('export battle.jsonl --side red --out red.jsonl');
    expect(await enfilade('replay red.jsonl --side blue')).toMatchObject({
      code: 2,
      err: expect.stringContaining('view of side red'),
    });
  });
});

test("a side's file may name only that side, and its fire and the clock are no corrections", async () => {
  write('battle.yaml', { seed: 'reef', rules: ['impulse'], ships });
  await enfilade('run battle.yaml --log battle.jsonl');
  write('sent.jsonl', read('battle.jsonl'));
  write('next.yaml', [{ ...JSON.parse(fire('wren', 'skua')), side: 'blue' }]);
  expect(await enfilade('continue battle.jsonl next.yaml --side red')).toMatchObject({
    code: 2,
    err: expect.stringMatching(/^next.yaml:\d+:\d+: side: .* cannot speak for "blue"/),
  });
  await enfilade('continue battle.jsonl next.yaml --side blue');
  await enfilade('continue battle.jsonl -', { input: 'advance' });
  const { json } = await enfilade('verify battle.jsonl --extends sent.jsonl --json');
  expect(json()).toMatchObject({
    status: 'verified',
    added: [
      { order: 'fire', side: 'blue' },
      { order: 'advance', side: null },
    ],
    notices: [{ kind: 'referee', order: 'advance' }],
  });
});
