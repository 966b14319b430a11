import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import { LogError, messageOf } from 'enfilade/event-log';
import pg from 'pg';

/** For each of libpq's values of `sslmode`, whether each try at connecting uses TLS. */
const TRIES = new Map([
  ['disable', [false]],
  ['allow', [false, true]],
  ['prefer', [true, false]],
  ['require', [true]],
  ['verify-ca', [true]],
  ['verify-full', [true]],
]);

/** The driver gives these other meanings than libpq does, so it is never shown them. */
const TLS_SETTING = /^(ssl(mode|rootcert|cert|key|password|crl)?|uselibpqcompat)(=|$)/;

/** What the driver would take for a host, a port and a path, though it is a user and a password. */
const SPLIT_PASSWORD = /^\w+:\/\/[^/?#@]*:[^/?#@]*[/?#][^=]*@/;

// No message repeats any of the URL, since a miswritten one may have its password anywhere.
const miswritten = (cause: string): LogError =>
  new LogError(
    `The database's URL ${cause}. Write it like postgres://USER:PASSWORD@HOST:PORT/NAME, or postgres:///NAME?host=/FOLDER for a Unix socket. In a password, write / as %2F, ? as %3F and # as %23.`,
  );

/** A setting from the URL, or else from libpq's variable for it. */
const setting = (given: URLSearchParams, name: string): string | undefined =>
  given.getAll(name).at(-1) || process.env[`PG${name.toUpperCase()}`] || undefined;

/** The file that a setting names, or else the one in libpq's usual place, if there is one. */
function fileFor(given: URLSearchParams, name: string, usual: string): Buffer | undefined {
  const { APPDATA } = process.env;
  const folder = APPDATA ? join(APPDATA, 'postgresql') : join(homedir(), '.postgresql');
  const path = setting(given, name) ?? [join(folder, usual)].find(existsSync);
  try {
    return path === undefined ? undefined : readFileSync(path);
  } catch (error) {
    throw new LogError(
      `The database's ${name} cannot be read: ${messageOf(error)}. Check its path and its permissions.`,
    );
  }
}

function modeOf(given: URLSearchParams): string {
  const system = setting(given, 'sslrootcert') === 'system';
  const ssl = given.get('ssl');
  const mode =
    ssl === 'true' && !given.has('sslmode')
      ? 'require'
      : (setting(given, 'sslmode') ?? (system ? 'verify-full' : 'prefer'));
  if (!TRIES.has(mode) || (ssl ?? 'true') !== 'true') {
    throw new LogError(
      `The database's TLS setting is unknown. Set sslmode in its URL, or PGSSLMODE, to one of: ${[...TRIES.keys()].join(', ')}.`,
    );
  }
  if (system && mode !== 'verify-full') {
    throw new LogError(
      `Anyone can get a certificate that sslrootcert=system trusts, so sslmode=${mode} proves nothing. Use sslmode=verify-full.`,
    );
  }
  return mode;
}

function tlsFor(mode: string, given: URLSearchParams): ConnectionOptions {
  // A mode that would settle for plain text gains nothing by refusing a certificate.
  const readsRoot = !TRIES.get(mode)?.includes(false) && setting(given, 'sslrootcert') !== 'system';
  const ca = readsRoot ? fileFor(given, 'sslrootcert', 'root.crt') : undefined;
  if (mode === 'verify-ca' && !ca) {
    throw new LogError(
      "sslmode=verify-ca needs the certificate of the database's authority. Give its path as sslrootcert in the URL, or as PGSSLROOTCERT.",
    );
  }
  const cert = fileFor(given, 'sslcert', 'postgresql.crt');
  return {
    ca,
    crl: ca && fileFor(given, 'sslcrl', 'root.crl'),
    cert,
    key: cert && fileFor(given, 'sslkey', 'postgresql.key'),
    passphrase: given.get('sslpassword') ?? undefined,
    rejectUnauthorized: mode === 'verify-full' || ca !== undefined,
    ...(mode !== 'verify-full' && { checkServerIdentity: () => undefined }),
  };
}

/** The host that the driver will go to, which may come from `PGHOST`. */
function hostOf(connectionString: string): string {
  try {
    return new pg.Client({ connectionString, ssl: true }).host;
  } catch {
    throw miswritten('cannot be read');
  }
}

/** The ways to connect to the database at a URL, in the order in which libpq would try them. */
export function waysTo(url: string): pg.ClientConfig[] {
  const [, place, query = ''] = /^(postgres(?:ql)?:\/\/[^?]*)(?:\?(.*))?$/is.exec(url.trim()) ?? [];
  if (!place) throw miswritten('does not start with postgres://');
  if (SPLIT_PASSWORD.test(url.trim())) throw miswritten('cannot be read');
  const others = query.split('&').filter((pair) => !TLS_SETTING.test(pair));
  const connectionString = `${place}?${others.join('&')}`;
  const given = new URLSearchParams(query);
  const mode = modeOf(given);
  const tries = hostOf(connectionString).startsWith('/') ? [false] : (TRIES.get(mode) ?? []);
  return tries.map((tls) => ({ connectionString, ssl: tls && tlsFor(mode, given) }));
}
