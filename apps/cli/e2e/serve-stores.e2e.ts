import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from 'enfilade/client';
import { Log } from 'enfilade/event-log';
import { builtInRules as rules } from 'enfilade/scenario';
import { storeChecks } from 'enfilade/testing';
import { throwawayCluster } from './postgres.fixture.ts';
import { DUEL, eventually, get, order, scratch, seatAt, serve, verified } from './serve.fixture.ts';
import { enfilade } from './spawn.fixture.ts';

const cluster = throwawayCluster();
const inDatabase = () => `--database ${cluster.url}`;
const inFolder = () => `--dir ${join(scratch, 'served')}`;

const remotes = [];
afterEach(() => remotes.splice(0).forEach((remote) => remote.disconnect()));

async function listener(seat) {
  const remote = await connect(seat, { rules });
  remotes.push(remote);
  await eventually(() => remote.connection.status === 'live');
  return remote;
}

/** Less than a heartbeat, at which a server would catch up without being told. */
const SOON = 10;

describe('the PostgreSQL store', () => {
  let stores;
  beforeAll(async () => {
    const { postgresBattles } = await import('enfilade/host/postgres');
    stores = await Promise.all([1, 2, 3].map(() => postgresBattles(cluster.url)));
  });
  afterAll(() => Promise.all(stores.map((store) => store.end())));

  let opened = 0;
  for (const { name, run } of storeChecks((id) => stores[opened++ % 3].log(id))) test(name, run);

  test('closes a battle only at its head, and then adds nothing to it', async () => {
    const [one, other] = stores;
    const log = Log.start({ dice: { scheme: 'unpredictable' }, rules: [], setup: {} });
    const [{ head }, seats] = [log, [{ hash: 'abc' }]];
    await one.log('over').append(log.text(), undefined);
    await one.seat('over', seats);
    expect([await one.close('over', 'earlier'), await one.close('over', head)]).toEqual([
      false,
      true,
    ]);
    log.append({ kind: 'cancel', n: 1 });
    expect((await other.log('over').append(log.text(1), head)).status).toBe('stale');
    expect(await other.record('over')).toEqual({ seats, closed: true, head });
  });
});

test.each([
  ['database', inDatabase],
  ['folder', inFolder],
])('two servers on one %s keep one valid log, and both tell their listeners', async (_, kept) => {
  const servers = await Promise.all([serve(`${DUEL} ${kept()}`), serve(kept())]);
  const [battle] = servers;
  const listeners = await Promise.all(
    servers.map((server) => listener(seatAt(server, battle, battle.sides.blue))),
  );
  const referees = servers.map((server) => seatAt(server, battle, battle.referee));
  const send = (at, key) => order(referees[at], { order: 'end-round', key });

  for (let n = 0; n < 10; n++) {
    const [one, other] = await Promise.all([send(0, `both-${n}`), send(1, `both-${n}`)]);
    expect(one).toEqual(other);
    await Promise.all([send(0, `first-${n}`), send(1, `second-${n}`)]);
  }
  // The last line comes from each in turn, so that the other can only have been told of it.
  for (const at of [0, 1]) {
    await send(at, `last-${at}`);
    await eventually(() => listeners.every(({ log }) => log.length === 31 + at), SOON);
  }
  const keys = (await verified(referees[0])).map(({ key }) => key);
  expect([keys.length, new Set(keys).size]).toEqual([32, 32]);
});

test('while the database is stopped the errors are clear, and then play goes on', async () => {
  const [battle, other] = await Promise.all([
    serve(`${DUEL} ${inDatabase()}`),
    serve(inDatabase()),
  ]);
  const referee = seatAt(battle, battle, battle.referee);
  const red = await listener(seatAt(other, battle, battle.sides.red));
  const blue = await listener(seatAt(battle, battle, battle.sides.blue));
  await order(referee, { order: 'end-round' });
  await eventually(() => blue.log.length === 1, SOON);

  cluster.stop();
  const sending = blue.send('ready');
  try {
    expect(await order(referee, { order: 'end-round' })).toMatchObject({
      code: 503,
      message: 'The server cannot reach its store of battles. Try again, with the same key.',
    });
    expect((await get(referee, 'log')).status).toBe(503);
    await eventually(() => battle.err().includes('ECONNREFUSED'));
    const { code, err } = await enfilade(`serve --port 0 ${inDatabase()}`);
    expect([code, err]).toEqual([2, expect.stringMatching(/^The database cannot be used: /)]);
    expect(err + battle.err()).not.toContain(new URL(cluster.url).password);
  } finally {
    cluster.start();
  }

  expect((await sending).status).toBe('done');
  await eventually(() => red.log.length === 2, SOON);
  expect((await verified(referee)).map((entry) => entry.order)).toEqual(['end-round', 'ready']);
  expect([await battle.stop(), await other.stop()]).toEqual([0, 0]);
});

/** Kills server after server while three seats send, and retry with their keys. */
async function killRepeatedly(kept, kills) {
  const battle = await serve(`${DUEL} ${kept}`);
  let [server, playing, cutOff] = [battle, true, 0];
  const acknowledged = new Map();

  async function play(name, seat, sent) {
    for (let n = 0; playing; n++) {
      const key = `${name}-${n}`;
      let reply;
      for (let tries = 0; !reply && tries < 100; tries++) {
        const asked = server;
        reply = await order(seatAt(asked, battle, seat), { order: sent, key }).catch(() => null);
        if (reply) break;
        cutOff++;
        await eventually(() => server !== asked);
      }
      expect(reply.code).toBe(200);
      if (reply.status === 'done') acknowledged.set(key, reply.command.n);
    }
  }
  const players = Promise.all([
    play('referee', battle.referee, 'end-round'),
    ...Object.entries(battle.sides).map(([side, seat]) => play(side, seat, 'ready')),
  ]);
  async function kill() {
    for (let killed = 0; killed < kills; killed++) {
      const before = acknowledged.size;
      await eventually(() => acknowledged.size > before);
      await sleep(killed % 11);
      await server.stop('SIGKILL');
      server = await serve(kept);
    }
  }
  await Promise.all([players, kill().finally(() => (playing = false))]);

  const entries = await verified(seatAt(server, battle, battle.referee));
  expect(entries.map(({ key, n }) => [key, n]).sort()).toEqual([...acknowledged].sort());
  expect(cutOff).toBeGreaterThanOrEqual(kills);
}

test('killed 100 times, a server loses no acknowledged order and applies none twice', async () => {
  await Promise.all([killRepeatedly(inFolder(), 50), killRepeatedly(inDatabase(), 50)]);
}, 600_000);
