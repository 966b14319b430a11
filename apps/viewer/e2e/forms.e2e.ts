import { give, hexSetup, spanSetup, start } from '../src/battles.fixture.ts';
import { button, download, faultsIn, pageOf, press, region, shows, visit } from './page.fixture.ts';

const field = (page, label) => region(page, 'Orders').getByLabel(label, { exact: true });
const choose = (page, label, value) => field(page, label).selectOption(value);

const [oriole, raven] = hexSetup.ships;
const underWay = {
  ...hexSetup,
  rules: ['impulse', 'energy', 'seeking-weapons'],
  ships: [
    {
      ...oriole,
      systems: { ...oriole.systems, 'left-warp': 20 },
      weapons: [...oriole.weapons, { id: 'rack', type: 'drone-rack' }],
    },
    raven,
  ],
};

test('the forms of allocate, launch and set, and steering on the map, give the orders that a file would', async () => {
  const page = await visit(pageOf(start(underWay).save()));
  await press(page, 'Take command');
  await press(page, /^Allocate$/);
  await field(page, 'Speed').fill('31');
  await page.locator('.commit .primary[aria-disabled=true]').waitFor();
  await field(page, 'Speed').fill('8');
  await field(page, 'ECM').fill('2');
  await shows(page.locator('.commit'), 'for speed 8');
  expect(await faultsIn(page)).toEqual([]);
  await press(page, 'Give the order');

  await press(page, /^Launch$/);
  await choose(page, 'Drone', 'I');
  await press(page, 'Give the order');

  const { x, y, width, height } = await region(page, 'Map').boundingBox();
  await page.mouse.click(x + width * 0.8, y + height * 0.7);
  await shows(page.locator('.kinds [aria-pressed=true]'), 'Steer');
  await press(page, 'Give the order');

  await choose(page, 'Other orders', 'set');
  await field(page, 'Notes').fill('flagship');
  await press(page, 'Give the order');

  const inNode = start(underWay);
  give(inNode, 'allocate', { ship: 'oriole', speed: 8, ecm: 2 });
  give(inNode, 'launch', { ship: 'oriole', weapon: 'rack', target: 'raven', drone: 'I' });
  give(inNode, 'steer', { ship: 'oriole', turn: 'right' });
  give(inNode, 'set', { ship: 'oriole', notes: 'flagship' });
  expect(await download(page)).toBe(inNode.save());
});

test("a side is offered nothing of the referee's, and downloads its own view", async () => {
  const page = await visit(pageOf(start(underWay).save()));
  const refereesOwn = () =>
    Promise.all([
      page.getByRole('button', { name: 'Move', exact: true }).count(),
      page.locator('.command summary', { hasText: 'Modifier' }).count(),
      field(page, 'Shield').count(),
    ]);
  await press(page, 'Take command');
  await field(page, 'Target').waitFor();
  expect(await refereesOwn()).toEqual([1, 1, 1]);

  await press(page, 'Players');
  await page.getByRole('dialog').getByLabel('red').selectOption('');
  await press(page, 'Start the game');
  await press(page, 'I am blue');
  await press(page, /^Fire$/);
  await press(page, 'Fire 1 weapon');
  await press(page, 'Fire anyway');
  expect(await refereesOwn()).toEqual([0, 0, 0]);
  expect(await download(page)).toContain('"order":"fire"');

  await press(page, /^Ready$/);
  await shows(page.locator('.cover'), 'Over to red');
  expect(await button(page, 'Download').isDisabled()).toBe(true);
  await press(page, 'I am red');
  const seen = await download(page);
  expect(seen).toContain('"view":"red"');
  expect(seen).not.toMatch(/"order":"fire"|"seed"/);
});

test('where no weapon can fire, each gives its own reason', async () => {
  const ships = [{ ...underWay.ships[0], facing: 'B', at: '0909' }, raven];
  const page = await visit(pageOf(start({ ...underWay, ships }).save()));
  await press(page, 'Take command');
  await shows(page.locator('.commit'), 'No weapon can fire at raven now.');
  await shows(page.locator('.weapons .reason'), 'torp');
  await shows(page.locator('.weapons .reason'), 'launches seeking weapons');
});

test('a ship that cannot fire leads to a friend that can', async () => {
  const page = await visit(pageOf(start(spanSetup).save()));
  await press(page, 'Take command');
  await press(page, 'Fire 1 weapon');
  await press(page, 'tern can fire now');
  await press(page, 'Fire 1 weapon');
  await shows(page.locator('.now'), 'tern');
  expect(await page.getByRole('button', { name: 'can fire now' }).count()).toBe(0);
});
