import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

/** Debian keeps the server's programs off the PATH. */
const DEBIAN = '/usr/lib/postgresql';
const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
const program = (name) =>
  [...versions.map((version) => join(DEBIAN, version, 'bin', name)), join('/usr/sbin', name)].find(
    existsSync,
  ) ?? name;

/** PostgreSQL will not run as root. */
const NOBODY = 65534;
const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** As `pg_dump FROM | psql TO` does. */
export function copyDatabase(from, to) {
  execFileSync(program('psql'), ['-X', to], { input: execFileSync(program('pg_dump'), [from]) });
}

/** Runs SQL on a connection of its own, and gives the rows. */
export async function sql(url, text) {
  const client = new pg.Client({ connectionString: url, ssl: false });
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/**
 * A PostgreSQL of the test file's own, on the loopback address, which is thrown away after it.
 * With `tls` it has a certificate, `server.crt`, that names 127.0.0.1 alone, and a socket in `cwd`.
 * `rules` go at the head of its pg_hba.conf.
 */
export function throwawayCluster({ tls = false, rules = [] } = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'enfilade-postgres-'));
  const run = (name, ...args) =>
    execFileSync(program(name), ['-D', 'data', ...args], { cwd, stdio: 'pipe', ...user });
  const poolers = [];
  const cluster = {
    url: '',
    cwd,
    /** Makes NAME.crt, which is its own authority, and NAME.key. */
    certify(name) {
      const call = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=${name} -addext subjectAltName=IP:127.0.0.1 -keyout ${name}.key -out ${name}.crt`;
      execFileSync('openssl', call.split(' '), { cwd, stdio: 'pipe', ...user });
    },
    /** Starts a PgBouncer in front of it, and gives the URL of that. */
    async pooler(mode) {
      const url = new URL(cluster.url);
      const databases = `[databases]\n* = host=127.0.0.1 port=${url.port}\n`;
      url.port = `${await freePort()}`;
      const settings = `listen_addr = 127.0.0.1\nlisten_port = ${url.port}\nunix_socket_dir =\nauth_type = scram-sha-256\nauth_file = users\npool_mode = ${mode}\n`;
      writeFileSync(join(cwd, 'users'), `"${url.username}" "${url.password}"\n`);
      writeFileSync(join(cwd, `${mode}.ini`), `${databases}[pgbouncer]\n${settings}`);
      const pooler = spawn(program('pgbouncer'), [`${mode}.ini`], { cwd, ...user });
      poolers.push(pooler);
      await new Promise((resolve, reject) => {
        pooler.stderr.on('data', (text) => text.includes('process up') && resolve(text));
        pooler.on('error', reject).on('exit', () => reject(new Error('PgBouncer has stopped.')));
      });
      return url.href;
    },
    start: () => run('pg_ctl', '-l', 'server.log', 'start'),
    /** As in a crash: it recovers from its own journal. */
    stop: () => run('pg_ctl', '-m', 'immediate', 'stop'),
  };
  beforeAll(async () => {
    const [port, password] = [await freePort(), crypto.randomUUID()];
    if (user) chownSync(cwd, NOBODY, NOBODY);
    writeFileSync(join(cwd, 'password'), password);
    const access = ['-U', 'enfilade', '-A', 'scram-sha-256', '--pwfile', 'password'];
    run('initdb', ...access, '-E', 'UTF8', '--no-locale', '--no-sync');
    const settings = `port = ${port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = '${tls ? cwd : ''}'\n`;
    if (tls) cluster.certify('server');
    const secured = `ssl = on\nssl_cert_file = '../server.crt'\nssl_key_file = '../server.key'\n`;
    writeFileSync(join(cwd, 'data/postgresql.auto.conf'), settings + (tls ? secured : ''));
    const hba = join(cwd, 'data/pg_hba.conf');
    writeFileSync(hba, [...rules, readFileSync(hba, 'utf8')].join('\n'));
    cluster.start();
    cluster.url = `postgres://enfilade:${password}@127.0.0.1:${port}/postgres`;
  });
  afterAll(() => {
    for (const pooler of poolers) pooler.kill();
    if (existsSync(join(cwd, 'data/postmaster.pid'))) cluster.stop();
    rmSync(cwd, { recursive: true });
  });
  return cluster;
}
