import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineOrder, defineRule, handle } from 'enfilade/engine';
import { Log } from 'enfilade/event-log';
import * as z from 'zod';
import { ADDRESS, duel, fire, hosted, hostOn, rules, seatAt, seatsAt } from './host.fixture.ts';
import { HOST_LIMITS, memoryBattles } from './index.ts';
import { folderBattles } from './node/folder.ts';
import { logStream } from './streams.ts';

const whole = async (response) => [response.status, [...response.headers], await response.text()];

let folder;
beforeEach(() => (folder = join(mkdtempSync(join(tmpdir(), 'enfilade-')), 'served')));
afterEach(() => {
  jest.restoreAllMocks();
  jest.useRealTimers();
  rmSync(join(folder, '..'), { recursive: true });
});

describe('who may ask', () => {
  test.each([
    [{ Host: 'rival.example:4100' }, 403],
    [{ Host: '127.0.0.1:4101' }, 403],
    [{ Origin: 'https://rival.example' }, 403],
    [{ Origin: 'null' }, 403],
    [{ Host: '127.0.0.1:4100', Origin: ADDRESS }, 200],
  ])('%j gets %i', async (headers, code) => {
    expect((await (await hosted()).blue.call('log', { headers })).status).toBe(code);
  });

  test('the public address sets the links, the Host and the Origin, with its path or without', async () => {
    const url = 'https://club.example/games';
    const { host, links, blue } = await hosted({ url, page: () => 'the page' });
    const { link, token } = links.sides.blue;
    expect(link).toBe(`${url}/play/${links.id}#${token}`);
    const headers = { Host: 'Club.example:443', Origin: 'https://club.example' };
    expect((await blue.call('log', { headers })).status).toBe(200);
    const stripped = seatAt(host, links.api.replace('/games', ''), token);
    expect((await stripped.call('log')).status).toBe(200);
    const page = await host.fetch(new Request(link));
    expect([await page.text(), page.headers.get('Referrer-Policy')]).toEqual([
      'the page',
      'no-referrer',
    ]);
  });

  test('a bad token gets the same 401, whether or not the battle exists', async () => {
    const { host, links } = await hosted({ store: folderBattles(folder) });
    const other = await host.start(duel().log);
    const replies = [];
    for (const id of [links.id, '0123456789abcdef', '..%2Fserved%2F' + other.id]) {
      for (const token of ['', 'wrong', other.referee.token]) {
        const seat = seatAt(host, `${ADDRESS}/battles/${id}`, token);
        for (const path of ['log', 'log?whole', 'events', `log?token=${links.referee.token}`]) {
          replies.push(await whole(await seat.call(path)));
        }
        replies.push(await whole(await seat.call('orders', { method: 'POST', body: '{' })));
      }
    }
    expect(replies[0][0]).toBe(401);
    expect(replies).toEqual(replies.map(() => replies[0]));
  });

  test('tokens are stored only as hashes, in a folder that others cannot read', async () => {
    const { links, blue, referee } = await hosted({ store: folderBattles(folder) });
    await blue.order(fire('raider', 'nose'));
    const files = readdirSync(folder).sort();
    expect(files).toEqual([`${links.id}.jsonl`, `${links.id}.seats.json`]);
    const [log, seats] = files.map((name) => readFileSync(join(folder, name), 'utf8'));
    expect(log).toBe(await referee.text());
    const tokens = [links.referee, ...Object.values(links.sides)].map(({ token }) => token);
    expect(new Set(tokens).size).toBe(3);
    for (const token of tokens) {
      expect(token).toMatch(/^[0-9a-f]{48}$/);
      expect(log + seats).not.toContain(token);
    }
    if (process.platform !== 'win32') expect(statSync(folder).mode & 0o077).toBe(0);
  });

  test('new links end the old ones and their streams, at every host', async () => {
    const { host, store, links, blue } = await hosted();
    const stream = await blue.listen();
    const anew = seatsAt(host, await hostOn(store).relink(links.id));
    await anew.blue.order(fire('raider', 'nose'));
    expect(await stream.until('data:')).not.toContain('data:');
    expect((await blue.call('log')).status).toBe(401);
  });
});

describe('what a side is told', () => {
  async function toldToBlue(redsSecrets) {
    const { blue, red } = await hosted();
    const stream = await blue.listen();
    await redsSecrets(red);
    const post = (path, body) => blue.call(path, { method: 'POST', body: JSON.stringify(body) });
    const told = [];
    for (const ask of [
      () => blue.call('log'),
      () => blue.call('log?after=2'),
      () => blue.call('log?whole'),
      () => blue.call('events', { headers: { 'Last-Event-ID': '2' } }),
      () => post('orders', fire('cruiser', 'nose', 'nose')),
      () => post('orders', fire('raider', 'nose', 'nose')),
      () => post('orders', fire('raider', 'nose', 'nose')),
      () => post('answers', { value: 'nose', key: 'tail' }),
      () => post('undo', { after: 1 }),
      () => post('orders', { order: 'ready' }),
      () => blue.call('log'),
    ]) {
      told.push(await whole(await ask()));
    }
    return [told, await stream.until('id: 3')];
  }

  test("is the same to the byte, whatever another side's sealed orders, notes, keys and requests", async () => {
    const busy = await toldToBlue(async (red) => {
      for (const gun of ['nose', 'tail']) {
        const order = { ...fire('cruiser', gun, gun), note: 'for my eyes' };
        expect((await red.order(order)).status).toBe('done');
      }
      jest.spyOn(performance, 'now').mockReturnValue(performance.now());
      for (let n = 0; n < HOST_LIMITS.burst; n++) await red.call('log');
      expect((await red.call('log')).status).toBe(429);
    });
    expect(busy).toEqual(await toldToBlue(() => undefined));
  });

  test("leaves out another side's note when its order is revealed", async () => {
    const { blue, red, referee } = await hosted();
    await red.order({ ...fire('cruiser', 'nose', 'my-key'), note: 'for my eyes' });
    await referee.order({ order: 'advance' });
    expect(await blue.text()).toContain('"side":"red"');
    expect(await blue.text()).not.toMatch(/for my eyes|my-key/);
  });

  test('comes with a heartbeat that no hidden order moves', async () => {
    jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask'] });
    const { blue, red } = await hosted();
    const { reader } = await blue.listen();
    await reader.read();
    const heard = jest.fn();
    void reader.read().then(({ value }) => heard(Buffer.from(value).toString()));
    await jest.advanceTimersByTimeAsync(10_000);
    await red.order(fire('cruiser', 'nose'));
    await jest.advanceTimersByTimeAsync(4999);
    expect(heard.mock.calls).toEqual([]);
    await jest.advanceTimersByTimeAsync(1);
    expect(heard.mock.calls).toEqual([[':\n\n']]);
  });
});

describe('bad requests', () => {
  const nested = `{"order":"advance","data":${'['.repeat(50_000)}${']'.repeat(50_000)}}`;
  test.each([
    ['that is not JSON', '{', 400, /not JSON/],
    ['that is no object', '[]', 400, /./],
    ['with no order', {}, 400, /order/],
    ['that names a plugin', { order: 'advance', plugin: './mine.ts' }, 400, /plugin/],
    ['that names a side', { order: 'ready', side: 'red' }, 400, /side/],
    ['with a long key', { order: 'advance', key: 'k'.repeat(1001) }, 400, /key/],
    ['nested too deep', nested, 400, /more than 50 deep/],
    ['too large', { order: 'advance', note: 'n'.repeat(256 * 1024) }, 413, /256 KiB/],
  ])('a body %s is refused', async (_, body, code, message) => {
    const { referee } = await hosted();
    expect(await referee.order(body)).toMatchObject({
      code,
      message: expect.stringMatching(message),
    });
    expect((await referee.log()).length).toBe(0);
  });

  test('"from" reads no file', async () => {
    const { referee } = await hosted();
    const ship = { id: 'relief', side: 'red', at: '2002', systems: { bridge: 1 } };
    const from = 'examples/ships/fleet.yaml#cutter';
    const reply = await referee.order({ order: 'add', data: { ...ship, from } });
    expect([reply.status, reply.message]).toEqual(['invalid', expect.stringContaining('from')]);
    expect((await referee.order({ order: 'add', data: ship })).status).toBe('done');
  });
});

describe('limits', () => {
  test('a seat has 500 requests at once, and then 50 a second', async () => {
    const clock = jest.spyOn(performance, 'now').mockReturnValue(0);
    const { blue } = await hosted();
    const allowed = async () => {
      let count = 0;
      while (count < 1000 && (await blue.call('log')).status === 200) count++;
      return count;
    };
    expect(await allowed()).toBe(500);
    const refusal = await blue.call('log');
    expect([refusal.status, refusal.headers.get('Retry-After')]).toEqual([429, '1']);
    clock.mockReturnValue(1000);
    expect(await allowed()).toBe(50);
  });

  test('a seat has 20 streams, and gets one back when it is dropped', async () => {
    const { blue, red } = await hosted();
    await blue.call('events', { method: 'HEAD' });
    const streams = await Promise.all(Array.from({ length: 20 }, () => blue.call('events')));
    expect(streams.every(({ ok }) => ok)).toBe(true);
    expect([(await blue.call('events')).status, (await red.call('events')).ok]).toEqual([
      429,
      true,
    ]);
    await streams[0].body.cancel();
    expect((await blue.call('events')).ok).toBe(true);
  });

  test('a seat has only so many orders', async () => {
    jest.replaceProperty(HOST_LIMITS, 'orders', 1);
    const { blue, red } = await hosted();
    await blue.order(fire('raider', 'nose'));
    expect((await blue.order(fire('raider', 'tail'))).message).toMatch(/^A seat may give 1 /);
    expect((await red.order(fire('cruiser', 'tail'))).status).toBe('done');
  });

  test('nothing is queued for a reader that does not read, and it misses nothing', async () => {
    const { blue, referee } = await hosted();
    const stream = await blue.listen();
    for (let n = 0; n < 30; n++) await referee.order({ order: 'advance' });
    await stream.reader.read();
    // Had each line been queued as it came, it would be a chunk of its own.
    const { value } = await stream.reader.read();
    expect(Buffer.from(value).toString().match(/^id: /gm)).toHaveLength(30);
  });

  test('a long log is made ready only as it is read', async () => {
    const log = Log.start(duel().log.header);
    for (let n = 1; n <= 10_000; n++) log.append({ kind: 'cancel', n });
    const line = jest.spyOn(log, 'line');
    await logStream({ log, length: log.length }, 0).getReader().read();
    await new Promise(setImmediate);
    expect(line.mock.calls.length).toBeLessThan(1500);
  });

  test('a battle that nobody is at is dropped, and read again', async () => {
    jest.replaceProperty(HOST_LIMITS, 'idleBattles', 2);
    const store = memoryBattles();
    const { host, links, blue } = await hosted({ store });
    await blue.order(fire('raider', 'nose'));
    const log = jest.spyOn(store, 'log');
    const reads = () => log.mock.calls.filter(([id]) => id === links.id).length;
    const other = duel().log;
    for (let n = 0; n < 2; n++) await seatsAt(host, await host.start(other)).referee.call('log');
    expect([reads(), (await blue.log()).length, reads()]).toEqual([0, 1, 1]);
  });
});

describe("one battle's fault", () => {
  test('a damaged log stops no other, and its seats hear no detail', async () => {
    const { host, links, blue } = await hosted({ store: folderBattles(folder) });
    const other = seatsAt(host, await host.start(duel().log));
    const file = join(folder, `${links.id}.jsonl`);
    const sound = readFileSync(file, 'utf8');
    writeFileSync(file, `${sound}junk\n${sound}`);
    expect(await blue.order(fire('raider', 'nose'))).toEqual({
      code: 500,
      status: 'fault',
      rule: 'host',
      message: 'The server cannot go on with this battle. Tell whoever runs it.',
    });
    expect(host.errors).toHaveLength(1);
    expect((await other.blue.order(fire('raider', 'nose'))).status).toBe('done');
    writeFileSync(file, `${sound}{"kind":"comm`);
    expect((await blue.order(fire('raider', 'nose'))).command.n).toBe(1);
  });

  test('a rule that throws fails one order, and tells a side nothing of why', async () => {
    const Jam = defineOrder('jam', {
      schema: z.object({ ship: z.string() }),
      units: ({ ship }) => [ship],
    });
    const faulty = defineRule({
      id: 'faulty',
      version: '1.0.0',
      defines: [Jam],
      rules: () => [
        handle(Jam, () => {
          throw new Error('a secret');
        }),
      ],
    });
    const battle = duel({ plugins: [faulty] });
    const { blue } = await hosted({ battle, rules: [...rules, faulty] });
    expect(await blue.order({ order: 'jam', data: { ship: 'raider' } })).toEqual({
      code: 200,
      status: 'fault',
      rule: 'faulty',
      message: 'faulty made a mistake. Tell the referee.',
    });
    expect((await blue.order(fire('raider', 'nose'))).status).toBe('done');
  });
});
