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
  await press(page, 'Copy');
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
      { id: 'cutter', side: 'red', hull: 33, weapons: [{ id: 'laser-1' }, { id: 'laser-2' }] },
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

test('a blank ship is armed without looking under More fields', async () => {
  const page = await visit(`${pageOf()}#build`);
  const ships = region(page, 'Ships');
  await press(page, /^Impulse$/);
  await press(page, 'Add a blank ship');
  for (const name of ['Shields', 'Systems']) await ships.getByText(name, { exact: true }).waitFor();
  await ships.getByText('Weapons', { exact: true }).click();
  await press(page, 'Add to weapons');
  const weapon = ships.getByRole('group', { name: 'Weapons 1' });
  await weapon.getByLabel('Id', { exact: true }).fill('bow');
  await weapon.getByLabel('Type').fill('photon');
  await weapon.getByLabel('Arcs', { exact: true }).fill('FA');
  expect(load(read(await save(page, 'ships'))).ships[0].weapons).toEqual([
    { id: 'bow', type: 'photon', arcs: 'FA' },
  ]);
});

const savedShips = async (page) => load(read(await save(page, 'ships'))).ships;

async function withShip(ship, options = {}) {
  const page = await visit(`${pageOf()}#build`, options);
  await press(page, /^Impulse$/);
  await drop(page, { 'ship.json': JSON.stringify({ id: 'gull', ...ship }) });
  await shows(page.getByRole('status'), 'Ready to play.');
  return page;
}

test('a change of "given as" rewrites a value, or else keeps it until it is replaced', async () => {
  const page = await withShip({
    systems: { bridge: 2, lab: [4, 3] },
    weapons: [
      { id: 'bow', type: 'photon', arcs: 'FA' },
      { id: 'beam', type: 'photon', arcs: ['LF', 'L'] },
    ],
  });
  const giveAs = async (label) => {
    for (const way of await page.getByLabel(/^(Bridge|Lab|Arcs), given as$/).all())
      await way.selectOption({ label });
    const [{ systems, weapons }] = await savedShips(page);
    return [systems.bridge, systems.lab, ...weapons.map(({ arcs }) => arcs)];
  };
  expect(await giveAs('a list')).toEqual([[2], [4, 3], ['FA'], ['LF', 'L']]);
  expect(await page.getByLabel('Bridge 1', { exact: true }).inputValue()).toBe('2');
  expect(await giveAs('one value')).toEqual([2, [4, 3], 'FA', ['LF', 'L']]);
  await page.getByText('It stays “LF, L” until you fill this in.').waitFor();
  expect(await faultsIn(page)).toEqual([]);
  await page.getByLabel('Lab', { exact: true }).fill('7');
  expect(await giveAs('a list')).toEqual([[2], [7], ['FA'], ['LF', 'L']]);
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
