import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hexSetup, spanSetup, start } from '../src/battles.fixture.ts';
import {
  button,
  download,
  drop,
  enfilade,
  faultsIn,
  key,
  pageOf,
  pathOf,
  press,
  read,
  region,
  ROOT,
  shows,
  visit,
  write,
} from './page.fixture.ts';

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

test('a whole game against a captain under impulse with energy, many impulses at a time', async () => {
  // Whatever the dice and the captain do, the game ends with its first turn.
  const ships = hexSetup.ships.map((ship) => ({
    ...ship,
    at: ship.at.replace(/^050/, '505'),
    shields: [99, 99, 99, 99, 99, 99],
    systems: { ...ship.systems, 'left-warp': 20 },
  }));
  const rules = ['impulse', 'energy', { victory: { turns: 1 } }];
  const page = await visit(pageOf());
  await drop(page, { 'turn.json': JSON.stringify({ rules, ships }) });
  await press(page, 'Play a game');
  await press(page, 'Start the game');
  await button(page, 'Allocate').click();
  await page.getByLabel('Speed', { exact: true }).fill('4');
  await press(page, 'Give the order');
  await button(page, 'Ships').click();
  await shows(page.locator('.part', { hasText: 'Energy form' }), /for speed 4\s*4/);
  await page.locator('.roster').getByRole('button', { name: 'raven' }).click();
  await shows(page.locator('.sheet-name'), 'raven');
  expect(await page.locator('.part', { hasText: 'for speed' }).count()).toBe(0);
  await button(page, 'Orders').click();

  const whose = page.locator('.whose');
  for (let readies = 0; readies < 32 && !(await page.locator('.turn.over').count()); readies++) {
    const before = await page.locator('output').textContent();
    await button(page, 'Ready').click();
    await page.locator('output').filter({ hasNotText: before }).waitFor();
    await shows(whose, /Your move|wins|draw/);
  }
  await shows(region(page, 'Orders'), 'The battle is over');
  expect(await button(page, 'Allocate').count()).toBe(0);
  // At speed 4 oriole has left four hexes behind it, however few commands that took.
  const stops = await page.locator('.track.ink-blue .stops').getAttribute('d');
  expect(stops.match(/M/g)).toHaveLength(4);
  expect(await faultsIn(page)).toEqual([]);
  await download(page);
  expect(enfilade('verify branch.jsonl').code).toBe(0);
}, 120_000);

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
  const player = page.getByRole('dialog').getByLabel('red');
  await player.selectOption('');
  expect((await player.boundingBox()).width).toBeGreaterThan(180);
  await tap('Start the game');
  const rows = (all) => new Set(all.map(({ offsetTop }) => offsetTop)).size;
  expect(await page.locator('.top > :is(select, .button)').evaluateAll(rows)).toBe(1);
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
  await shows(page.locator('.whose'), 'blue wins');
});

test("the referee's seat forgets no friend, and a game starts at the position shown", async () => {
  const page = await visit(pageOf(start(spanSetup).save()));
  const red = page.getByRole('dialog').getByLabel('red');
  await press(page, 'Play a game');
  await red.selectOption('');
  await press(page, 'Start the game');
  await press(page, 'I am blue');
  await press(page, 'Players');
  await press(page, 'Be the referee');
  await press(page, 'End the Round');
  await shows(page.locator('.turn'), 'Round 2');
  await page.waitForURL(/branch=1/);
  await page.reload();
  await page.getByRole('slider').press('Home');
  await press(page, 'Players');
  expect(await red.inputValue()).toBe('');
  await shows(page.getByRole('dialog'), 'starts a new branch');
  await press(page, 'Start the game');
  await press(page, 'I am blue');
  await shows(page.locator('.turn'), 'Round 1');
  expect(await page.getByLabel('Branch', { exact: true }).inputValue()).toBe('2');
});

test('with phasers named 1 to 6, Choose is on the phasers and on no shield', async () => {
  const [oriole, raven] = hexSetup.ships;
  const weapons = [...'123456'].map((id) => ({ id, type: 'phaser-1', arcs: ['FA'] }));
  const battle = start({ ...hexSetup, ask: ['box'], ships: [oriole, { ...raven, weapons }] });
  battle.sendRaw('damage', { ship: 'raven', amount: 7, shield: 1 }, { rolls: { chart: [4] } });
  const page = await visit(`${pageOf(battle.save())}#at=1`);
  await press(page, 'Take command');
  const offered = page.locator('.prompt .choose');
  await offered.first().waitFor();
  expect(await offered.evaluateAll((all) => all.map((it) => it.ariaLabel))).toEqual(
    weapons.map(({ id }) => `Choose ${id}`),
  );
  await button(page, 'Choose 3').click();
  await download(page);
  const { ships } = JSON.parse(enfilade('replay branch.jsonl --json').out);
  expect(ships.raven.shields).toEqual([0, 6, 6, 6, 6, 6]);
  expect(read('branch.jsonl')).toMatch(/"weapon-destroyed"[^}]*"weapon":"3"/);
});

test('the salvo of three frigates on the bastion lands as one 4 times in 100', async () => {
  const [setup] = readFileSync(join(ROOT, 'examples/bastion.yaml'), 'utf8').split('\norders:');
  const page = await visit(pageOf());
  await drop(page, { 'bastion.yaml': setup });
  await press(page, 'Take command');
  await press(page, 'Add to salvo');
  for (const [ship, weapon] of [
    ['merlin', 'laser'],
    ['harrier', 'railgun'],
  ]) {
    await page.getByLabel('Ship', { exact: true }).selectOption(ship);
    await page.getByRole('checkbox', { name: weapon }).check();
  }
  // TN 11, 10 and 10 are made on 55, 45 and 45 throws of 144.
  await shows(page.locator('.odds[aria-busy=false]'), /38% to hit.*31% to hit.*31% to hit.*Exact/);
  await shows(page.locator('.figures'), /Lands as one4%/);
});

describe.each([
  ['surrenders', 'surrender'],
  ['escapes', 'withdraw'],
])("a hex game against a captain ends when the player's last ship %s", (_, order) => {
  // Unlike a drone, plasma flies on without its launcher.
  const tube = { id: 'tube', type: 'plasma', warhead: 'F', arcs: ['FA'] };
  const [oriole, raven] = hexSetup.ships;
  const systems = { ...oriole.systems, 'left-warp': 9 };

  test.each([
    ['at once', []],
    [
      'once its plasma has struck',
      [{ launch: { ship: 'oriole', weapon: 'tube', target: 'raven' } }],
    ],
  ])('%s', async (_, orders) => {
    const ships = [
      { ...oriole, systems, weapons: [tube] },
      // With no sensors it can raise no ECM, so no die has a say in the plasma's 20 points.
      { ...raven, sensor: [0], shields: [30, 30, 30, 30, 30, 30], weapons: [] },
    ];
    const rules = ['impulse', 'seeking-weapons'];
    write('last.json', { rules, ships, orders });
    expect(enfilade('run last.json --log last.jsonl --force').err).toBe('');
    const page = await visit(`${pageOf(read('last.jsonl'))}#at=${orders.length}`);
    await press(page, 'Play a game');
    await press(page, 'Start the game');
    await page.getByLabel('Other orders').selectOption(order);
    await press(page, 'Give the order');
    await shows(page.locator('.whose'), 'red wins');
    await download(page);
    const { raven: after } = JSON.parse(enfilade('replay branch.jsonl --json').out).ships;
    expect(Math.min(...after.shields)).toBe(30 - 20 * orders.length);
  });
});

test('under a homebrew ruleset, a homebrew order has its form, and a captain that stalls is named', async () => {
  write(
    'flares.ts',
    `import { defineCaptain } from 'enfilade/captains';
import { combat, shipName, VesselSet } from 'enfilade/combat';
import { defineOrder, defineRule, handle } from 'enfilade/engine';
import * as z from 'zod';

const colour = z.enum(['green', 'white']).meta({ title: 'Flare colour', description: 'White is for help.' });
const Signal = defineOrder('signal', { schema: z.strictObject({ ship: shipName, colour }), units: ({ ship }) => [ship] });
export const flares = defineRule({
  id: 'flares', version: '1.0.0', requires: [combat], defines: [Signal],
  rules: () => [handle(Signal, ({ ship, colour }) => VesselSet({ ship, fields: { notes: colour + ' flare' } }))],
});
export const dreamer = defineCaptain({ id: 'dreamer', order: () => { for (;;); } });`,
  );
  const picket = join(ROOT, 'examples/picket');
  const plugins = ['--plugin', join(picket, 'picket.ts'), '--plugin', pathOf('flares.ts')];
  const scenario = readFileSync(join(picket, 'blockade.yaml'), 'utf8').replace(
    '- picket',
    '- picket\n  - flares',
  );
  write('flares.yaml', scenario);
  expect(enfilade(['run', 'flares.yaml', ...plugins, '--view', 'flares.html']).code).toBe(0);
  const page = await visit(`file://${pathOf('flares.html')}#at=0`);
  await page.clock.install();
  await press(page, 'Play a game');
  await page.getByRole('dialog').getByRole('combobox').last().selectOption('dreamer');
  await press(page, 'Start the game');
  await shows(page.locator('.turn'), 'is thinking');
  await shows(page.locator('.odds'), /\d% to hit/);

  await press(page, /^Signal$/);
  await page.locator('.commit .primary').press('Enter');
  await shows(page.locator('.commit'), 'Flare colour is not filled in.');
  await shows(region(page, 'Orders'), 'White is for help.');
  await page.getByLabel('Flare colour').selectOption('white');
  await press(page, 'Give the order');
  await shows(page.locator('.narration'), 'white flare');
  await page.clock.fastForward(20_000);
  await shows(
    page.getByRole('alert'),
    /The captain "dreamer" of side \w+ did not decide within 20 seconds/,
  );
});
