import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import {
  download,
  faultsIn,
  pageOf,
  press,
  region,
  ROOT,
  shows,
  visit,
  visitInFirefox,
} from './page.fixture.ts';

jest.setTimeout(120_000);

const [lodestar] = load(readFileSync(join(ROOT, 'examples/ships/cruisers.yaml'), 'utf8')).ships;

/** Tabs on to the control that has this name. */
async function tabTo(page, name) {
  const focused = () =>
    page.evaluate(() => {
      const it = document.activeElement;
      return (it.ariaLabel ?? (it.labels?.[0] ?? it).textContent).toLowerCase();
    });
  for (let tabs = 0; (await focused()) !== name.replaceAll('-', ' '); tabs++) {
    if (tabs === 40) throw new Error(`The keyboard does not reach ${name}.`);
    await page.keyboard.press('Tab');
  }
}

test.each([
  ['Chromium', visit],
  ['Firefox', visitInFirefox],
])('in %s, a cruiser takes under 50 inputs on two screens, by keyboard', async (_, open) => {
  const page = await open(`${pageOf()}#build`);
  const ships = region(page, 'Ships');
  await press(page, /^Impulse$/);
  for (const name of ['Movement', 'Energy'])
    await page.getByRole('checkbox', { name, exact: true }).check();

  let inputs = 0;
  async function enter(name, value = undefined) {
    inputs++;
    await tabTo(page, name);
    await (value === undefined ? page.keyboard.press('Enter') : page.keyboard.type(`${value}`));
  }
  await enter('add a blank ship');
  await enter('id', lodestar.id);
  await enter('turn mode', 'D');
  for (const [at, strength] of lodestar.shields.entries())
    await enter(`shields ${at + 1}`, strength);
  const boxes = await ships
    .getByRole('group', { name: 'Systems', exact: true })
    .locator('label:visible')
    .allTextContents();
  for (const name of boxes.map((label) => label.toLowerCase().replaceAll(' ', '-')))
    if (name in lodestar.systems) await enter(name, lodestar.systems[name]);
  for (const [at, weapon] of lodestar.weapons.entries()) {
    await enter(at ? `copy weapons ${at}` : 'add to weapons');
    for (const [name, value] of Object.entries(weapon))
      if (value !== lodestar.weapons[at - 1]?.[name]) await enter(name, value);
  }
  await shows(page.getByRole('status'), 'Ready to play.');

  expect(inputs).toBeLessThan(50);
  expect(await ships.locator('.scroller > .form :is(input, select):visible').count()).toBeLessThan(
    50,
  );
  const { all, screen } = await ships
    .locator('.scroller')
    .evaluate((it) => ({ all: it.scrollHeight, screen: it.clientHeight }));
  expect(all).toBeLessThanOrEqual(2 * screen);
  const tops = await ships
    .getByLabel(/^Shields \d$/)
    .evaluateAll((cells) => cells.map((it) => it.getBoundingClientRect().top));
  expect(tops).toEqual(Array(6).fill(tops[0]));
  const types = await ships
    .getByLabel('Type', { exact: true })
    .first()
    .evaluate((it) => [...it.list.options].map(({ value }) => value));
  expect(types).toEqual(expect.arrayContaining(['phaser-1', 'phaser-4', 'photon', 'ppd']));
  expect(await faultsIn(page)).toEqual([]);
  const saved = load(await download(page, 'Download the ships', 'ships.yaml')).ships;
  expect(saved).toEqual([{ ...lodestar, turnMode: 'D', side: 'blue', at: expect.any(String) }]);
});
