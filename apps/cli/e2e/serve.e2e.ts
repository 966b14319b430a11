import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect as dial } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { DUEL, eventually, get, order, scratch, seatAt, serve, verified } from './serve.fixture.ts';
import { ended, enfilade, MAIN, ROOT, start } from './spawn.fixture.ts';

let dir;
beforeEach(() => (dir = mkdtempSync(join(scratch, 'served-'))));

/** `fetch` will not send a Host of our choosing. */
async function statusOf(url, headers) {
  const [response] = await once(request(url, { headers, agent: false }).end(), 'response');
  return response.resume().statusCode;
}

test('it hosts a setup on the loopback address, in a log that the other commands read', async () => {
  const battle = await serve(`${DUEL} --dir ${dir}`);
  const { url, api, id, sides, referee } = battle;
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect([api, Object.keys(sides)]).toEqual([`${url}/battles/${id}`, ['blue', 'red']]);
  const shot = { order: 'fire', data: { ship: 'wren', target: 'skua', weapons: 'all' }, key: 'k' };
  const reply = await order({ api, ...sides.blue }, shot);
  expect(reply.command.n).toBe(1);

  await get({ api, ...referee }, 'events');
  expect([await battle.stop('SIGINT'), battle.err()]).toEqual([0, '']);
  const log = join(dir, `${id}.jsonl`);
  expect((await enfilade(`verify ${log}`)).code).toBe(0);

  const again = await serve(`--dir ${dir}`);
  expect(again.api).toBeUndefined();
  expect(await order(seatAt(again, battle, sides.blue), shot)).toEqual(reply);

  const onward = await serve(`${log} --dir ${dir}`);
  const entries = await verified({ api: onward.api, ...onward.referee });
  expect(entries.map(({ kind }) => kind)).toEqual(['command', 'amendment']);
});

test('it prints a link for each seat, to a page that can reach only its own origin', async () => {
  const child = start(`serve ${DUEL} --dir ${dir} --port 0`);
  try {
    const out = String(await once(child.stdout, 'data'));
    const links = [...out.matchAll(/^ {2}(.+): (http\S+#\w+)$/gm)];
    expect(links.map(([, seat]) => seat)).toEqual(['blue', 'red', 'the referee', 'spectators']);
    const page = await fetch(links[0][2]);
    expect(page.headers.get('Referrer-Policy')).toBe('no-referrer');
    expect(await page.text()).toContain("default-src 'none'; connect-src 'self';");
  } finally {
    child.kill();
    await once(child, 'close');
  }
});

test('--url sets the links, the Host and the Origin', async () => {
  const local = await serve(`--dir ${dir}`);
  await local.stop();
  const port = new URL(local.url).port;
  const battle = await serve(`${DUEL} --dir ${dir} --port ${port} --url https://club.example/`);
  expect(battle.referee.link).toBe(
    `https://club.example/play/${battle.id}#${battle.referee.token}`,
  );
  const ask = (headers) =>
    statusOf(`${local.url}/battles/${battle.id}/log`, {
      Authorization: `Bearer ${battle.referee.token}`,
      ...headers,
    });
  expect([
    await ask({ Host: 'club.example', Origin: 'https://club.example' }),
    await ask({ Host: 'rival.example' }),
    await ask({ Host: 'club.example', Origin: 'https://rival.example' }),
  ]).toEqual([200, 403, 403]);
});

test('--relink ends the old links, at a server that is running too', async () => {
  const battle = await serve(`${DUEL} --dir ${dir}`);
  const stream = await get(seatAt(battle, battle, battle.sides.red), 'events');
  const anew = await serve(`--relink ${battle.id} --dir ${dir}`);
  expect(await stream.text()).not.toContain('data:');
  const asked = [battle, anew].map(({ sides }) => get(seatAt(battle, battle, sides.red), 'log'));
  expect((await Promise.all(asked)).map(({ status }) => status)).toEqual([401, 200]);
});

test('a call that cannot be served says why, and starts no battle', async () => {
  const { port } = new URL((await serve(`--dir ${dir}`)).url);
  for (const [call, told] of [
    [`${DUEL} --port ${port}`, `Port ${port} is in use.`],
    ['--port 65536', 'from 0 to 65535'],
    ['--url club.example', 'such as https://'],
    ['--port 0 --relink ../other', 'No battle "../other" is kept here.'],
    [`${DUEL} --port 0 --auto rde`, '--auto: This battle has no side "rde"'],
    [`${DUEL} --port 0 --auto red --captain red=nelson`, 'nelson'],
  ]) {
    const { code, err } = await enfilade(`serve --dir ${dir} ${call}`);
    expect([code, err]).toEqual([2, expect.stringContaining(told)]);
  }
  expect(readdirSync(dir)).toEqual(['.address.json']);
});

test('a body past the limit is refused, whether or not it states its length', async () => {
  const { api, referee } = await serve(`${DUEL} --dir ${dir}`);
  const post = async (note, headers) => {
    const body = JSON.stringify({ order: 'end-round', note });
    const sending = request(`${api}/orders`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${referee.token}`, ...headers },
    });
    const [response] = await once(sending.end(body), 'response');
    return response.resume().statusCode;
  };
  const [chunked, long] = [{ 'Transfer-Encoding': 'chunked' }, 'n'.repeat(300_000)];
  expect([await post('n', chunked), await post(long, chunked), await post(long)]).toEqual([
    200, 413, 413,
  ]);
});

test('connection 2,001 is told of the limit, and a listener that has gone frees its place', async () => {
  const battle = await serve(`${DUEL} --dir ${dir}`);
  const { api, referee } = battle;
  const headers = { Authorization: `Bearer ${referee.token}` };
  const sockets = [];
  try {
    for (let n = 0; n < 2000; n++) {
      sockets.push(dial(new URL(api).port, '127.0.0.1'));
      await once(sockets[n], 'connect');
    }
    expect(await statusOf(`${api}/log`, headers)).toBe(503);
  } finally {
    for (const socket of sockets) socket.destroy();
  }
  await eventually(async () => (await statusOf(`${api}/log`, headers)) === 200);

  for (let n = 0; n < 30; n++) {
    const [response] = await once(request(`${api}/events`, { headers }).end(), 'response');
    expect(response.destroy().statusCode).toBe(200);
  }
  expect(battle.err()).toBe('');
});

test('the host and the client bundle for a browser, without the database driver', () => {
  const { metafile } = buildSync({
    entryPoints: ['host', 'client'].map((name) => join(ROOT, `dist/packages/${name}/src/index.js`)),
    ...{ bundle: true, platform: 'browser', format: 'esm' },
    ...{ outdir: scratch, write: false, metafile: true },
  });
  const inputs = Object.keys(metafile.inputs).join('\n');
  expect(inputs).toMatch(/node_modules\/hono\//);
  expect(inputs).not.toMatch(/node_modules\/pg\b/);
});

describe("a page's plugins", () => {
  const pluginWith = (code) => {
    const file = join(dir, 'signal.js');
    writeFileSync(
      file,
      `import { defineCaptain } from 'enfilade/captains';
      export const terse = defineCaptain({ id: 'terse', order: () => ({ order: 'ready', reason: ${code} }) });`,
    );
    return file;
  };

  test('they are carried when node is not on the PATH', async () => {
    const call = ['serve', DUEL, '--json', '--port', '0', '--dir', dir];
    const child = spawn(process.execPath, [MAIN, ...call, '--plugin', pluginWith('"by lamp"')], {
      env: { PATH: dir },
      timeout: 60_000,
    });
    try {
      const { referee } = JSON.parse(String(await once(child.stdout, 'data')));
      expect(await (await fetch(referee.link)).text()).toContain('"by lamp"');
    } finally {
      child.kill();
      await once(child, 'close');
    }
  });

  test('one that needs Node is named as the server starts', async () => {
    const server = await serve(`--dir ${dir} --plugin ${pluginWith('process.title')}`);
    await server.stop();
    expect(server.err()).toContain('The page is served without plugins.');
  });
});

describe('captains', () => {
  const plugin = join(scratch, 'captains.js');
  writeFileSync(
    plugin,
    `import { defineCaptain } from 'enfilade/captains';
    export const meek = defineCaptain({ id: 'meek', order: () => ({ order: 'ready', reason: 'after you' }) });`,
  );

  test('the tactician takes a seat, in a battle that can end', async () => {
    const { api, sides, referee } = await serve(`${DUEL} --dir ${dir} --auto red`);
    await order({ api, ...sides.blue }, { order: 'ready' });
    const text = async () => (await get({ api, ...referee }, 'log')).text();
    // The dice are secret, and that shot may end the battle: nothing after it is certain.
    await eventually(async () => (await text()).includes('"order":"fire"'));
    const { rules } = JSON.parse((await text()).split('\n')[0]);
    expect(rules.find(({ id }) => id === 'victory').options.turns).toBe(30);
    expect(await verified({ api, ...referee })).toContainEqual(
      expect.objectContaining({ order: 'fire', side: 'red' }),
    );
  });

  test("a plugin's captain goes on after a restart, and is named while it is missing", async () => {
    const battle = await serve(
      `${DUEL} --dir ${dir} --auto red --captain red=meek --plugin ${plugin}`,
    );
    const moves = async (server) => {
      const log = await (await get(seatAt(server, battle, battle.referee), 'log')).text();
      return log.split('"note":"after you"').length - 1;
    };
    await eventually(async () => (await moves(battle)) === 1);
    await battle.stop('SIGKILL');

    const without = await serve(`--dir ${dir}`);
    await order(seatAt(without, battle, battle.sides.blue), { order: 'ready' });
    await eventually(() => without.err().includes('"meek" of side red is not at hand'));
    expect(await without.stop()).toBe(0);

    const again = await serve(`--dir ${dir} --plugin ${plugin}`);
    expect(await (await fetch(`${again.url}/play/${battle.id}`)).text()).toContain('"after you"');
    await eventually(async () => (await moves(again)) === 2);
  });

  test('one that stalls is timed out, and others are still asked', async () => {
    const built = (path) => pathToFileURL(join(ROOT, `dist/packages/${path}.js`));
    const [kit, script] = ['kit.mjs', 'stall.mjs'].map((name) => join(scratch, name));
    writeFileSync(kit, `export default { captains: [{ id: 'stall', order() { for (;;); } }] };`);
    writeFileSync(
      script,
      `import { readFileSync } from 'node:fs';
      import { captainWorkers } from '${built('host/src/node')}';
      const workers = captainWorkers({ kit: { module: '${pathToFileURL(kit)}' }, timeout: 5000 });
      const task = { side: 'blue', view: readFileSync(0, 'utf8'), seed: 'reef', mayWait: false };
      await Promise.all(['stall', 'random'].map((captain) =>
        workers.ask({ ...task, captain }).then(({ order }) => typeof order, ({ message }) => message).then(console.log)));
      await workers.end();`,
    );
    const { api, sides } = await serve(`${DUEL} --dir ${dir}`);
    const child = spawn(process.execPath, [script], { timeout: 30_000 });
    child.stdin.end(await (await get({ api, ...sides.blue }, 'log')).text());
    expect(await ended(child)).toEqual({
      code: 0,
      out: 'string\ntook more than 5 seconds over one decision.\n',
      err: '',
    });
  });
});
