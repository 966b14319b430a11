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
  button,
  download,
  drop,
  enfilade,
  faultsIn,
  isAt,
  pageOf,
  press,
  read,
  region,
  shows,
  visit,
  write,
} from './page.fixture.ts';

const choose = (page, label, value) => page.getByLabel(label, { exact: true }).selectOption(value);
const focusIsInOrders = (page) => page.locator('.command :focus').waitFor();
const ordersIn = (log) =>
  log
    .trim()
    .split('\n')
    .flatMap((line) => JSON.parse(line).order ?? []);

async function commanding(battle, options = {}) {
  const page = await visit(pageOf(battle.save()), options);
  await press(page, 'Take command');
  return page;
}

test('span: odds, typed dice, undo, a reload, and a download that verifies', async () => {
  const original = spanBattle().save();
  const page = await visit(`${pageOf(original)}#at=1`);
  await press(page, 'Take command');
  await focusIsInOrders(page);
  expect(await page.getByRole('checkbox', { name: 'gun' }).isDisabled()).toBe(true);

  await page.getByLabel('My own dice').check();
  await page.waitForURL(/branch=1/);
  await page.reload();
  await choose(page, 'Ship', 'tern');
  await shows(page.locator('.odds[aria-busy=false]'), /85% to hit.*Exact/);
  await press(page, 'Fire 1 weapon');
  await focusIsInOrders(page);
  await page.keyboard.type('25');
  await press(page, /^Enter$/);
  await shows(page.getByRole('alert'), '25');
  await page.keyboard.type('15\n');
  await shows(page.locator('.now'), 'skua loses 5 hull, leaving 25.');
  await focusIsInOrders(page);
  await press(page, /^Undo$/);
  await press(page, /^Redo$/);

  await press(page, /^Helm$/);
  await page.getByLabel('Heading').fill('north');
  await shows(page.locator('.commit'), 'Heading is "north"');
  await page.getByLabel('Heading').fill('180');
  await shows(page.locator('.commit'), 'span 9');
  expect(await button(page, 'Give the order').isDisabled()).toBe(true);
  await page.getByLabel('Heading').fill('90');
  await page.getByLabel('Move', { exact: true }).fill('3');
  await press(page, 'Give the order');
  await press(page, 'End the Round');
  await download(page);
  expect(enfilade('verify branch.jsonl').code).toBe(0);
  const { ships } = JSON.parse(enfilade('replay branch.jsonl --json').out);
  expect([ships.skua.hull, ships.tern.at]).toEqual([25, [4, 0]]);

  await choose(page, 'Branch', '');
  await isAt(page, 'Command 1 of 3');
  expect(read('battle.jsonl')).toBe(original);
});

test('span: a salvo outlasts a refit, the helm, the Round and a reload, and holds all that is ticked', async () => {
  const page = await commanding(start(spanSetup));
  await page.getByLabel('Burst').check();
  await press(page, 'Add to salvo');
  await focusIsInOrders(page);
  await press(page, /^Helm$/);
  await page.getByLabel('Move', { exact: true }).fill('1');
  await press(page, 'Give the order');
  await choose(page, 'Other orders', 'refit');
  await choose(page, 'Weapon', 'chaser');
  await press(page, 'Give the order');
  await button(page, 'End the Round').click();
  await button(page, 'End the Round anyway').dblclick();
  await page.waitForURL(/branch=1/);
  await page.reload();
  await choose(page, 'Ship', 'tern');
  await page.getByRole('checkbox', { name: 'gun' }).check();
  await shows(page.locator('.figures'), 'Lands as one');
  await press(page, 'Fire the salvo');

  const inNode = start(spanSetup);
  give(inNode, 'helm', { ship: 'wren', move: 1 });
  give(inNode, 'refit', { ship: 'wren', weapon: 'chaser', bump: 'autofire' });
  give(inNode, 'end-round');
  const attacks = [
    { ship: 'wren', weapons: ['gun'], burst: true },
    { ship: 'tern', weapons: ['gun'] },
  ];
  give(inNode, 'salvo', { target: 'skua', attacks });
  expect(await download(page)).toBe(inNode.save());
});

test.each([
  [768, 1024],
  [1280, 800],
])(
  'at %i by %i the weapons are clear of the odds, a refusal leads to the refit, and a double click fires once',
  async (width, height) => {
    const page = await visit(`${pageOf()}#example=station-assault`, {
      viewport: { width, height },
    });
    await press(page, 'Take command');
    await choose(page, 'Ship', 'stoat');
    await page.getByLabel('Burst').check();
    await press(page, 'Refit…');
    await shows(region(page, 'Orders'), 'the autofire bump');
    await press(page, /^Fire$/);
    // Left filled in, stoat's attack would hold back fire at a lower count.
    await page.getByLabel('Burst').uncheck();

    await choose(page, 'Ship', 'tollgate');
    await shows(page.locator('.figures'), 'Destroys it');
    const [weapons, figures] = await Promise.all(
      ['.weapons .item >> nth=5', '.figures'].map((each) => page.locator(each).boundingBox()),
    );
    expect(weapons.y + weapons.height).toBeLessThan(figures.y);
    expect(await page.getByLabel('Target').locator('optgroup').getAttribute('label')).toBe('blue');
    await press(page, 'Tick none');
    await page.getByRole('checkbox', { name: 'lance' }).first().check();
    await button(page, 'Fire 1 weapon').dblclick();
    expect(ordersIn(await download(page))).toEqual(['fire']);
  },
);

test('impulse: a move on the map, ECM, aimed fire, and several impulses at once', async () => {
  const page = await commanding(hexBattle());
  await page.locator('.grid text', { hasText: '0508' }).click();
  await press(page, 'Give the order');
  await press(page, /^EW$/i);
  await page.getByLabel('ECCM').fill('2');
  await press(page, 'Give the order');
  await press(page, /^Fire$/);
  await shows(region(page, 'Orders'), "out of the arc of oriole's aft");
  await press(page, 'Aim…');
  await press(page, /^Row 7/);
  await choose(page, 'Mode', 'overload');
  await shows(page.locator('.odds'), /\d% to hit/);
  await press(page, 'Fire 1 weapon');
  await choose(page, 'Impulses at once', '8');
  await press(page, 'End the impulse');

  const inNode = start(hexSetup);
  give(inNode, 'move', { ship: 'oriole', to: '0508' });
  give(inNode, 'ew', { ship: 'oriole', eccm: 2 });
  give(inNode, 'fire', { ...shot('oriole', 'raven', 'torp'), aim: 7, mode: 'overload' });
  give(inNode, 'advance', { impulses: 8 });
  expect(await download(page)).toBe(inNode.save());
});

test('a table enters a volley with its own dice, mends one roll, and is told what to cross off', async () => {
  const page = await visit(pageOf(start({ ...hexSetup, table: 'all' }).save()));
  await press(page, 'Play a game');
  await press(page, 'Just track damage');
  await choose(page, 'Ship', 'raven');
  await page.getByLabel('Amount').fill('9');
  await page.getByLabel('Shield').fill('1');
  await press(page, 'Deal the damage');
  await page.keyboard.type('7\n12\n');
  await press(page, 'Take back the last');
  await page.keyboard.type('7\n2\n');
  await shows(
    page.locator('.cross-off'),
    /^Volley 1: cross off 9 on ravenShield 1 6Forward hull 2Bridge 1$/,
  );
  expect(await faultsIn(page)).toEqual([]);

  await page.evaluate("dispatchEvent(new Event('beforeprint'))");
  await page.emulateMedia({ media: 'print' });
  const count = (selector) => page.locator(`${selector}:visible`).count();
  expect(await Promise.all(['.command', '.paper', '.square.lost'].map(count))).toEqual([0, 2, 9]);
});

test('with storage full, the battle is not left without a question', async () => {
  const page = await visit(pageOf(start(spanSetup).save()));
  await page.evaluate('void (Storage.prototype.setItem = () => { throw new Error("full"); })');
  await press(page, 'Take command');
  await press(page, 'End the Round');
  const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss());
  await page.getByRole('link', { name: 'Enfilade' }).click();
  await asked;
  await page.waitForURL(/branch=1/);
  expect(ordersIn(await download(page))).toEqual(['end-round']);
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
