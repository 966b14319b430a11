import { victory } from 'enfilade/rules/victory';
import { order, seatAt, serve } from '../../cli/e2e/serve.fixture.ts';
import { prizes } from '../../../examples/homebrew/prizes.ts';
import { give, hexSetup, shot, spanSetup, start } from '../src/battles.fixture.ts';
import { button, download, enfilade, faultsIn, pageOf, pathOf, press } from './page.fixture.ts';
import { region, ROOT, shows, visit, visitInFirefox, write } from './page.fixture.ts';

jest.setTimeout(180_000);

const field = (page, label) => region(page, 'Orders').getByLabel(label, { exact: true });
const goalsOf = (page, side) => page.getByLabel(`Goals of ${side}`).locator('li').allTextContents();
const reason = (page) => page.locator('.commit > .reason').textContent();
const optionsOf = (list) => list.locator('option').allTextContents();

test("a replay shows each side's goals, a homebrew one too, and the referee is told who won", async () => {
  const goals = { blue: [{ destroy: 'skua' }], red: [{ prize: 'wren' }] };
  const battle = start(spanSetup, prizes, victory.with({ goals, turns: 5 }));
  give(battle, 'fire', shot('wren'), { gunnery: [12] });
  give(battle, 'fire', shot('tern'), { gunnery: [12] });
  write('won.jsonl', battle.save());
  const plugin = `${ROOT}/examples/homebrew/prizes.ts`;
  expect(enfilade(['view', 'won.jsonl', '--plugin', plugin, '--out', 'won.html']).err).toBe('');
  const page = await visit(`file://${pathOf('won.html')}#at=1`);
  await shows(region(page, 'Goals'), 'Round 5 is the last');
  // skua has lost 20 of 40 hull, and a goal is at most 90% of the way until it is met.
  expect(await goalsOf(page, 'blue')).toEqual(['Destroy: skua  45%', 'Or beat every enemy  45%']);
  expect(await goalsOf(page, 'red')).toEqual(['Prize: wren  0%', 'Or beat every enemy  0%']);
  expect(await page.locator('.outcome').count()).toBe(0);

  await page.keyboard.press('End');
  await shows(page.locator('.outcome'), 'blue wins: skua is destroyed.');
  expect((await goalsOf(page, 'blue'))[0]).toBe('Destroy: skua  met');
  await press(page, 'Take command');
  await shows(page.locator('.whose'), 'blue wins: skua is destroyed.');
  expect(await faultsIn(page)).toEqual([]);
});

const [oriole, raven] = hexSetup.ships;
const powered = (ship) => ({
  ...ship,
  systems: { ...ship.systems, 'left-warp': 20, battery: 6 },
  weapons: [...ship.weapons, { id: 'bolt', type: 'disruptor', arcs: ['FA'] }],
});
const rules = ['impulse', 'movement', 'energy', 'reserve-power', 'manoeuvres'];
const underWay = { ...hexSetup, rules, ships: [powered(oriole), powered(raven)] };

test('forms offer only what can be taken, start from what is so, and speak of no file', async () => {
  const page = await visit(pageOf(start(underWay).save()));
  await press(page, 'Take command');
  await press(page, /^Allocate$/);
  await field(page, 'Speed').fill('8');
  await shows(page.locator('.suggested'), /from impulse 17: speed \d/);
  await field(page, 'bolt').waitFor();
  expect(await optionsOf(field(page, 'bolt'))).toEqual(['–', 'standard', 'overload', 'none']);
  expect(await optionsOf(field(page, 'torp'))).toContain('proximity');
  expect(await field(page, 'aft').count()).toBe(0);
  await field(page, 'torp').selectOption('overload 1.5');
  await press(page, 'Give the order');

  await field(page, 'Other orders').selectOption({ label: 'Reserve' });
  await field(page, 'bolt').waitFor();
  expect([await field(page, 'aft').count(), await reason(page)]).toEqual([0, '']);

  await field(page, 'Other orders').selectOption('set');
  expect([await field(page, 'At').inputValue(), await reason(page)]).toEqual(['0509', '']);
  await page.locator('.commit .primary').press('Enter');
  await shows(page.locator('.commit'), 'This changes nothing. Add the fields to replace.');
  expect(await page.getByRole('group', { name: 'Built' }).count()).toBe(0);
  const lab = page.getByRole('group', { name: 'Systems' }).getByLabel('Lab', { exact: true });
  expect(await lab.inputValue()).toBe('4');
  await lab.fill('');
  await lab.pressSequentially('1');
  await press(page, 'Give the order');

  await field(page, 'Weapon').selectOption('aft');
  expect(await field(page, 'Type').inputValue()).toBe('phaser-1');
  await field(page, 'Destroyed').check();
  await press(page, 'Give the order');

  const inNode = start(underWay);
  give(inNode, 'allocate', { ship: 'oriole', speed: 8, arm: { torp: { overload: 1.5 } } });
  give(inNode, 'set', { ship: 'oriole', systems: { lab: 1 } });
  give(inNode, 'set', { ship: 'oriole', weapon: 'aft', destroyed: true });
  expect(await download(page)).toBe(inNode.save());

  // Every order's form, as it opens and once its button is pressed.
  const others = await field(page, 'Other orders')
    .locator('option')
    .evaluateAll((all) => all.map(({ value }) => value).filter(Boolean));
  const opening = [
    ...(await page.locator('.kinds > button').all()).map((kind) => () => kind.click()),
    ...others.map((order) => () => field(page, 'Other orders').selectOption(order)),
  ];
  for (const open of opening) {
    await open();
    expect(await page.locator('.order-form .bad').count()).toBe(0);
    const barred = page.locator('.commit .primary[aria-disabled=true]');
    if (await barred.count()) await barred.press('Enter');
    const text = await page.locator('.order-form').innerText();
    expect(text).not.toMatch(/[{}]|"\w+: | --\w/);
  }

  await press(page, 'Players');
  await press(page, 'Start the game');
  await shows(page.locator('.whose'), 'blue');
  expect(await page.locator('.order-form :is(input, select):focus').count()).toBe(1);
  await page.locator('.limits > summary').click();
  await page.locator('.limits').getByLabel('Impulses').fill('3');
  await press(page, /^Ships$/);
  await press(page, /^Orders$/);
  await shows(page.locator('.limits'), 'Your own limits');
});

test.each([
  ['Chromium', visit, { width: 360, height: 640 }, { width: 390, height: 844 }],
  ['Firefox', visitInFirefox, { width: 390, height: 844 }, { width: 360, height: 640 }],
])(
  'on a phone in %s, what matters stays in sight when Ready is pressed',
  async (name, open, ...sizes) => {
    // A phaser at range 1 does damage on any roll.
    const ships = [
      { ...oriole, at: '0506', weapons: [{ id: 'fore', type: 'phaser-1', arcs: ['FA'] }] },
      raven,
    ];
    const scenario = write('phone.json', { rules: ['impulse', 'victory'], ships });
    const server = await serve(`${scenario} --dir ${pathOf(name)}`);
    const page = await open(server.sides.blue.link, { viewport: sizes[0] });
    await button(page, 'Fire 1 weapon').click();
    await shows(page.locator('.last-result'), 'oriole');
    await order(seatAt(server, server, server.sides.red), { order: 'ready' });
    await button(page, 'Ready').click();
    await shows(page.locator('.last-result b'), /^raven takes \d\.$/);

    for (const size of sizes) {
      await page.setViewportSize(size);
      await button(page, 'Not ready').scrollIntoViewIfNeeded();
      expect(await page.evaluate('scrollY')).toBeGreaterThan(0);
      const strip = await page.locator('.turn').boundingBox();
      expect(strip.height).toBeLessThan(size.height / 6);
      for (const [part, words] of [
        ['.whose', 'Waiting for red'],
        ['.turn .hint', /impulse 2/i],
        ['.connection', 'Live'],
        ['.last-result', 'raven takes'],
        ['.button.end', 'Not ready'],
      ]) {
        const { x, y, width, height } = await page.locator(part, { hasText: words }).boundingBox();
        const margins = [x, y, size.width - x - width, size.height - y - height];
        expect([part, margins.filter((margin) => margin < -1)]).toEqual([part, []]);
      }
    }
    expect(await faultsIn(page)).toEqual([]);
  },
);
