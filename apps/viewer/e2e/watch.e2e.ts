import {
  give,
  hexBattle,
  hexSetup,
  shot,
  spanBattle,
  spanSetup,
  start,
} from '../src/battles.fixture.ts';
import { faultsIn, isAt, pageOf, press, region, shows, verdictIs, visit } from './page.fixture.ts';

const [onPlane, onHexes] = [spanBattle(), hexBattle()].map((battle) => pageOf(battle.save()));

test('span: it plays, steps by keyboard, and the address remembers the place', async () => {
  const page = await visit(onPlane);
  await verdictIs(page, 'Verified');
  await page.keyboard.press('ArrowRight');
  await shows(page.locator('.fire.hit'), 'wren at skua');
  await shows(page.locator('.label'), 'skua −10');
  await page.locator('.ship', { hasText: 'skua' }).click();
  await page.keyboard.press('ArrowRight');
  await shows(page.locator('.legend dd'), 'red 25');
  await page.waitForURL(/#at=2&ship=skua$/);

  await page.reload();
  await press(page, 'hull: 15/40');
  await shows(region(page, 'Why'), "tern's gun, TN 18, rolls 13");
  await press(page, 'Play (Space)');
  await isAt(page, 'Command 3 of 3');
  await shows(page.locator('.clock'), 'Round 2');
  await page.keyboard.press('Home');
  await isAt(page, 'The setup');
});

test('the map pans, zooms and fits again', async () => {
  const page = await visit(onPlane);
  const placeOf = async (ship) =>
    Math.round((await page.locator('.ship', { hasText: ship }).locator('.reach').boundingBox()).x);
  const measure = async () => [
    await placeOf('wren'),
    (await placeOf('skua')) - (await placeOf('wren')),
  ];
  const [x, gap] = await measure();
  await page.mouse.move(500, 150);
  await page.mouse.down();
  await page.mouse.move(540, 150);
  await page.mouse.up();
  await page.evaluate('new Promise(requestAnimationFrame)');
  expect(await measure()).toEqual([x + 40, gap]);
  await press(page, 'Zoom in');
  expect((await measure())[1] / gap).toBeCloseTo(1.5, 1);
  await press(page, 'Fit the whole battle');
  expect(await measure()).toEqual([x, gap]);
});

test('span: a salvo, its wreckage, and why, down to each modifier with its rule', async () => {
  const battle = start(spanSetup);
  const attacks = ['wren', 'tern'].map((ship) => ({ ship, weapons: ['gun'] }));
  give(battle, 'salvo', { target: 'skua', attacks }, { gunnery: [6, 7] });
  const page = await visit(pageOf(battle.save()));
  await press(page, 'skua is destroyed.');
  await shows(page.locator('.debris'), 'The wreck of skua');
  expect([await page.locator('.fire.hit').count(), await page.locator('.salvo').count()]).toEqual([
    2, 1,
  ]);
  const why = region(page, 'Why');
  expect(await why.locator('.die').allTextContents()).toEqual(['7', '6']);
  await shows(why.locator('.working li', { hasText: '−6 salvo' }), 'time-on-target 2');
});

test('impulse: the shield struck, and the path along the chart behind a lost box', async () => {
  const page = await visit(`${onHexes}#at=2&ship=raven`);
  await verdictIs(page, 'Verified');
  expect(await page.locator('.ship', { hasText: 'raven' }).locator('.struck').count()).toBe(1);
  await page.getByRole('button', { name: 'shield 1: 0/6' }).waitFor();
  expect(await page.locator('.box.lost').count()).toBe(2);
  await press(page, 'Why was forward-hull box 4 lost?');
  await shows(page.locator('.chart-row'), 'Row 7');
  expect(await page.locator('.chart-row :is(.passed, .took) .name').allTextContents()).toEqual([
    'cargo',
    'forward-hull',
  ]);
  await shows(region(page, 'Why'), 'oriole fires at raven.');
});

test("why names the defender's choice, and its options", async () => {
  const [oriole, raven] = hexSetup.ships;
  const guns = ['port', 'starboard'].map((id) => ({ id, type: 'phaser-1' }));
  const battle = start({ ...hexSetup, ships: [oriole, { ...raven, weapons: guns }] });
  const script = { rolls: { chart: [4] }, choices: { box: ['starboard'] } };
  battle.sendRaw('damage', { ship: 'raven', amount: 1 }, script);
  const page = await visit(`${pageOf(battle.save())}#at=1&ship=raven`);
  await press(page, 'starboard is lost. Why?');
  await shows(region(page, 'Why'), 'Command 1');
  expect(await region(page, 'Why').textContent()).toContain(
    'Side red chooses box starboard out of port and starboard',
  );
});

test('a side that enters after the setup has its colour', async () => {
  const battle = start(spanSetup);
  give(battle, 'add', { ...spanSetup.ships[2], id: 'auk', side: 'green', at: [4, 4] });
  const page = await visit(`${pageOf(battle.save())}#at=1`);
  expect(await page.locator('.ship', { hasText: 'auk' }).getAttribute('class')).toContain(
    'ink-green',
  );
});

describe('twenty ships of eight sides', () => {
  const ships = Array.from({ length: 20 }, (_, at) => ({
    ...spanSetup.ships[2],
    ...{ id: `s${at}`, name: `Home Fleet Heavy Cruiser No. ${at + 10}`, side: `side ${at % 8}` },
    at: at < 6 ? [0, at / 100] : [2 * at - 20, (at * 7) % 17],
  }));
  const battle = start({ ...spanSetup, ships });
  give(battle, 'damage', { ship: 's15', amount: 7 });
  const address = pageOf(battle.save());

  test('can each be told apart, chosen on the map, searched for and plotted', async () => {
    const page = await visit(`${address}#at=1`);
    await shows(page.locator('.legend dd'), 'side 7 7');
    await shows(page.locator('.label'), '…No. 25 −7');
    for (const { name } of ships.slice(0, 6)) {
      await page.locator('.ship', { hasText: name }).click();
      await shows(page.locator('.sheet-name'), name);
    }
    const cut = (names) => names.filter((name) => name.scrollWidth > name.clientWidth).length;
    expect(await page.locator('.roster .name').evaluateAll(cut)).toBe(0);
    await page.getByLabel('Find a ship').fill('cruiser 27');
    await page.keyboard.press('Enter');
    await shows(page.locator('.sheet-name'), 'No. 27');
    expect(await page.locator('.roster li').count()).toBe(1);
    expect(await faultsIn(page)).toEqual([]);
  });

  test('on a phone the page opens at its top, and the explanation opens in sight', async () => {
    const viewport = { width: 375, height: 667 };
    const page = await visit(`${address}#at=1&ship=s15`, { viewport, hasTouch: true });
    await verdictIs(page, 'Verified');
    expect(await page.evaluate('[scrollY, document.documentElement.scrollWidth]')).toEqual([
      0, 375,
    ]);
    await page.getByRole('button', { name: 'hull: 33/40' }).tap();
    const { y, height } = await region(page, 'Why').boundingBox();
    expect([y > 0, Math.round(y + height)]).toEqual([true, viewport.height]);
    expect(await faultsIn(page)).toEqual([]);
  });

  test('on paper there are only their sheets, with a box for each point and weapon', async () => {
    const page = await visit(`${address}#at=1`);
    await verdictIs(page, 'Verified');
    await page.evaluate("dispatchEvent(new Event('beforeprint'))");
    await page.emulateMedia({ media: 'print' });
    const count = (selector) => page.locator(`${selector}:visible`).count();
    expect(await Promise.all(['.map', '.paper', '.square', '.square.lost'].map(count))).toEqual([
      0,
      20,
      20 * (40 + 1),
      7,
    ]);
  });
});

test('a question that waits and a note are told', async () => {
  const battle = start({ ...spanSetup, table: 'all' });
  battle.sendRaw('fire', shot('wren'), { note: '<b>Close enough</b>' });
  battle.answer(14);
  const page = await visit(`${pageOf(battle.save())}#at=1`);
  await shows(page.locator('.question'), 'It waits for side blue to roll 2d12');
  await page.keyboard.press('End');
  await page.locator('.question').waitFor({ state: 'detached' });
  await shows(page.locator('.now'), 'Note: <b>Close enough</b>');
});

test('the outcome stands on the map once there is one', async () => {
  const battle = start({ ...spanSetup, rules: [...spanSetup.rules, 'victory'] });
  give(battle, 'surrender', { ship: 'skua' });
  const page = await visit(pageOf(battle.save()));
  await isAt(page, 'The setup');
  expect(await page.locator('.map .outcome').count()).toBe(0);
  await page.keyboard.press('End');
  await shows(page.locator('.map .outcome'), 'blue wins');
  await shows(page.locator('.ship'), 'skua (red, surrendered)');
});

test('a ship that steps off the map leaves its track, up to the edge that is drawn', async () => {
  const [oriole, raven] = hexSetup.ships;
  const ships = [{ ...oriole, at: '0903', speed: 16 }, raven];
  const battle = start({ ...hexSetup, rules: ['impulse', 'movement'], ships });
  give(battle, 'advance', { impulses: 16 });
  const page = await visit(`${pageOf(battle.save())}#at=1`);
  await shows(page.locator('.now'), 'oriole steps off the map from 0901');
  const track = await page.locator('.track.ink-blue polyline').getAttribute('points');
  expect(track.split(' ')).toHaveLength(3);
  const isShaded = (hex) =>
    page.locator('.grid text', { hasText: hex }).evaluate((label) => {
      const point = new DOMPoint(+label.getAttribute('x'), +label.getAttribute('y'));
      return document.querySelector<SVGPathElement>('.beyond').isPointInFill(point);
    });
  expect(await Promise.all(['0900', '0901', '0800', '0801'].map(isShaded))).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

test('a log of 100,000 events is shown rightly anywhere, by a small page', async () => {
  const ships = spanSetup.ships.map((ship) => ({ ...ship, move: 2, hull: 1_000_000 }));
  const battle = start({ ...spanSetup, ships });
  for (let round = 0; round < 8000; round++) {
    give(battle, 'fire', shot('wren'), { gunnery: [14] });
    give(battle, 'fire', shot('tern'), { gunnery: [13] });
    give(battle, 'end-round');
  }
  expect(battle.lastEvent()).toBeGreaterThan(100_000);
  const page = await visit(`${pageOf(battle.save())}#ship=skua`);
  for (const rounds of [7999, 13, 4000]) {
    await page.getByLabel('Position').fill(String(3 * rounds + 1));
    await shows(
      page.locator('.now'),
      `skua loses 10 hull, leaving ${1_000_000 - 25 * rounds - 10}.`,
    );
    await shows(page.locator('.legend dd'), `red ${25 * rounds + 10}`);
    expect(await page.locator('*').count()).toBeLessThan(1500);
    expect((await page.locator('.map').innerHTML()).length).toBeLessThan(30_000);
  }
  await verdictIs(page, 'Verified');
}, 120_000);

test.each([
  ['dark', { width: 1280, height: 800 }],
  ['light', { width: 820, height: 1180 }],
])('axe finds nothing wrong in the %s theme at %j', async (colorScheme, viewport) => {
  const page = await visit(`${onHexes}#at=2&ship=raven`, { colorScheme, viewport });
  await press(page, 'Why was bridge box 2 lost?');
  const check = async () => {
    expect(await faultsIn(page)).toEqual([]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(viewport.width);
  };
  await check();
  await press(page, 'Take command');
  await shows(page.locator('.odds'), '%');
  await check();
  await page.getByRole('link', { name: 'Enfilade' }).click();
  await page.getByRole('heading', { name: 'Worked examples' }).waitFor();
  await check();
});
