import { join } from 'node:path';
import { hexSetup, spanBattle, spanSetup, start } from '../src/battles.fixture.ts';
import {
  button,
  download,
  drop,
  enfilade,
  faultsIn,
  key,
  pageOf,
  pathOf,
  region,
  ROOT,
  shows,
  verdictIs,
  visitInFirefox,
  write,
} from './page.fixture.ts';

jest.setTimeout(120_000);

test('a log verifies and explains itself, and a dropped one is kept through a reload', async () => {
  const page = await visitInFirefox(`${pageOf(spanBattle().save())}#at=1`);
  await verdictIs(page, 'Verified');
  await page.locator('.narration').getByRole('button', { name: /hull/ }).first().click();
  await shows(region(page, 'Why'), 'wren fires');
  expect(await faultsIn(page)).toEqual([]);

  await drop(page, { 'other.jsonl': spanBattle({ title: 'Another' }).save() });
  await shows(page.locator('h1'), 'Another');
  await page.reload();
  await shows(page.locator('h1'), 'Another');
  await verdictIs(page, 'Verified');
});

test('an order by pointer, with its odds, is kept through a reload and downloads', async () => {
  const page = await visitInFirefox(pageOf(start(spanSetup).save()));
  await button(page, 'Take command').click();
  await shows(page.locator('.odds[aria-busy=false]'), 'to hit');
  expect(await faultsIn(page)).toEqual([]);
  await page.locator('.commit .primary').dblclick();
  await page.waitForFunction(() => location.hash.includes('branch=1'));
  await page.reload();
  await shows(page.locator('.narration'), 'wren fires');
  expect((await download(page)).match(/"order":"fire","data"/g)).toHaveLength(1);
  expect(enfilade('verify branch.jsonl').code).toBe(0);
});

test('a Round by the keyboard alone, against a captain in a worker', async () => {
  const [, tern, skua] = spanSetup.ships;
  const ships = [tern, skua].map((ship) => ({ ...ship, hull: 5000 }));
  const page = await visitInFirefox(pageOf(start({ ...spanSetup, ships }).save()));
  await key(page, 'Play a game');
  await key(page, 'Start the game');
  await key(page, 'Fire 1 weapon');
  await shows(page.locator('.narration'), 'tern fires');
  await key(page, 'Ready');
  await shows(page.locator('.narration'), 'skua fires');
  await shows(page.locator('.turn'), 'Round 2');
  expect(await faultsIn(page)).toEqual([]);
});

// Playwright cannot tap in Firefox, so touch is tested in Chromium alone.
test('at the size of a phone, a volley is entered, and its losses are listed', async () => {
  const page = await visitInFirefox(pageOf(start(hexSetup).save()), {
    viewport: { width: 390, height: 844 },
  });
  await button(page, 'Play a game').click();
  await button(page, 'Just track damage').click();
  await page.locator('.ship', { hasText: 'raven' }).click();
  await page.getByLabel('Amount').pressSequentially('5');
  await page.getByLabel('Shield').pressSequentially('1');
  await button(page, 'Deal the damage').click();
  await shows(page.locator('.cross-off'), /^Volley 1: cross off 5 on ravenShield 1 5$/);
  expect(await faultsIn(page)).toEqual([]);
});

test("a plugin's page verifies, and gives its order", async () => {
  const ships = spanSetup.ships.map((ship) => ({ ...ship, decoys: 1 }));
  const rules = [...spanSetup.rules, 'decoys'];
  const scenario = write('decoys.json', { ...spanSetup, rules, ships, orders: ['end-round'] });
  const plugin = join(ROOT, 'examples/homebrew/decoys.ts');
  expect(enfilade(['run', scenario, '--plugin', plugin, '--view', 'decoys.html']).err).toBe('');
  const page = await visitInFirefox(`file://${pathOf('decoys.html')}`);
  await verdictIs(page, 'Verified');
  await button(page, 'Take command').click();
  await button(page, 'Launch decoy').click();
  await button(page, 'Give the order').click();
  await shows(page.locator('.narration'), 'wren launches a decoy');
  expect(await faultsIn(page)).toEqual([]);
});
