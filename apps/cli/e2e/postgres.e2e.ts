import { join } from 'node:path';
import { connect } from 'enfilade/client';
import { createBattle } from 'enfilade/engine';
import { createHost } from 'enfilade/host';
import { builtInRules as rules } from 'enfilade/scenario';
import pg from 'pg';
import { copyDatabase, sql, throwawayCluster } from './postgres.fixture.ts';
import { eventually } from './serve.fixture.ts';
import { enfilade } from './spawn.fixture.ts';

const plain = throwawayCluster();
const secure = throwawayCluster({
  tls: true,
  rules: ['hostnossl tls_only all all reject', 'hostssl plain_only all all reject'],
});
beforeAll(async () => {
  secure.certify('stranger');
  for (const name of ['tls_only', 'plain_only']) await sql(secure.url, `CREATE DATABASE ${name}`);
});

const endings = [];
afterEach(async () => {
  for (const end of endings.splice(0).reverse()) await end();
});

const at = (url, parts) => Object.assign(new URL(url), parts).href;

let made = 0;
async function database(options = '') {
  const name = `db${++made}`;
  await sql(plain.url, `CREATE DATABASE ${name} ${options}`);
  return at(plain.url, { pathname: name });
}

async function open(url) {
  const { postgresBattles } = await import('enfilade/host/postgres');
  const store = await postgresBattles(url);
  endings.push(() => store.end());
  return store;
}

const refusalOf = (url) =>
  open(url).then(
    () => 'It started.',
    ({ message }) => message,
  );

/** A host with a new battle, or with the one whose links are `kept`. */
async function hostAt(url, kept?) {
  const errors = [];
  const onError = ({ message }) => errors.push(message);
  const host = createHost({ store: await open(url), rules, url: 'http://127.0.0.1', onError });
  endings.push(() => host.stop());
  const ships = [{ id: 'wren', side: 'blue', at: [0, 0], initiative: 9, gunnery: 18, hull: 40 }];
  const battle = createBattle({ rules: rules.filter(({ id }) => id === 'span'), ships });
  const links = kept ?? (await host.start(battle.log));
  const order = async () => {
    const headers = { Authorization: `Bearer ${links.referee.token}` };
    const init = { method: 'POST', headers, body: '{"order":"end-round","note":"Ёж 🚀"}' };
    return (await host.fetch(new Request(`${links.api}/orders`, init))).status;
  };
  return { host, links, order, errors };
}

describe('sslmode', () => {
  const root = (name) => `sslrootcert=${join(secure.cwd, `${name}.crt`)}`;

  /** Whether the database sees TLS on a connection for queries, and on the one that listens. */
  async function tlsAt(cluster, search, parts = {}) {
    const name = `app${++made}`;
    const url = at(cluster.url, { ...parts, search: `${search}&application_name=${name}` });
    const store = await open(url);
    await new Promise((listening) => endings.push(store.watch(listening)));
    await store.record('none');
    const rows = await sql(
      cluster.url,
      `SELECT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)
       WHERE application_name = '${name}' AND query ~ '^(LISTEN enfilade$|SELECT seats)'`,
    );
    return rows.map(({ ssl }) => ssl);
  }

  test.each([
    ['', 'postgres', true],
    ['', 'plain_only', false],
    ['sslmode=disable', 'postgres', false],
    ['sslmode=allow', 'postgres', false],
    ['sslmode=allow', 'tls_only', true],
    ['sslmode=prefer', 'postgres', true],
    ['sslmode=require', 'postgres', true],
    ['ssl=true', 'postgres', true],
    [`sslmode=verify-ca&${root('server')}&host=localhost`, 'postgres', true],
    [`sslmode=verify-full&${root('server')}`, 'postgres', true],
    [`sslmode=verify-full&host=${secure.cwd}`, 'postgres', false],
  ])('case %#, on a server with TLS', async (search, pathname, tls) => {
    expect(await tlsAt(secure, search, { pathname })).toEqual([tls, tls]);
  });

  test('a server without TLS is used by default, and refused where TLS is required', async () => {
    expect(await tlsAt(plain, '')).toEqual([false, false]);
    expect(await refusalOf(`${plain.url}?sslmode=require`)).toMatch(/not support SSL.*Turn TLS on/);
  });

  test.each([
    [`sslmode=require&${root('stranger')}`, /self.signed certificate.*sslrootcert/],
    [`sslmode=verify-ca&${root('stranger')}`, /self.signed certificate/],
    ['sslmode=verify-ca', /needs the certificate/],
    ['sslmode=verify-full', /self.signed certificate/],
    ['sslrootcert=system', /self.signed certificate/],
    ['sslmode=require&sslrootcert=system', /Use sslmode=verify-full/],
    [`sslmode=verify-full&${root('server')}&host=localhost`, /does not match certificate/],
    [`sslmode=require&${root('absent')}`, /sslrootcert cannot be read/],
    ['sslmode=requir', /one of: disable, allow, prefer, require, verify-ca, verify-full/],
  ])('refusal %#', async (search, message) => {
    expect(await refusalOf(`${secure.url}?${search}`)).toMatch(message);
  });

  test("libpq's variables count, and the URL overrides them", async () => {
    Object.assign(process.env, {
      PGSSLMODE: 'verify-ca',
      PGSSLROOTCERT: join(secure.cwd, 'stranger.crt'),
    });
    endings.push(() => {
      delete process.env.PGSSLMODE;
      delete process.env.PGSSLROOTCERT;
    });
    expect(await refusalOf(secure.url)).toMatch(/self.signed certificate/);
    expect(await tlsAt(secure, root('server'))).toEqual([true, true]);
    expect(await tlsAt(secure, 'sslmode=disable')).toEqual([false, false]);
  });
});

describe('at start', () => {
  test.each(['LATIN1', 'SQL_ASCII'])(
    'a database in %s is refused, and its battles can be moved',
    async (encoding) => {
      const old = await database(`ENCODING '${encoding}' TEMPLATE template0`);
      const [first, moved] = [await database(), await database()];
      const { links } = await hostAt(first);
      copyDatabase(first, old);
      expect(await refusalOf(old)).toMatch(
        new RegExp(`encoding is ${encoding}.*createdb.*pg_dump`),
      );
      copyDatabase(old, moved);
      expect(await (await hostAt(moved, links)).order()).toBe(200);
    },
  );

  test.each([
    ['me:hunter2@127.0.0.1/battles', 'does not start with postgres://'],
    ['host=127.0.0.1 password=hunter2', 'does not start with postgres://'],
    ['mysql://me:hunter2@127.0.0.1/battles', 'does not start with postgres://'],
    ['postgres://me:1/hunter2@127.0.0.1/battles', 'cannot be read'],
    ['postgres://me:hunter2@127.0.0.1:port/battles', 'cannot be read'],
  ])('the URL %s is refused, and not repeated', async (url, cause) => {
    const message = await refusalOf(url);
    expect([message.includes(cause), message.includes('hunter2')]).toEqual([true, false]);
  });

  test('a pooler is refused in transaction mode, and serves in session mode', async () => {
    const dropping = await plain.pooler('transaction');
    const { code, err } = await enfilade(`serve --port 0 --database ${dropping}`);
    expect([code, err]).toEqual([2, expect.stringMatching(/LISTEN hears nothing.*session\smode/s)]);
    expect(await (await hostAt(await plain.pooler('session'))).order()).toBe(200);
  });

  test('a role with only data rights is told what to have run, and then plays', async () => {
    const owner = await database();
    await sql(
      owner,
      "CREATE ROLE clerk LOGIN PASSWORD 'ink'; REVOKE CREATE ON SCHEMA public FROM PUBLIC",
    );
    const clerk = at(owner, { username: 'clerk', password: 'ink' });
    const advice = async () => (await refusalOf(clerk)).split('\n\n')[1];
    await sql(owner, await advice());
    await sql(owner, 'REVOKE INSERT ON enfilade_logs FROM clerk');
    await sql(owner, await advice());

    const { order, errors } = await hostAt(clerk);
    expect(await order()).toBe(200);
    await sql(owner, 'REVOKE UPDATE ON enfilade_battles FROM clerk');
    expect([await order(), errors]).toEqual([500, [expect.stringMatching(/denied.*Grant/)]]);
  });
});

describe('in play', () => {
  test('only an error that will pass is a 503', async () => {
    const url = await database();
    const { order } = await hostAt(url);
    const raising = (state) => `
      CREATE OR REPLACE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ${state}; END';
      DROP TRIGGER IF EXISTS fail ON enfilade_logs;
      CREATE TRIGGER fail BEFORE INSERT ON enfilade_logs EXECUTE FUNCTION fail()`;
    for (const [change, status] of [
      [raising('disk_full'), 500],
      [raising('untranslatable_character'), 500],
      [raising('deadlock_detected'), 503],
      [raising('too_many_connections'), 503],
      ['DROP TRIGGER fail ON enfilade_logs', 200],
      ["DELETE FROM enfilade_logs WHERE part = 2; UPDATE enfilade_battles SET head = 'lost'", 500],
      ['DROP TABLE enfilade_logs', 500],
    ]) {
      await sql(url, change);
      expect([change, await order()]).toEqual([change, status]);
    }
  });

  // These two wait for the clock, so they wait together.
  test("a timed-out query leaves no backend waiting, and a deleted battle's seats end", async () => {
    const [locked, emptied] = [await database(), await database()];
    const { host, links } = await hostAt(emptied);
    const remote = await connect(links.referee.link, { rules, fetch: host.fetch });
    endings.push(() => remote.disconnect());
    await eventually(() => remote.connection.status === 'live');
    await sql(emptied, 'DELETE FROM enfilade_battles');

    const { order } = await hostAt(locked);
    const holder = new pg.Client(locked);
    await holder.connect();
    endings.push(() => holder.end());
    await holder.query('BEGIN; LOCK enfilade_battles');
    const waiting = () =>
      sql(locked, "SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock'");
    const ordered = order();
    await eventually(async () => (await waiting()).length === 1);
    expect([await ordered, await waiting()]).toEqual([503, []]);
    await holder.query('ROLLBACK');
    expect(await order()).toBe(200);

    await eventually(() => remote.connection.status === 'ended');
    expect(remote.connection.message).toMatch(/^This battle has been deleted/);
  });
});
