import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import { createBattle } from 'enfilade/engine';
import { createHost, HOST_LIMITS, memoryBattles } from 'enfilade/host';
import { span } from 'enfilade/rulesets/span';
import { answerWith, listen } from './listening.ts';

const MB = 1024 * 1024;
const TIMEOUT = { timeout: 20_000 };

let server, url, host, agent;
beforeEach(async () => {
  ({
    server,
    addresses: [url],
  } = await listen('127.0.0.1', 0));
  agent = new Agent({ keepAlive: true, maxSockets: 1, ...TIMEOUT });
});
afterEach(async () => {
  host?.stop();
  agent.destroy();
  server.closeAllConnections();
  await new Promise((resolve) => server.close(resolve));
  jest.useRealTimers();
});

/** Hosts a battle, and gives the function that begins one of the referee's requests. */
async function served(store = memoryBattles()) {
  host = createHost({ store, rules: [span], url });
  answerWith(server, getRequestListener(host.fetch, { overrideGlobalObjects: false }));
  const { api, referee } = await host.start(createBattle({ rules: [span], ships: SHIPS }).log);
  return (path, { headers = {}, ...options } = {}) =>
    request(`${api}/${path}`, {
      headers: { Authorization: `Bearer ${referee.token}`, ...headers },
      ...options,
    }).on('error', () => undefined);
}
const SHIPS = ['red', 'blue'].map((side, x) => ({
  id: `${side}-1`,
  side,
  hull: 10,
  initiative: 1,
  gunnery: 1,
  at: [x, 0],
}));

const replyTo = async (sent) => (await once(sent, 'response'))[0].resume();

test('clients that leave while /events waits for the store give their slots back', async () => {
  const store = memoryBattles();
  let [held, asked] = [undefined, undefined];
  const record = async (id) => {
    asked?.();
    await held;
    return store.record(id);
  };
  const ask = await served({ ...store, record });
  let release;
  held = new Promise((resolve) => (release = resolve));
  for (let n = 0; n < HOST_LIMITS.streams; n++) {
    const [connected, waiting] = [once(server, 'connection'), new Promise((go) => (asked = go))];
    const sent = ask('events', { agent: false }).end();
    const [[socket]] = await Promise.all([connected, waiting]);
    sent.destroy();
    await new Promise((resolve) => socket.on('close', resolve));
  }
  release();
  const codes = [];
  for (let n = 0; n <= HOST_LIMITS.streams; n++) {
    codes.push((await replyTo(ask('events', { agent: false }).end())).statusCode);
  }
  expect(codes).toEqual([...Array(HOST_LIMITS.streams).fill(200), 429]);
});

describe('a body that is turned away', () => {
  test.each([
    ['too large', 'orders', {}, 413],
    ['too large, in chunks', 'orders', { 'Transfer-Encoding': 'chunked' }, 413],
    ['with a bad token', 'orders', { Authorization: 'Bearer none' }, 401],
    ['from a foreign page', 'orders', { Origin: 'http://127.0.0.1:1' }, 403],
    ['to no address', 'nothing', {}, 404],
  ])('%s leaves its connection fit for the next request', async (_, path, headers, code) => {
    const ask = await served();
    const first = ask(path, { method: 'POST', headers, agent }).end('x'.repeat(2 * MB));
    expect((await replyTo(first)).statusCode).toBe(code);
    const next = ask('log', { agent }).end();
    expect((await replyTo(next)).statusCode).toBe(200);
    expect(next.socket).toBe(first.socket);
  });

  test('and never comes is answered, with word that the connection closes', async () => {
    const ask = await served();
    const first = ask('orders', { method: 'POST', headers: { 'Content-Length': MB }, agent });
    first.write('{');
    const { statusCode, headers } = await replyTo(first);
    expect([statusCode, headers.connection]).toEqual([413, 'close']);
    expect((await replyTo(ask('log', { agent }).end())).statusCode).toBe(200);
  });
});

describe('a reader of a long reply', () => {
  /** Both ends of a connection whose buffers are full. Only intervals are on the fake clock. */
  async function paused() {
    jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'setTimeout', 'clearTimeout'] });
    answerWith(server, (_, response) => response.end(Buffer.alloc(48 * MB)));
    const reader = connect(server.address().port, '127.0.0.1').on('error', () => undefined);
    reader.write('GET / HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n');
    const [{ socket }] = await once(server, 'request');
    await sleep(500);
    return { reader, socket };
  }

  test('is dropped once it has taken nothing for 60 seconds', async () => {
    const { reader, socket } = await paused();
    jest.advanceTimersByTime(59_000);
    expect(socket.destroyed).toBe(false);
    jest.advanceTimersByTime(2000);
    expect(socket.destroyed).toBe(true);
    reader.destroy();
  });

  test('is kept while it takes some of it', async () => {
    const { reader, socket } = await paused();
    jest.advanceTimersByTime(50_000);
    while (reader.bytesRead < 16 * MB) if (!reader.read()) await once(reader, 'readable');
    jest.advanceTimersByTime(50_000);
    expect(socket.destroyed).toBe(false);
    reader.destroy();
  });
});
