import { give, hexSetup, shot, spanSetup, start } from '../src/battles.fixture.ts';
import {
  button,
  download,
  enfilade,
  faultsIn,
  key,
  pageOf,
  pathOf,
  press,
  region,
  shows,
  visit,
  visitInFirefox,
  write,
} from './page.fixture.ts';

jest.setTimeout(120_000);

const textsOf = async (locator) => (await locator.allTextContents()).map((it) => it.trim());

/** raven has lost its front shield, a bridge box and a sensor box. Its phaser faces away. */
function struck() {
  const [oriole, raven] = hexSetup.ships;
  const ships = [oriole, { ...raven, systems: { ...raven.systems, repair: 1 } }];
  const battle = start({ ...hexSetup, rules: [...hexSetup.rules, 'hard-hits'], ships });
  give(battle, 'damage', { ship: 'raven', amount: 8, shield: 1 }, { chart: [2] });
  return battle;
}

test.each([
  ['Chromium', visit],
  ['Firefox', visitInFirefox],
])('impulse: a system is picked on the sheet, and its row is aimed at, in %s', async (_, open) => {
  const battle = struck();
  const page = await open(`${pageOf(battle.save())}#at=1`);
  await button(page, 'Take command').click();
  await shows(region(page, 'Orders'), '4 hexes, dead ahead, on its shield 1 (0 left); 1 weapon');
  await key(page, 'Aim…');
  const dialog = page.getByRole('dialog');

  // Row 3 passes the drone that raven lacks and the phaser that faces away.
  await key(page, 'lab: Row 3, point 2');
  await shows(dialog, 'What reaches lab');
  expect((await textsOf(dialog.locator('.way'))).slice(0, 2)).toEqual([
    'Row 3 point 1 damage-control points 2–5 4 lab points 6–8 3 battery …',
    'Row 8 point 1 scanner points 2–5 4 lab points 6–8 3 battery …',
  ]);
  // 2 ECM is a shift of 1, so a photon's 8 damage needs a 3 and not a 4.
  expect(await textsOf(dialog.locator('.price'))).toEqual([
    '2 ECM against its own fire in this turn · torp: shift 0 → 1',
  ]);
  await shows(dialog, 'With Row 3: expected damage 5.3 → 4.0; torp hits 67% → 50%.');
  expect(await faultsIn(page)).toEqual([]);
  await button(page, 'repair: out of reach').click();
  await shows(dialog, 'Nothing reaches repair now.');
  await button(page, 'lab: Row 3, point 2').click();
  await shows(dialog, 'What reaches lab');
  await page.keyboard.press('Enter');
  await shows(page.locator('.odds'), '50% to hit');
  await button(page, 'Aim: Row 3').waitFor();
  await press(page, 'Fire 1 weapon');

  give(battle, 'fire', { ...shot('oriole', 'raven', 'torp'), aim: 3 });
  expect(await download(page)).toBe(battle.save());
});

test("the referee's damage is aimed on the sheet too, and its number is folded away", async () => {
  const battle = struck();
  const page = await visit(`${pageOf(battle.save())}#at=1&ship=raven`);
  const field = (label) => region(page, 'Orders').getByLabel(label, { exact: true });
  await press(page, 'Play a game');
  await press(page, 'Just track damage');
  await field('Amount').fill('2');
  expect(await field('Aim').isVisible()).toBe(false);
  await button(page, 'Aim…').click();
  await button(page, 'lab: Row 8, point 2').click();
  await press(page, /^Row 8/);
  await press(page, 'Deal the damage');
  give(battle, 'damage', { ship: 'raven', amount: 2, aim: 8 });
  expect(await download(page)).toBe(battle.save());
});

test('span: each attack of a salvo is aimed, and a station is told of its other guns', async () => {
  const [, tern, skua] = spanSetup.ships;
  const weapons = ['north', 'south'].map((id) => ({ ...tern.weapons[0], id }));
  const ships = [
    { ...tern, id: 'wren', at: [0, 0] },
    { ...tern, hull: 900 },
    { ...skua, systems: { bridge: 1, impulse: 2, 'excess-damage': 9 } },
    { ...skua, id: 'fort', kind: 'station', at: [4, 0], initiative: 1, weapons },
  ];
  const rules = ['span', 'time-on-target', 'selective-targetting', 'station-arcs'];
  const battle = start({ ...spanSetup, rules, ships });
  const page = await visit(pageOf(battle.save()));
  const orders = region(page, 'Orders');
  const pick = (name, value) => orders.getByLabel(name, { exact: true }).selectOption(value);
  await button(page, 'Take command').click();
  await shows(orders, 'fort has no damage chart to aim at');
  await pick('Target', { label: 'skua (8 Spans)' });
  await shows(orders, '8 Spans, 90° to starboard');
  await button(page, 'Aim…').click();
  await button(page, 'impulse: Row 5, hit 1').click();
  await shows(page.locator('.price'), /^2 ECM .* Round · gun: gunnery TN 18 → 16$/);
  await press(page, /^Row 5/);
  await press(page, 'Add to salvo');

  await pick('Ship', { index: 1 });
  await orders.getByRole('checkbox', { name: /^gun/ }).check();
  await button(page, 'Aim…').click();
  await button(page, 'bridge: Row 2, hit 1').click();
  await press(page, /^Row 2/);
  await press(page, 'Fire the salvo');
  const attacks = [
    { ship: 'wren', weapons: ['gun'], aim: 5 },
    { ship: 'tern', weapons: ['gun'], aim: 2 },
  ];
  give(battle, 'salvo', { target: 'skua', attacks });
  expect(await download(page)).toBe(battle.save());

  // Half of its two turrets bear on one target.
  await pick('Ship', { index: 3 });
  await shows(orders, '3 Spans, 90° to port; 1 weapon can fire');
  await press(page, 'Fire 1 weapon');
  await shows(orders, '3 Spans, 90° to port; no weapon can fire');
  await press(page, 'It still has guns for wren…');
  await shows(orders, '4 Spans, 90° to port; 1 weapon can fire');
});

test("a plugin's order is picked on a sheet in the same way", async () => {
  const plugin = write(
    'sabotage.ts',
    `import { SheetPickers, shipName } from 'enfilade/combat';
import { answer, defineOrder, defineRule, handle } from 'enfilade/engine';
import { damageChart, destroyBox } from 'enfilade/mechanics/damage-chart';
import * as z from 'zod';

const Sabotage = defineOrder('sabotage', {
  about: 'An agent wrecks a box.',
  schema: z.strictObject({ ship: shipName, system: z.string() }),
});
const pick = (name) => ({
  value: name,
  label: 'The ' + name + ' agent',
  cost: 'One agent',
  losses: [{ kind: 'box', name, amount: 1, unit: 'night', from: 1, to: 1 }],
});
const picker = (_, { order, data }) =>
  order === Sabotage.id ? { field: 'system', ship: data.ship, picks: ['lab', 'bridge'].map(pick) } : undefined;

export const sabotage = defineRule({
  id: 'sabotage',
  version: '1.0.0',
  requires: [damageChart],
  defines: [Sabotage],
  rules: () => [
    answer(SheetPickers, () => picker),
    handle(Sabotage, (order, view) => destroyBox(view, { ...order, reason: 'an agent' })),
  ],
});`,
  );
  const scenario = write('sabotage.json', { ...hexSetup, rules: ['impulse', 'sabotage'] });
  expect(enfilade(['run', scenario, '--plugin', plugin, '--view', 'sabotage.html']).err).toBe('');
  const page = await visit(`file://${pathOf('sabotage.html')}`);
  await button(page, 'Take command').click();
  await page.locator('.kinds select').selectOption({ label: 'Sabotage' });
  await button(page, 'System…').click();
  await button(page, 'lab: The lab agent, night 1').click();
  await press(page, /^The lab agent/);
  await button(page, 'Give the order').click();
  expect(await download(page)).toContain('"data":{"ship":"oriole","system":"lab"}');
});
