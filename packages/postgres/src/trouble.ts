import { isLogError, LogError, messageOf } from 'enfilade/event-log';
import pg from 'pg';

/** An SQLSTATE, or Node's code for an error. */
export const codeOf = (error: unknown): string => (error as { code?: string }).code ?? '';

/** The driver gives this error no code. */
export const lacksTls = (error: unknown): boolean => /does not support SSL/.test(messageOf(error));

const BAD_CERTIFICATE = /CERT|CRL|^UNABLE_TO_|^INVALID_(CA|PURPOSE)/;

/** A lost connection, a deadlock, a shortage of memory or connections, a lock, a timeout or a restart. */
const TEMPORARY_STATE = /^(08|40|53[023]|55|57)/;

const WAYS_OUT: readonly (readonly [code: RegExp, wayOut: string])[] = [
  [BAD_CERTIFICATE, 'Give its authority as sslrootcert, and use a host that its certificate names'],
  [/^28/, "Check the URL's user, password and sslmode against the database's pg_hba.conf"],
  [/^3D000/, "Check the database's name in the URL, or make it with createdb"],
  [/^42501/, 'Grant the role SELECT, INSERT and UPDATE on enfilade_battles and enfilade_logs'],
  [/^42P01/, 'Restore the table from a copy, or start the server again to make an empty one'],
  [/^25006/, 'Give the URL of a primary that can be written to'],
  [/^53100/, 'Free some space on its disk'],
  [/^(55P03|57014)/, 'Look in pg_stat_activity for what holds its tables'],
];

function wayOutOf(error: unknown): string {
  if (lacksTls(error)) return 'Turn TLS on there, or use sslmode=prefer';
  const [, wayOut] = WAYS_OUT.find(([code]) => code.test(codeOf(error))) ?? [];
  if (wayOut) return wayOut;
  return error instanceof pg.DatabaseError
    ? 'Its own log may say more'
    : 'Check that it is running, and that its URL is like postgres://USER:PASSWORD@HOST/NAME';
}

export const unusable = (why: string): LogError =>
  new LogError(`The database cannot be used: ${why}`);

/** An error of the driver's as a `LogError`, with its cause and the way out. */
export function explained(error: unknown): LogError {
  if (isLogError(error)) return error;
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
  return Object.assign(unusable(`${messageOf(cause)}. ${wayOutOf(cause)}.`), { cause });
}

/** Whether an error that `explained` gave will last until somebody mends its cause. */
export function isLasting(error: unknown): boolean {
  const { cause = error } = error as Error;
  if (cause instanceof pg.DatabaseError) return !TEMPORARY_STATE.test(codeOf(cause));
  return isLogError(cause) || lacksTls(cause) || BAD_CERTIFICATE.test(codeOf(cause));
}
