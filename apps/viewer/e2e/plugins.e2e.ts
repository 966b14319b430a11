import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { spanSetup } from '../src/battles.fixture.ts';
import {
  download,
  drop,
  enfilade,
  faultsIn,
  pathOf,
  press,
  read,
  region,
  ROOT,
  shows,
  verdictIs,
  visit,
  write,
} from './page.fixture.ts';

// The scratch folder has no enfilade, zod or rxjs. Its one package is CommonJS.
beforeAll(() => {
  mkdirSync(pathOf('node_modules/shout'), { recursive: true });
  write('node_modules/shout/index.js', 'exports.shout = (words) => words.toUpperCase();');
  write('words.ts', "export const WORDS: string = 'buoy </script><!--';");
  write(
    'buoys.ts',
    `import { combat, MapMarkers, VesselFigure, VesselForm, VesselSet, vesselOf, Vessels } from 'enfilade/combat';
import { answer, defineFields, defineOrder, defineRule, handle } from 'enfilade/engine';
import { shout } from 'shout';
import * as z from 'zod';
import { WORDS } from './words.js';

const Buoys = defineFields(VesselForm, { buoys: z.int().min(0).max(9).optional() });
const Lay = defineOrder('lay-buoys', {
  about: 'Lays buoys.',
  schema: z.strictObject({ ship: z.string().meta({ refers: 'ship' }), count: z.int().min(1).max(3) }),
});

export const buoys = defineRule({
  id: 'buoys',
  version: '1.0.0',
  requires: [combat],
  defines: [Buoys, Lay],
  rules: () => [
    handle(Lay, ({ ship, count }, view) =>
      VesselSet({ ship, fields: { buoys: (Buoys.of(vesselOf(view, ship)).buoys ?? 0) + count } })),
    answer(MapMarkers, (_, view) => view.read(Vessels).flatMap((vessel) => {
      const [x, y] = view.get(VesselFigure, vessel).at;
      const { buoys } = Buoys.of(vessel);
      return buoys ? [{ at: [x + 1, y + 1], label: buoys + ' ' + shout(WORDS) }] : [];
    })),
  ],
});`,
  );
  const orders = [{ 'lay-buoys': { ship: 'wren', count: 2 } }];
  write('buoys.json', { ...spanSetup, rules: [...spanSetup.rules, 'buoys'], orders });
});

test("a page holds its plugin, says so, and tells nothing of its author's folders", async () => {
  const plugin = pathOf('buoys.ts');
  const call = ['run', pathOf('buoys.json'), '--plugin', plugin, '--view', 'buoys.html'];
  expect(enfilade(call)).toMatchObject({ code: 0, err: '' });
  const html = read('buoys.html');
  for (const folder of [dirname(plugin), ROOT, 'node_modules/']) expect(html).not.toContain(folder);
  expect(html).toMatch(/default-src 'none'; script-src( 'sha256-[^']+'){2};/);

  const page = await visit(`file://${pathOf('buoys.html')}#at=1`);
  await verdictIs(page, 'Verified');
  await shows(page.locator('footer'), 'This page holds the code of buoys.ts, which brings buoys.');
  await shows(region(page, 'Map'), '2 BUOY </SCRIPT><!--');
  await shows(region(page, 'Ships'), /Buoys\s*2/i);
  await press(page, 'Take command');
  await page.getByLabel('Other orders').selectOption('lay-buoys');
  await page.getByLabel('Count').fill('3');
  await press(page, 'Give the order');
  await shows(region(page, 'Map'), '5 BUOY');
  expect(await faultsIn(page)).toEqual([]);
  expect(await download(page)).toContain('"count":3');
  expect(enfilade('verify branch.jsonl --plugin buoys.ts').code).toBe(0);

  await drop(page, { 'other.js': 'document.title = "ran"' });
  await shows(page.getByRole('alert'), 'other.js');
  expect(await page.title()).not.toBe('ran');
});

test("a plugin's field is in the form of a new ship, and its captain can take a side", async () => {
  write(
    'fleet.ts',
    `import { defineCaptain, random } from 'enfilade/captains';
export const drifter = defineCaptain({ ...random, id: 'drifter' });
export * from './buoys.ts';`,
  );
  expect(enfilade('view --plugin fleet.ts --out fleet.html').err).toBe('');
  const page = await visit(`file://${pathOf('fleet.html')}#build`);
  await page.getByRole('checkbox', { name: 'Buoys' }).check();
  for (const ship of ['shrike', 'ox'])
    await page.getByLabel('Add a ship of the examples').selectOption(`victory/convoy#${ship}`);
  await page.getByText('More fields').first().click();
  await region(page, 'Ships').getByLabel('Buoys').fill('4');
  await shows(region(page, 'Map'), '4 BUOY');
  await press(page, /^Play$/);
  await page.getByRole('dialog').getByLabel('red').selectOption('drifter');
});

test('a plugin may import any part of the package that needs no Node', async () => {
  const parts = [
    'event-log',
    'reducer',
    'engine',
    'combat',
    'orders',
    'scenario',
    'odds',
    'captains',
    'zod',
    'rxjs',
  ];
  const all = [...parts, 'mechanics/damage-chart', 'rulesets/span', 'rules/debris'];
  const imports = all.map((part, at) => `export * as part${at} from 'enfilade/${part}';`);
  write('all.ts', `${imports.join('')} export * from './buoys.ts';`);
  expect(enfilade('run buoys.json --plugin all.ts --view all.html').code).toBe(0);
  await verdictIs(await visit(`file://${pathOf('all.html')}`), 'Verified');
});

test.each([
  ["import { hostname } from 'node:os'; hostname();", /needy.ts:1: .* "node:os" is a part of Node/],
  ['export const home = () => process.env.HOME;', /it uses "process", which only Node has/],
  ['await 0;', /needy.ts:1: .* Top-level await is not supported/],
])('a plugin that cannot run in a browser is refused before any play: %s', (code, message) => {
  write('needy.ts', `${code}\nexport * from './buoys.ts';`);
  expect(enfilade('run buoys.json --plugin needy.ts --log no.jsonl --view no.html')).toEqual({
    code: 2,
    out: '',
    err: expect.stringMatching(message),
  });
  expect(['no.jsonl', 'no.html'].filter((file) => existsSync(pathOf(file)))).toEqual([]);
});

test('a battle of the example third ruleset verifies, and is played on', async () => {
  const [scenario, plugin] = ['blockade.yaml', 'picket.ts'].map((file) =>
    join(ROOT, 'examples/picket', file),
  );
  enfilade(['run', scenario, '--plugin', plugin, '--log', 'picket.jsonl']);
  expect(enfilade(['view', 'picket.jsonl', '--plugin', plugin, '--out', 'picket.html']).err).toBe(
    '',
  );
  const page = await visit(`file://${pathOf('picket.html')}`);
  await verdictIs(page, 'Verified');
  await press(page, 'Take command');
  await shows(page.locator('.odds'), '% to hit');
  await press(page, /^Fire \d weapon/);
  await shows(page.locator('.narration'), 'sentry fires');
  expect(await faultsIn(page)).toEqual([]);
  expect(await download(page)).toContain('"order":"fire"');
  expect(enfilade(['verify', 'branch.jsonl', '--plugin', plugin]).code).toBe(0);
});
