import {
  give,
  hexBattle,
  hexSetup,
  shot,
  spanBattle,
  spanSetup,
  start,
} from '../src/battles.fixture.ts';
import {
  download,
  drop,
  enfilade,
  inChromium,
  isAt,
  pageOf,
  press,
  read,
  region,
  shows,
  write,
} from './page.fixture.ts';

const visit = inChromium();
const choose = (page, label, value) => page.getByLabel(label, { exact: true }).selectOption(value);

async function roll(page, total) {
  await page.getByLabel('Total').fill(String(total));
  await page.keyboard.press('Enter');
}

test('span: odds, typed dice, undo, a reload, and a download that verifies', async () => {
  const original = spanBattle().save();
  const page = await visit(`${pageOf(original)}#at=1`);
  await press(page, 'Take command');
  expect(await page.getByRole('checkbox', { name: 'gun' }).isDisabled()).toBe(true);
  await shows(region(page, 'Orders'), 'span 6');

  await choose(page, 'Ship', 'tern');
  await shows(page.locator('.odds[aria-busy=false]'), /85% to hit.*Exact/);
  expect(page.workers().length).toBeGreaterThan(0);
  await press(page, 'My own dice');
  await press(page, 'Fire 1 weapon');
  await roll(page, 25);
  await shows(page.getByRole('alert'), '25');
  await roll(page, 15);
  await shows(page.locator('.now'), 'skua loses 5 hull, leaving 25.');
  await press(page, /^Undo$/);
  await shows(page.locator('.undone'), 'tern fires at skua.');
  await page.waitForURL(/branch=1/);

  await page.reload();
  await press(page, /^Redo$/);
  await press(page, /^Move$/);
  await page.getByLabel('Heading').fill('180');
  await shows(region(page, 'Orders'), 'span 9');
  expect(await page.getByRole('button', { name: 'Set the helm' }).isDisabled()).toBe(true);
  await page.getByLabel('Heading').fill('90');
  await page.getByLabel('Move', { exact: true }).fill('3');
  await press(page, 'Set the helm');
  await press(page, 'End the Round');
  await download(page);
  expect(enfilade('verify branch.jsonl').code).toBe(0);
  const { ships } = JSON.parse(enfilade('replay branch.jsonl --json').out);
  expect([ships.skua.hull, ships.tern.at]).toEqual([25, [4, 0]]);

  await choose(page, 'Branch', '');
  await isAt(page, 'Command 1 of 3');
  expect(read('battle.jsonl')).toBe(original);
});

test("span: a salvo with a burst, on the page's dice, is the log that Node makes", async () => {
  const page = await visit(pageOf(spanBattle().save()));
  await press(page, 'Take command');
  await page.getByLabel('Burst').check();
  await press(page, 'Add to salvo');
  expect(await page.getByRole('button', { name: 'Fire the salvo' }).isDisabled()).toBe(true);
  await choose(page, 'Ship', 'tern');
  await press(page, 'Add to salvo');
  await shows(page.locator('.odds'), 'Lands as one');
  await press(page, 'Fire the salvo');

  const inNode = start(spanSetup);
  const attacks = [
    { ship: 'wren', weapons: ['gun'], burst: true },
    { ship: 'tern', weapons: ['gun'] },
  ];
  give(inNode, 'salvo', { target: 'skua', attacks });
  expect(await download(page)).toBe(inNode.save());
});

test('impulse: a move on the map, ECM, aimed fire and the end of the impulse', async () => {
  const page = await visit(pageOf(hexBattle().save()));
  await press(page, 'Take command');
  await press(page, /^Move$/);
  await page.locator('.grid text', { hasText: '0508' }).click();
  await press(page, 'Move the ship');
  await press(page, /^ECM$/);
  await page.getByLabel('ECCM').fill('2');
  await press(page, 'Set both');
  await press(page, /^Fire$/);
  await shows(region(page, 'Orders'), "out of the arc of oriole's aft");
  await choose(page, 'Aim', '7');
  await choose(page, 'Mode', 'overload');
  await shows(page.locator('.odds[aria-busy=false]'), /6\d% to hit/);
  await press(page, 'Fire 1 weapon');
  await press(page, 'End the impulse');
  await press(page, /^Ships$/);
  await shows(region(page, 'Ships'), 'row 7 of raven');

  const inNode = start(hexSetup);
  give(inNode, 'move', { ship: 'oriole', to: '0508', facing: 'A' });
  give(inNode, 'ew', { ship: 'oriole', eccm: 2 });
  give(inNode, 'fire', { ...shot('oriole', 'raven', 'torp'), aim: 7, mode: 'overload' });
  give(inNode, 'advance');
  expect(await download(page)).toBe(inNode.save());
  expect(enfilade('verify branch.jsonl').code).toBe(0);
});

test.each([
  [
    'span',
    spanSetup,
    [{ helm: { ship: 'wren', heading: 37 } }, 'end-round', { fire: shot('wren') }],
  ],
  [
    'impulse',
    hexSetup,
    [
      { damage: { ship: 'raven', amount: 9 } },
      { fire: shot('oriole', 'raven', 'torp') },
      'advance',
    ],
  ],
])(
  '%s: a dropped scenario survives a reload, and its seed gives the log that it gives in Node',
  async (_, setup, orders) => {
    write('scenario.json', { ...setup, orders });
    expect(enfilade('run scenario.json --log node.jsonl --force').code).toBe(0);
    const page = await visit(pageOf());
    await drop(page, { 'scenario.json': read('scenario.json') });
    await press(page, 'To the end');
    await press(page, 'Take command');
    await page.waitForURL(/branch=1/);
    await page.reload();
    expect(await download(page)).toBe(read('node.jsonl'));
  },
);
