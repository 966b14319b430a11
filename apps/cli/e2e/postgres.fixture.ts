import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Debian keeps the server's programs off the PATH. */
const DEBIAN = '/usr/lib/postgresql';
const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
const program = (name) =>
  versions.map((version) => join(DEBIAN, version, 'bin', name)).find(existsSync) ?? name;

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

/** A PostgreSQL of the test file's own, on the loopback address, which is thrown away after it. */
export function throwawayCluster() {
  const cwd = mkdtempSync(join(tmpdir(), 'enfilade-postgres-'));
  const run = (name, ...args) =>
    execFileSync(program(name), ['-D', 'data', ...args], { cwd, stdio: 'pipe', ...user });
  const cluster = {
    url: '',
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
    const settings = `port = ${port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\n`;
    writeFileSync(join(cwd, 'data/postgresql.auto.conf'), settings);
    cluster.start();
    cluster.url = `postgres://enfilade:${password}@127.0.0.1:${port}/postgres`;
  });
  afterAll(() => {
    if (existsSync(join(cwd, 'data/postmaster.pid'))) cluster.stop();
    rmSync(cwd, { recursive: true });
  });
  return cluster;
}
