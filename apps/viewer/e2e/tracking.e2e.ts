import { hexSetup, spanSetup, start } from '../src/battles.fixture.ts';
import { drop, faultsIn, pageOf, press, region, shows, visit } from './page.fixture.ts';

const field = (page, label) => region(page, 'Orders').getByLabel(label, { exact: true });
const lists = (page, text) => shows(page.locator('.cross-off'), text);

async function track(page, ship) {
  await press(page, 'Play a game');
  await press(page, 'Just track damage');
  await field(page, 'Ship').selectOption(ship);
}

async function deal(page, amount, shield = undefined) {
  if (shield) await field(page, 'Shield').fill(`${shield}`);
  await field(page, 'Amount').fill(`${amount}`);
  await page.keyboard.press('Enter');
}

test('Enter deals every volley, and each has its number and its total', async () => {
  const page = await visit(pageOf(start(hexSetup).save()));
  await track(page, 'raven');
  await deal(page, 2, 1);
  await lists(page, /^Volley 1: cross off 2 on ravenShield 1 2$/);
  await deal(page, 2, 1);
  await lists(page, /^Volley 2: cross off 2 on ravenShield 1 2$/);
  await press(page, 'Undo');
  await page.locator('.cross-off').waitFor({ state: 'detached' });
  await deal(page, 3, 1);
  await lists(page, /^Volley 2: cross off 3 on ravenShield 1 3$/);
  expect(await faultsIn(page)).toEqual([]);
});

test.each([
  [1280, 800],
  [390, 844],
])('at %i by %i, every line of a long list is in sight', async (width, height) => {
  const names = `bridge flag-bridge emergency-bridge auxiliary-control forward-hull aft-hull cargo lab
    battery apr impulse left-warp right-warp center-warp shuttle tractor transporter probe`;
  const systems = Object.fromEntries(names.split(/\s+/).map((name) => [name, 2]));
  const ships = hexSetup.ships.map((ship) => ({ ...ship, systems }));
  const page = await visit(pageOf(start({ ...hexSetup, ships }).save()), {
    viewport: { width, height },
  });
  await track(page, 'raven');
  await deal(page, 34, 1);
  await lists(page, 'Volley 1: cross off 34 on raven');
  const lines = page.locator('.cross-off :is(h3, li)');
  expect(await lines.count()).toBeGreaterThan(12);
  const hidden = await lines.evaluateAll((all) =>
    all.flatMap((line) => {
      const { x, top, bottom } = line.getBoundingClientRect();
      const isSeen = (y) => line.contains(document.elementFromPoint(x + 2, y));
      return isSeen(top + 1) && isSeen(bottom - 1) ? [] : line.textContent;
    }),
  );
  expect(hidden).toEqual([]);
});

test.each([
  ['a dropped file', 'table.jsonl'],
  ["the page's own battle", 'own battle'],
])('%s is as it was left, after the first page and a reload', async (_, link) => {
  const log = start(spanSetup).save();
  const page = await visit(pageOf(log));
  if (link === 'table.jsonl') {
    await drop(page, { [link]: log });
    await page.waitForURL(/file=/);
  }
  await track(page, 'skua');
  await deal(page, 7);
  await lists(page, /^Volley 1: cross off 7 on skuaHull 7$/);
  await page.getByRole('link', { name: 'Enfilade' }).click();
  await page.getByRole('link', { name: link }).click();
  await lists(page, /^Volley 1: cross off 7 on skuaHull 7$/);
  await page.reload();
  await deal(page, 4);
  await lists(page, /^Volley 2: cross off 4 on skuaHull 4$/);
  expect(await field(page, 'Ship').inputValue()).toBe('skua');
});
