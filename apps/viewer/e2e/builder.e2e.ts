import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import {
  download,
  drop,
  enfilade,
  faultsIn,
  pageOf,
  pathOf,
  press,
  read,
  region,
  ROOT,
  shows,
  visit,
  write,
} from './page.fixture.ts';

const headerOf = (log) => JSON.parse(log.split('\n')[0]);

async function save(page, what) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    press(page, `Download the ${what}`),
  ]);
  await file.saveAs(pathOf(file.suggestedFilename()));
  return file.suggestedFilename();
}

test('a battle is set up with no YAML, outlasts a reload, and is the one that the command line reads', async () => {
  const page = await visit(pageOf());
  const ships = region(page, 'Ships');
  await page.getByRole('link', { name: 'Set up a new battle' }).click();
  await page.getByLabel('Title').fill('Off: the Point');
  await page.getByLabel('Seed').fill('007');
  await page.getByRole('checkbox', { name: 'Victory' }).check();
  await page.getByText('Options of victory').click();
  await page.getByLabel('Turns').fill('4');
  await page.getByLabel('Add a ship of the examples').selectOption('victory/convoy#shrike');
  await press(page, /^Copy$/);
  await drop(page, { 'fleet.yaml': readFileSync(join(ROOT, 'examples/ships/fleet.yaml'), 'utf8') });
  await shows(ships.locator('h3'), /^cutter$/);

  const hull = ships.getByLabel('Hull', { exact: true });
  await hull.fill('lots');
  await shows(ships.locator('.field', { has: page.locator('[aria-invalid=true]') }), 'Hull');
  expect(await page.getByRole('button', { name: 'Play' }).isDisabled()).toBe(true);
  expect(await faultsIn(page)).toEqual([]);
  await hull.fill('33');
  const place = () => ships.getByLabel('At 2').inputValue();
  const before = await place();
  await region(page, 'Map').click({ position: { x: 200, y: 600 } });
  expect(Number(await place())).toBeLessThan(Number(before));

  await press(page, /^Impulse$/);
  await shows(page.getByRole('status'), 'Add a ship to begin.');
  await press(page, /^Span$/);
  await page.reload();
  const [scenario, fleet] = [await save(page, 'scenario'), await save(page, 'ships')];
  expect([scenario, fleet]).toEqual(['off-the-point.yaml', 'off-the-point-ships.yaml']);
  const written = load(read(scenario));
  expect(written).toMatchObject({
    title: 'Off: the Point',
    seed: '007',
    rules: ['span', { victory: { turns: 4 } }],
    ships: [
      { id: 'shrike', side: 'blue', at: [0, 0] },
      { id: 'shrike-2', side: 'blue', at: [2, 0] },
      { id: 'cutter', side: 'red', hull: 33, weapons: [{ id: 'laser', count: 2 }] },
      { id: 'armored-cutter', hull: 30, armor: 10 },
    ],
  });

  await press(page, /^Play$/);
  await press(page, 'Start the game');
  await shows(page.locator('.whose'), 'Your move');
  const played = headerOf(await download(page));
  write('from.json', { ...written, ships: written.ships.map(({ id }) => ({ id, from: fleet })) });
  for (const file of [scenario, 'from.json']) {
    expect(enfilade(`run ${file} --log again.jsonl --force`).code).toBe(0);
    const { setup, rules } = headerOf(read('again.jsonl'));
    expect({ setup, rules }).toEqual({ setup: played.setup, rules: played.rules });
  }
});

test('a bad ship file is named, and adds no ship', async () => {
  const page = await visit(`${pageOf()}#build`);
  await page.getByLabel('Add a ship of the examples').selectOption('victory/convoy#ox');
  await drop(page, { 'slip.yaml': 'id: gull\ngunnery: 12\narmor: 2\nhul: 9' });
  await shows(page.getByRole('alert'), /slip.yaml:4:1: .*"hull"/);
  expect(await region(page, 'Ships').locator('li .name').allTextContents()).toEqual(['ox']);
});

const savedShips = async (page) => load(read(await save(page, 'ships'))).ships;

async function withShip(ship, options = {}) {
  const page = await visit(`${pageOf()}#build`, options);
  await press(page, /^Impulse$/);
  await drop(page, { 'ship.json': JSON.stringify({ id: 'gull', ...ship }) });
  await shows(page.getByRole('status'), 'Ready to play.');
  return page;
}

test('a ship file brings its rules, what the hints show is taken, and the scenario opens again', async () => {
  const page = await visit(`${pageOf()}#build`);
  const field = (name) => region(page, 'Ships').getByLabel(name, { exact: true });
  const weapons = [{ id: 'bow', type: 'photon', arcs: ['LF', 'L'], count: 2 }];
  const gull = { id: 'gull', turnMode: 'B', systems: { lab: [4, 3] }, weapons };
  await drop(page, { 'gull.json': JSON.stringify(gull) });
  await press(page, 'Switch to Impulse, then tick Movement, then add the ships');
  expect([await field('Lab').inputValue(), await field('Arcs').inputValue()]).toEqual([
    '[4, 3]',
    '[LF, L]',
  ]);
  const typed = {
    Arcs: '[LF, 180]',
    Bridge: '[6, 6]',
    At: '"0712"',
    'Shields 1': '[20, 16, 12, 12, 12, 16]',
  };
  for (const [name, text] of Object.entries(typed)) {
    await field(name).clear();
    await field(name).pressSequentially(text);
  }
  const text = await download(page, 'Download the scenario', 'own.yaml');
  expect(load(text)).toEqual({
    rules: ['impulse', 'movement'],
    ships: [
      {
        ...gull,
        side: 'blue',
        at: '0712',
        shields: [20, 16, 12, 12, 12, 16],
        systems: { lab: [4, 3], bridge: [6, 6] },
        weapons: [{ ...weapons[0], arcs: ['LF', 180] }],
      },
    ],
    orders: [],
  });

  await press(page, 'Remove');
  await drop(page, { 'own.yaml': `# Mine\n${text.replace('orders: []', 'orders: [advance]')}` });
  await shows(page.getByRole('alert'), /^own.yaml is open, without its 1 order and its comments.$/);
  const values = ['Arcs', 'Count', 'Bridge', 'Shields 6', 'At', 'Turn mode'];
  expect(await Promise.all(values.map((name) => field(name).inputValue()))).toEqual([
    '[LF, 180]',
    '2',
    '[6, 6]',
    '16',
    '0712',
    'B',
  ]);
  expect(await faultsIn(page)).toEqual([]);

  // One point of the screen stays one hex, whatever else has been placed.
  const hexAt = async (x, y) => {
    await region(page, 'Map').click({ position: { x, y } });
    return field('At').inputValue();
  };
  const first = await hexAt(420, 500);
  await press(page, /^Copy$/);
  expect(await hexAt(200, 150)).not.toBe(first);
  await field('Count').fill('none');
  await field('Count').fill('1');
  expect(await hexAt(420, 500)).toBe(first);
});

test('a change of "given as" keeps a value until it is replaced', async () => {
  const page = await visit(`${pageOf()}#build`);
  const ship = {
    id: 'fort',
    kind: 'station',
    initiative: 1,
    gunnery: 9,
    hull: 9,
    stationArcs: false,
  };
  await drop(page, { 'fort.json': JSON.stringify(ship) });
  await press(page, 'Tick Station arcs, then add the ships');
  await page.getByLabel('Station arcs, given as').selectOption({ index: 1 });
  await page.getByText('It stays “no” until you fill this in.').waitFor();
  expect(await savedShips(page)).toMatchObject([{ stationArcs: false }]);
});

test('every change is undone and redone, by button and by key, even after Play', async () => {
  const page = await visit(`${pageOf()}#build`);
  const names = () => region(page, 'Ships').locator('li .name').allTextContents();
  const hull = page.getByLabel('Hull', { exact: true });
  for (const ship of ['ox', 'shrike', 'ox'])
    await page.getByLabel('Add a ship of the examples').selectOption(`victory/convoy#${ship}`);
  const whole = await savedShips(page);
  await hull.clear();
  await hull.pressSequentially('123');
  await page.keyboard.press('Control+z');
  expect(await hull.inputValue()).toBe(`${whole[2].hull}`);
  await page.keyboard.press('Control+Shift+Z');
  expect(await hull.inputValue()).toBe('123');
  await press(page, 'Remove');
  await press(page, 'Remove');
  expect(await names()).toEqual(['ox']);

  await press(page, /^Play$/);
  await page.getByRole('dialog').waitFor();
  await page.goBack();
  await press(page, 'Undo');
  await page.keyboard.press('Control+z');
  expect(await savedShips(page)).toEqual(whole.with(2, { ...whole[2], hull: 123 }));
  await press(page, 'Redo');
  expect(await names()).toEqual(['ox', 'shrike']);
  await page.getByLabel('Title').fill('Another way');
  await page.keyboard.press('Control+y');
  expect(await names()).toEqual(['ox', 'shrike']);
});

test.each([
  [1280, 800],
  [390, 844],
])(
  'at %i by %i, a mistake under a name as typed is at its field, and listed',
  async (width, height) => {
    const page = await withShip({ systems: { bridge: 2 } }, { viewport: { width, height } });
    await page.getByText('More systems').click();
    await page.getByLabel('Add to systems').fill('Aux Control');
    await page.keyboard.press('Enter');
    const boxes = page.getByLabel('Aux Control', { exact: true });
    await boxes.fill('2');
    const mistake = 'Systems, Aux Control: There is no system "aux-control".';
    await shows(page.locator('.field', { has: boxes }).locator('.bad'), mistake);
    await press(page, 'Add a blank ship');
    const listed = page.getByRole('list', { name: 'Mistakes' });
    await shows(listed, `gull: ${mistake}`);
    expect(await faultsIn(page)).toEqual([]);
    await listed.getByRole('button', { name: 'gull' }).click();
    await boxes.clear();
    await shows(page.getByRole('status'), 'Ready to play.');
  },
);
