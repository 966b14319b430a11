import { button, faultsIn, pageOf, press, shows, visit, visitInFirefox } from './page.fixture.ts';

jest.setTimeout(120_000);

const games = (page) => page.getByRole('list', { name: 'Games' }).getByRole('link');
const play = (page, title) => games(page).filter({ hasText: title }).click();

test.each([
  ['Chromium', visit],
  ['Firefox', visitInFirefox],
])(
  'in %s one press starts a game against a captain, and another goes on with it',
  async (_, go) => {
    const page = await go(pageOf());
    await play(page, 'Stop the Marigold');
    await page.waitForURL(/#play=first-game&branch=1&ship=warden/);
    await shows(page.locator('.turn'), 'Round 1');
    // The file's sample salvo is no part of the game.
    expect(await page.locator('.narration').innerText()).not.toContain('time a salvo');
    await button(page, 'Ready').click();
    await shows(page.locator('.turn'), 'Round 2');
    await shows(page.locator('.narration'), /thorn.* (fires|time)/);

    await page.getByRole('link', { name: 'Enfilade' }).click();
    await play(page, 'Stop the Marigold');
    await shows(page.locator('.turn'), 'Round 2');
    expect(page.url()).toContain('branch=1');
  },
);

test('on a phone the games come first, and each seats you as blue against a captain', async () => {
  const page = await visit(pageOf(), { viewport: { width: 390, height: 844 } });
  const { y, height } = await games(page).first().boundingBox();
  expect(y + height).toBeLessThan(844);
  expect(await page.locator('main a:visible strong').allInnerTexts()).toEqual([
    'Stop the Marigold',
    'The Lodestar and the Salamander',
    'The Magpie takes the Dray',
    'Set up a new battle',
  ]);
  expect(await faultsIn(page)).toEqual([]);

  for (const ship of ['Lodestar', 'Magpie']) {
    await play(page, ship);
    await page.waitForURL(new RegExp(`branch=1&ship=${ship.toLowerCase()}`));
    await shows(page.locator('.turn'), 'Turn 1');
    await press(page, 'Players');
    const seat = (side) => page.getByLabel(side, { exact: true }).locator(':checked').innerText();
    expect([await seat('blue'), await seat('red')]).toEqual([
      'A player at this screen',
      'The computer: quick',
    ]);
    await page.goBack();
  }
});

test("on a laptop the duel's forms have room, with every weapon in sight", async () => {
  const page = await visit(`${pageOf()}#play=duel`, { viewport: { width: 1280, height: 720 } });
  const isInSight = async (locator) => {
    const { y, height } = await locator.boundingBox();
    const form = await page.locator('.order-form > .scroller').boundingBox();
    return y >= form.y && y + height <= form.y + form.height;
  };
  await shows(page.locator('.kinds [aria-pressed=true]'), 'Allocate');
  expect(await page.locator('.kinds > button').allTextContents()).toEqual([
    'Fire',
    'EW',
    'Speed',
    'Steer',
    'Allocate',
  ]);
  expect(await isInSight(page.getByLabel('photon-1', { exact: true }))).toBe(true);

  await button(page, 'Fire').click();
  expect(await isInSight(button(page, 'Aim…'))).toBe(true);
  await button(page, 'Allocate').click();

  // A form that is opened again on its draft folds nothing away.
  await page.getByLabel('Speed', { exact: true }).fill('16');
  await button(page, 'Fire').click();
  expect(await page.locator('.weapons .item').count()).toBe(12);
  for (const weapon of await page.locator('.weapons .item').all())
    expect(await isInSight(weapon)).toBe(true);
  await button(page, 'Allocate').click();
  expect(await page.getByLabel('photon-1', { exact: true }).isVisible()).toBe(true);

  await page.getByLabel('Other orders').selectOption({ label: 'Decelerate' });
  await shows(page.locator('.order-form'), 'Halts a ship');
  expect(await faultsIn(page)).toEqual([]);
});
