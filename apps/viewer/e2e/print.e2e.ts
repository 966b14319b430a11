import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { enfilade, isAt, pathOf, ROOT, verdictIs, visit, write } from './page.fixture.ts';

const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length;

test('each cruiser prints on one page, with all that a table needs of it', async () => {
  cpSync(join(ROOT, 'examples/ships'), pathOf('.'), { recursive: true });
  const ships = ['lodestar', 'jackdaw', 'salamander'].map((id, at) => ({
    from: `cruisers-full.yaml#${id}`,
    side: at ? 'red' : 'blue',
    at: `${at + 1}010`,
    sensor: [6, 6, 5, 3, 1, 0],
  }));
  const scenario = write('cruisers.json', {
    rules: [
      ...['impulse', 'energy', 'seeking-weapons', 'reserve-power', 'manoeuvres', 'tractors'],
      ...['shuttles', 'boarding', 'selective-targetting'],
    ],
    ships,
    // Row 2 takes a box of the bridge, of the sensor track and of damage control.
    orders: [
      { damage: { ship: 'lodestar', amount: 33, shield: 1 }, rolls: { chart: [2, 2, 2, 2] } },
    ],
  });
  expect(enfilade(['run', scenario, '--view', 'cruisers.html']).err).toBe('');
  const page = await visit(`file://${pathOf('cruisers.html')}`);
  await verdictIs(page, 'Verified');
  const pages = async (format) => pagesIn(await page.pdf({ format, printBackground: false }));
  expect([await pages('A4'), await pages('Letter')]).toEqual([3, 3]);
  await page.keyboard.press('End');
  await isAt(page, 'Command 1 of 1');
  expect([await pages('A4'), await pages('Letter')]).toEqual([3, 3]);

  await page.evaluate("dispatchEvent(new Event('beforeprint'))");
  await page.emulateMedia({ media: 'print' });
  const lodestar = page.locator('.paper', { hasText: 'lodestar' });
  const row = (label) => lodestar.locator(`li:has(> :text-is("${label}")) > :last-child`);
  const boxesOf = (label) =>
    row(label)
      .locator('.square')
      .evaluateAll((all) => all.map((box) => (box.matches('.lost') ? 'X' : box.textContent)));
  expect(await boxesOf('sensor')).toEqual(['X', '6', '5', '3', '1', '0']);
  expect(await boxesOf('shield 1')).toEqual(Array(29).fill('X'));
  expect(await row('turn mode').innerText()).toBe(
    'D: 1 from speed 2, 2 from 5, 3 from 9, 4 from 13, 5 from 18, 6 from 25',
  );
  expect(await row('move cost').innerText()).toBe('1');
  expect(await row('port-1').innerText()).toBe('phaser-1, LS');

  const strokes = await lodestar
    .locator('.lost')
    .first()
    .evaluate((box) =>
      ['::before', '::after'].map((each) => getComputedStyle(box, each).borderTop),
    );
  expect(strokes).toEqual(Array(2).fill('2px solid rgb(0, 0, 0)'));
});
