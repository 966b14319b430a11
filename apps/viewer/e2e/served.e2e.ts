import { join } from 'node:path';
import { get, order, seatAt, serve, verified } from '../../cli/e2e/serve.fixture.ts';
import { hexSetup, spanSetup } from '../src/battles.fixture.ts';
import {
  button,
  download,
  enfilade,
  faultsIn,
  pathOf,
  press,
  region,
  ROOT,
  shows,
  visit,
  visitInFirefox,
  write,
} from './page.fixture.ts';

jest.setTimeout(240_000);

const KEPT = `--dir ${pathOf('served')}`;
const stands = (page, word) => shows(page.locator('.connection'), word);
const says = (page, words) => shows(page.locator('.whose'), words);
const tells = (page, words) => shows(page.locator('.narration'), words);
const textOf = (page) => page.locator('.app').textContent();
const restart = ({ url }, more = '') => serve(`${KEPT} --port ${new URL(url).port} ${more}`.trim());

/** How many times the referee's log has an order. */
async function timesGiven(server, name) {
  const entries = await verified(seatAt(server, server, server.referee));
  return entries.filter(({ kind, order }) => kind === 'command' && order === name).length;
}

// The server's dice are secret. At range 1, no throw of 16 phasers spares raven or its own two.
const phasers = (ids) => ids.map((id) => ({ id, type: 'phaser-1', arcs: ['FA'] }));
const [oriole, raven] = hexSetup.ships;
const DUEL = {
  title: 'Bow to bow',
  rules: ['impulse', 'victory'],
  ask: ['box'],
  ships: [
    {
      ...oriole,
      at: '0506',
      shields: [30, 6, 6, 6, 6, 6],
      weapons: phasers([...'abcdefghijklmnop']),
    },
    {
      ...raven,
      shields: [0, 0, 0, 0, 0, 0],
      systems: { 'excess-damage': 50 },
      weapons: phasers(['port', 'starboard']),
    },
  ],
};

test("Chromium and Firefox play a whole battle, with sealed fire, a cut and a defender's choice", async () => {
  const server = await serve(`${write('duel.json', DUEL)} ${KEPT}`);
  const { sides, referee } = server;
  const [blue, red] = [await visit(sides.blue.link), await visitInFirefox(sides.red.link)];
  const sent = [];
  blue.on('request', (request) =>
    sent.push(request.url().split('#')[0], request.headers().referer),
  );
  await blue.reload();
  await Promise.all([stands(blue, 'Live'), stands(red, 'Live'), says(red, 'Your move, red')]);
  await shows(blue.locator('.odds'), '100% to hit');
  expect([await faultsIn(blue), await faultsIn(red)]).toEqual([[], []]);

  await button(blue, 'Fire 16 weapons').click();
  await tells(blue, 'oriole fires');

  // blue stays cut off after the server is back, and misses red's move.
  await blue.route('**/events', (route) => route.abort());
  await server.stop('SIGKILL');
  await Promise.all([stands(blue, 'Cut off'), stands(red, 'Cut off')]);
  await button(red, 'Fire 2 weapons').click();
  await shows(red.getByRole('alert'), 'your order goes then');
  await button(red, 'Fire 2 weapons').click();
  expect(await faultsIn(red)).toEqual([]);
  await restart(server);
  await Promise.all([tells(red, 'raven fires'), stands(red, 'Live')]);
  await button(red, 'Ready').click();
  await says(red, 'Waiting for blue');
  expect(await textOf(red)).not.toContain('oriole fires');
  expect(await textOf(blue)).not.toContain('red is ready');
  await blue.unroute('**/events');
  await Promise.all([tells(blue, 'red is ready'), stands(blue, 'Live')]);
  expect(await textOf(blue)).not.toContain('raven fires');
  expect(await download(blue)).not.toMatch(/"seed"|"ship":"raven"/);

  await button(blue, 'Ready').click();
  await Promise.all([says(blue, 'Waiting for red'), says(red, 'Your choice, red')]);
  await red.reload();
  await says(red, 'Your choice, red');
  expect([await faultsIn(blue), await faultsIn(red)]).toEqual([[], []]);
  await red
    .locator('.prompt .sheet')
    .getByRole('button', { name: /starboard/ })
    .click();
  await Promise.all([says(blue, 'blue wins'), says(red, 'blue wins')]);
  await red
    .locator('.narration')
    .getByRole('button', { name: /destroyed/ })
    .first()
    .click();
  await region(red, 'Why').waitFor();

  const umpire = await visit(referee.link);
  umpire.once('dialog', (dialog) => dialog.accept());
  await press(umpire, 'Close the battle');
  const whole = await (await get(seatAt(server, server, referee), 'log')).text();
  for (const page of [blue, red]) {
    await shows(page.locator('.verdict'), 'Verified');
    expect(await page.getByRole('alert').count()).toBe(0);
    expect(await download(page)).toBe(whole);
    expect(await faultsIn(page)).toEqual([]);
  }
  expect(enfilade('verify branch.jsonl').code).toBe(0);
  expect(whole).toMatch(/"value":"starboard"/);
  expect(await timesGiven(server, 'fire')).toBe(2);

  expect([blue.url(), red.url()]).toEqual([sides.blue.link, sides.red.link]);
  expect(sent).toContain(`${server.api}/orders`);
  const shown = [...sent, whole, await blue.content(), await red.content()].join();
  for (const { token } of [sides.blue, sides.red, referee]) expect(shown).not.toContain(token);
});

test("a plugin's order whose reply is lost counts once, and a captain's link only watches", async () => {
  const [wren, , skua] = spanSetup.ships;
  const ships = [{ ...wren, hull: 5000, decoys: 2, weapons: [wren.weapons[1]] }, skua];
  const file = write('decoys.json', { rules: ['span', 'decoys'], ships });
  const plugin = join(ROOT, 'examples/homebrew/decoys.ts');
  const server = await serve(`${file} ${KEPT} --plugin ${plugin} --auto red`);
  const page = await visit(server.sides.blue.link, {
    viewport: { width: 390, height: 844 },
    colorScheme: 'dark',
  });
  const loseReply = (route) => route.fetch().then(() => route.abort());
  await page.route('**/orders', loseReply, { times: 1 });
  await button(page, 'Launch decoy').click();
  await Promise.all([page.waitForResponse('**/orders'), button(page, 'Give the order').dblclick()]);
  await Promise.all([tells(page, 'wren launches a decoy'), stands(page, 'Live')]);
  const log = await (await get(seatAt(server, server, server.referee), 'log')).text();
  expect(log.match(/"order":"launch-decoy"/g)).toHaveLength(1);

  await page.goto(server.sides.red.link);
  await shows(page.locator('.command'), 'The captain "tactician" plays red');
  await order(seatAt(server, server, server.sides.blue), { order: 'ready' });
  await tells(page, 'skua fires');
  expect(await page.locator('.command').getByRole('button').count()).toBe(0);
  expect(await faultsIn(page)).toEqual([]);
});

test('the referee cancels and undoes, and a link that has been ended says so', async () => {
  const server = await serve(`${write('duel.json', DUEL)} ${KEPT}`);
  const page = await visit(server.referee.link);
  await button(page, 'Fire 16 weapons').click();
  await stands(page, 'Live');
  await page.locator('.button.end').click();
  await says(page, 'red must choose');
  await press(page, 'Cancel the order');
  await says(page, 'You are the referee');
  await stands(page, 'Live');
  await button(page, 'Undo').click();
  await button(page, 'Fire 16 weapons').waitFor();
  const entries = await verified(seatAt(server, server, server.referee));
  expect(entries.slice(-3).map(({ kind }) => kind)).toEqual(['cancel', 'undo', 'amendment']);

  await server.stop();
  const { referee } = await restart(server, `--relink ${server.id}`);
  await stands(page, 'Ended');
  await shows(page.getByRole('alert'), 'This link has been ended');
  expect(await page.locator('.command').getByRole('button').count()).toBe(0);
  await page.reload();
  await shows(page.getByRole('alert'), 'This link has been ended');
  expect(await faultsIn(page)).toEqual([]);
  await page.goto(referee.link.split('#')[0]);
  await shows(page.getByRole('alert'), 'Copy all of it');
  await page.goto(referee.link);
  await stands(page, 'Live');
});

test('a press behind an order is answered, a reply spares the next draft, and a late order is kept', async () => {
  const server = await serve(`${write('duel.json', DUEL)} ${KEPT}`);
  const page = await visit(server.sides.blue.link);
  const held = [];
  await page.route('**/orders', (route) => held.push(route));
  const sends = (name) =>
    Promise.all([page.waitForRequest('**/orders'), button(page, name).click()]);
  const reason = page.locator('.commit .reason');

  await sends('Fire 16 weapons');
  await button(page, 'Fire 16 weapons').click();
  await shows(reason, 'still on its way');
  await order(seatAt(server, server, server.referee), { order: 'advance' });
  await held.shift().continue();
  await shows(reason, 'the clock has moved');
  await shows(page.locator('.unsent'), 'Not given yet: 1');
  expect(await timesGiven(server, 'fire')).toBe(0);

  const weapons = page.locator('.order-form').getByRole('checkbox', { checked: true });
  for (const left of [15, 14]) {
    await weapons.first().click();
    if (left === 15) await sends('Fire 15 weapons');
  }
  await button(page, 'Fire 14 weapons').click();
  await shows(reason, 'was not sent');
  await held.shift().continue();
  await Promise.all([tells(page, 'oriole fires'), stands(page, 'Live')]);
  await shows(reason, 'was not sent');
  const kept = await page.evaluate(() => Object.values(sessionStorage).join());
  expect(JSON.parse(kept).forms.map(({ data }) => data.weapons.length)).toEqual([14]);
  expect([held.length, await timesGiven(server, 'fire')]).toEqual([0, 1]);
});
