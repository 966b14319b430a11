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
