import { get, order, seatAt, serve, verified } from '../../cli/e2e/serve.fixture.ts';
import { hexSetup, spanSetup } from '../src/battles.fixture.ts';
import {
  button,
  download,
  drop,
  faultsIn,
  pageOf,
  pathOf,
  press,
  shows,
  visit,
  visitInFirefox,
  write,
} from './page.fixture.ts';

jest.setTimeout(240_000);

const KEPT = `--dir ${pathOf('served')}`;
const says = (page, words) => shows(page.locator('.whose'), words);
const shipsOf = (page) => page.getByLabel('Ship', { exact: true });

const [, cutter, skua] = spanSetup.ships;
const tern = { ...cutter, gunnery: 36, weapons: [{ ...cutter.weapons[0], maxDamage: 15 }] };
const CREW = {
  title: 'Three cutters',
  rules: ['span', 'time-on-target'],
  ships: [
    { ...tern, id: 'wren', player: 'port', at: [0, 0], initiative: 9 },
    { ...tern, player: 'centre' },
    { ...tern, id: 'auk', player: 'starboard', at: [2, 0], initiative: 4 },
    skua,
  ],
};

test('three players fire a salvo of lent ships, and the referee abandons the battle', async () => {
  const server = await serve(`${write('crew.json', CREW)} ${KEPT}`);
  const { players } = server;
  const [port, centre, starboard, referee, spectator] = await Promise.all([
    visitInFirefox(players.port.link),
    ...[players.centre, players.starboard, server.referee, server.spectator].map(({ link }) =>
      visit(link),
    ),
  ]);
  await says(port, 'Your move, port');
  for (const page of [centre, starboard, spectator]) await says(page, 'Waiting for port');
  await shows(referee.locator('.turn'), 'waiting for port · then centre, starboard and red');
  expect(await Promise.all([port, referee, spectator].map((page) => page.title()))).toEqual([
    'Your move · port · Three cutters',
    'Waiting for port · Referee · Three cutters',
    'Waiting for port · Spectator · Three cutters',
  ]);
  expect(await shipsOf(starboard).locator('option').allTextContents()).toEqual(['auk (starboard)']);
  expect(await spectator.locator('.command').getByRole('button').count()).toBe(0);

  await press(port, 'Lend to centre');
  await shows(centre.locator('.crew'), 'wren (lent to centre)');
  await press(port, 'End the loan to centre');
  await shows(port.locator('.narration'), 'wren is no longer lent');
  await press(port, 'Lend to starboard');
  await shows(port.locator('.crew'), 'wren (lent to starboard)');
  await button(port, 'Ready').click();
  await says(centre, 'Your move, centre');
  await press(centre, 'Lend to starboard');
  await shows(starboard.locator('.crew'), 'tern (lent to starboard)');
  expect(await spectator.locator('.app').textContent()).not.toContain('lent');

  for (const ship of ['wren', 'tern', 'auk']) {
    await shipsOf(starboard).selectOption(ship);
    await shows(starboard.locator('.loan'), ship === 'auk' ? 'Lend to' : 'has lent it to you');
    expect(await button(starboard, 'Helm').count()).toBe(ship === 'auk' ? 1 : 0);
    await press(starboard, 'Add to salvo');
  }
  for (const page of [port, starboard, spectator]) expect(await faultsIn(page)).toEqual([]);
  await press(starboard, 'Fire the salvo');

  await shows(spectator.locator('.narration'), /salvo/i);

  await press(port, 'Not ready');
  await button(port, 'Ready').waitFor();
  const entries = await verified(seatAt(server, server, server.referee));
  const given = entries.filter(({ kind }) => kind === 'command');
  expect(given.map(({ player, order }) => `${player} ${order}`)).toEqual([
    ...['port lend', 'port lend', 'port lend', 'port ready'],
    ...['centre lend', 'starboard salvo', 'port unready'],
  ]);

  // Only a 24 misses, and a hit does 15. Armor of 10 comes off once if all hit, or else off each.
  const hits = given[5].rolls.filter(({ total }) => total < 24).length;
  const hull = hits === 3 ? 5 : 40 - hits * 5;
  await spectator.locator('.roster').getByRole('button', { name: 'skua' }).click();
  await shows(spectator.locator('.gauges'), new RegExp(`\\D${hull}/40`));

  const asked = [];
  referee.once('dialog', (dialog) => asked.push(dialog.message()) && dialog.accept());
  await press(referee, 'Close the battle');
  for (const page of [port, spectator]) {
    await shows(page.locator('.verdict'), 'Verified');
    await says(page, 'The battle is abandoned');
    expect(await page.getByRole('alert').count()).toBe(0);
  }
  expect(asked).toEqual([expect.stringContaining('as abandoned?')]);
  const whole = await (await get(seatAt(server, server, server.referee), 'log')).text();
  expect(await download(spectator)).toBe(whole);
});

test("a friend's choice is shown as waiting, and a deadline's ready cannot be taken back", async () => {
  const [oriole, raven] = hexSetup.ships;
  const phasers = (ids) => ids.map((id) => ({ id, type: 'phaser-1', arcs: ['FA'] }));
  // At range 1, no throw of 16 phasers spares both of raven's own.
  const ships = [
    { ...oriole, at: '0506', weapons: phasers([...'abcdefghijklmnop']) },
    {
      ...raven,
      player: 'van',
      shields: [0, 0, 0, 0, 0, 0],
      weapons: phasers(['x', 'y']),
      systems: { 'excess-damage': 50 },
    },
    { ...raven, id: 'rook', player: 'rear', at: '0501' },
  ];
  const file = write('choice.json', { rules: ['impulse'], ask: ['box'], ships });
  const server = await serve(`${file} ${KEPT} --deadline 2d`);
  const send = (link, body) => order(seatAt(server, server, link), body);
  const rear = await visit(server.players.rear.link);
  await shows(rear.getByRole('timer'), /1 d 23:5\d:\d\d left$/);
  await send(server.referee, { order: 'ready', data: { player: 'rear', late: true } });
  await shows(rear.locator('footer.orders'), 'A deadline gave that');
  expect(await button(rear, 'Not ready').getAttribute('aria-disabled')).toBe('true');
  await shows(rear.getByRole('timer'), 'paused');

  const data = { ship: 'oriole', target: 'raven', weapons: 'all' };
  await send(server.sides.blue, { order: 'fire', data });
  await send(server.referee, { order: 'advance' });
  await shows(rear.locator('.command'), 'The battle waits for an answer from van.');
  await says(rear, 'Waiting for van');
  expect(await rear.locator('.command').getByRole('button').count()).toBe(0);
  await says(await visit(server.players.van.link), 'Your choice, van');
});

test("at one screen a captain takes one player's seat, and friends need no cover", async () => {
  const page = await visit(pageOf());
  const ships = CREW.ships.map((ship) => ({ ...ship, hull: 5000 }));
  await drop(page, { 'crew.json': JSON.stringify({ rules: CREW.rules, ships }) });
  await press(page, 'Play a game');
  await page.getByRole('dialog').getByLabel('centre').selectOption('tactician');
  await press(page, 'Start the game');
  await says(page, 'Your move, port');
  await button(page, 'Ready').click();
  await says(page, 'Your move, starboard');
  await shows(page.locator('.narration'), 'tern fires');
  await button(page, 'Ready').click();
  await shows(page.locator('.turn'), 'Round 2');
  expect(await download(page)).toMatch(/"order":"fire","data":\{"ship":"tern".*"player":"centre"/);
});

test('a hex turn between two links stops for what matters, and the next opens on the allocation', async () => {
  const ships = hexSetup.ships.map((ship, at) => ({
    ...ship,
    at: at ? '5030' : '5060',
    systems: { ...ship.systems, 'left-warp': 20 },
  }));
  const file = write('hexes.json', { rules: ['impulse', 'energy'], ships });
  const { sides } = await serve(`${file} ${KEPT}`);
  const pages = await Promise.all([visit(sides.blue.link), visit(sides.red.link)]);
  const [blue] = pages;
  for (const page of pages) {
    await page.getByLabel('Speed', { exact: true }).fill('10');
    await press(page, 'Give the order');
    await shows(page.locator('.kinds [aria-pressed=true]'), 'Fire');
    await shows(page.locator('footer.orders'), /Ready stands until .* or the turn ends/);
  }
  await blue.getByText('Other limits').click();
  await blue.getByLabel('Impulses', { exact: true }).fill('8');
  await shows(blue.locator('footer.orders'), 'or 8 impulses pass');
  await press(blue, 'Go back to the usual limits');
  const stops = [];
  while (!stops.at(-1)?.includes('Turn 2') && stops.length < 32) {
    const before = await blue.locator('.turn .hint').textContent();
    for (const page of pages) await button(page, 'Ready').click();
    await blue
      .locator('.turn .hint')
      .filter({ hasNotText: new RegExp(`${before.split(' · ')[0]}\\b`) })
      .waitFor();
    await says(blue, 'Your move');
    await shows(blue.locator('.stopped'), /./);
    stops.push(await blue.locator('.turn').textContent());
  }
  expect(stops.length).toBeLessThanOrEqual(6);
  expect(stops.join()).toContain('raven is within 15 hexes of oriole.');
  expect(stops.at(-1)).toContain('A new turn has begun.');
  await shows(blue.locator('.kinds [aria-pressed=true]'), 'Allocate');
  expect(await faultsIn(blue)).toEqual([]);
});
