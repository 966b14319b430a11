import { hexSetup, spanSetup, start } from '../src/battles.fixture.ts';
import { download, enfilade, faultsIn, inChromium, pageOf, region, shows } from './page.fixture.ts';

const visit = inChromium();
const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Presses Tab until a button has the focus, and then Enter. */
async function key(page, name) {
  const wanted = button(page, name);
  await wanted.waitFor();
  for (let tabs = 0; !(await wanted.evaluate((it) => it === document.activeElement)); tabs++) {
    if (tabs === 80) throw new Error(`The keyboard does not reach ${name}.`);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
}

test('a whole game against a captain, by the keyboard alone', async () => {
  // A game has fresh dice. No throw of them saves skua for long, nor lets it win.
  const [wren, , skua] = spanSetup.ships;
  const ships = [
    { ...wren, hull: 5000, gunnery: 22 },
    { ...skua, hull: 1, armor: 0, kind: 'station', initiative: 12 },
  ];
  const page = await visit(pageOf(start({ ...spanSetup, ships }).save()));
  await key(page, 'Play a game');
  expect(await faultsIn(page)).toEqual([]);
  await key(page, 'Start the game');
  await shows(page.locator('.whose'), 'Your move, blue');

  for (let round = 1; round <= 8; round++) {
    await page.locator('.commit .primary[aria-disabled=false]').waitFor();
    await key(page, 'Fire 1 weapon');
    if (await page.locator('.turn.over').count()) break;
    await key(page, 'Ready');
    await shows(page.locator('.turn'), `Round ${round + 1}`);
  }
  await shows(page.locator('.whose'), 'blue wins');
  expect(await faultsIn(page)).toEqual([]);
  expect(await download(page)).toMatch(/"order":"fire","data":\{"ship":"skua".*"side":"red"/);
  expect(enfilade('verify branch.jsonl').code).toBe(0);
});

test('a whole game at one screen, by touch, with sealed fire and a choice on the sheet', async () => {
  const [oriole, raven] = hexSetup.ships;
  const guns = ['port', 'starboard'].map((id) => ({ id, type: 'phaser-1', arcs: ['FA'] }));
  const log = start({
    ...hexSetup,
    table: 'all',
    ships: [oriole, { ...raven, weapons: guns }],
  }).save();
  const page = await visit(pageOf(log), {
    hasTouch: true,
    isMobile: true,
    viewport: { width: 390, height: 844 },
    colorScheme: 'dark',
  });
  const tap = (name) => button(page, name).tap();
  const roll = async (total) => {
    await page.getByLabel('Total').fill(`${total}`);
    await tap('Enter');
  };
  await tap('Play a game');
  await page.getByRole('dialog').getByLabel('red').selectOption('');
  await tap('Start the game');
  expect([await region(page, 'Map').count(), await faultsIn(page)]).toEqual([0, []]);
  await tap('I am blue');
  await shows(page.locator('.odds[aria-busy=false]'), '67% to hit');
  await tap('Fire 1 weapon');
  await shows(page.locator('.narration'), 'oriole fires');
  expect(await faultsIn(page)).toEqual([]);
  await tap('Ready');

  await tap('I am red');
  await shows(page.locator('.narration'), 'blue is ready');
  expect(await page.locator('body').textContent()).not.toContain('oriole fires');
  await tap('Ready');
  await tap('I am blue');
  await roll(1);
  await roll(7);
  await roll(4);
  await tap('I am red');
  await shows(page.locator('.whose'), 'Your choice, red');
  expect(await faultsIn(page)).toEqual([]);
  await page
    .locator('.prompt .sheet')
    .getByRole('button', { name: /starboard/ })
    .tap();
  await shows(page.locator('.weapons'), /starboard lost/);
  await page.getByLabel('Other orders').selectOption('surrender');
  await tap('Give the order');
  await tap('I am blue');
  await tap('Ready');
  await shows(page.locator('.whose'), 'blue wins');
});
