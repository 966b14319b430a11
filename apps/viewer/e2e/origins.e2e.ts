import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { createBattle } from 'enfilade/engine';
import { createHost, memoryBattles } from 'enfilade/host';
import { builtInRules as rules } from 'enfilade/scenario';
import { buildSync } from 'esbuild';
import { launchChromium } from '../scripts/browsers.ts';

jest.setTimeout(120_000);

const [{ text: script }] = buildSync({
  stdin: {
    contents: `export { connect } from 'enfilade/client';
      export { builtInRules as rules } from 'enfilade/scenario';`,
    resolveDir: join(__dirname, '../../..'),
  },
  ...{ bundle: true, globalName: 'app', write: false },
}).outputFiles;

const servers = [];
async function listening(listener?) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  servers.push(server);
  await once(server, 'listening');
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}
const site = async () => (await listening((_, response) => response.end('An app'))).url;

let browser, host, links, allowed;
beforeAll(async () => {
  allowed = await site();
  const { server, url } = await listening();
  host = createHost({ store: memoryBattles(), rules, url, aliases: [allowed] });
  server.on('request', getRequestListener(host.fetch, { overrideGlobalObjects: false }));
  const cutter = { hull: 10, initiative: 1, gunnery: 1 };
  const ships = ['red', 'blue'].map((side, x) => ({ ...cutter, id: side, side, at: [x, 0] }));
  const span = rules.filter(({ id }) => id === 'span');
  links = await host.start(createBattle({ rules: span, ships }).log);
  browser = await launchChromium();
});
afterAll(async () => {
  await browser?.close();
  host?.stop();
  for (const server of servers) server.close().closeAllConnections();
});

async function pageAt(url) {
  const page = await browser.newPage();
  await page.goto(url);
  await page.addScriptTag({ content: script });
  return page;
}

const seat = (link) => `app.connect(${JSON.stringify(link)}, { rules: app.rules })`;
const codeOf = (work) => `${work}.then(() => 'done', ({ name, code }) => [name, code ?? 'none'])`;

test('a page of an allowed origin sends orders, follows the stream and reads refusals', async () => {
  const page = await pageAt(allowed);
  await page.evaluate(`(async () => {
    window.referee = await ${seat(links.referee.link)};
    window.blue = await ${seat(links.sides.blue.link)};
  })()`);
  const sent = `referee.send('end-round', {}).then(({ status }) => [status, referee.log.length])`;
  expect(await page.evaluate(sent)).toEqual(['done', 1]);
  await page.waitForFunction(`blue.log.length === 1 && blue.connection.status === 'live'`);
  expect(await page.evaluate(codeOf('blue.undo()'))).toEqual(['HostError', 403]);
  const miscopied = seat(`${links.sides.blue.link}0`);
  expect(await page.evaluate(codeOf(miscopied))).toEqual(['HostError', 401]);

  const headers = { Authorization: `Bearer ${links.referee.token}` };
  const lines = `fetch('${links.api}/log', ${JSON.stringify({ headers })})
    .then(({ headers }) => headers.get('Enfilade-Lines'))`;
  expect(await page.evaluate(lines)).toBe('2');
});

test('a page of any other origin gets nothing, even with a good link', async () => {
  const page = await pageAt(await site());
  expect(await page.evaluate(codeOf(seat(links.referee.link)))).toEqual(['HostError', 'none']);
});
