import type { Database } from './database.ts';
import { codeOf, unusable } from './trouble.ts';

const CREATE = `CREATE TABLE IF NOT EXISTS enfilade_battles (
  id text PRIMARY KEY,
  head text NOT NULL,
  parts integer NOT NULL DEFAULT 1,
  seats json,
  closed boolean NOT NULL DEFAULT false
);
CREATE TABLE IF NOT EXISTS enfilade_logs (
  battle text REFERENCES enfilade_battles ON DELETE CASCADE,
  part integer,
  lines text NOT NULL,
  PRIMARY KEY (battle, part)
);`;

const grantsTo = (role: string): string =>
  `GRANT SELECT, INSERT, UPDATE ON enfilade_battles TO ${role};
GRANT SELECT, INSERT ON enfilade_logs TO ${role};`;

const READ_FACTS = `
  SELECT current_setting('server_encoding') AS encoding, quote_ident(current_user) AS role,
    battles IS NOT NULL AND logs IS NOT NULL AS made,
    has_table_privilege(battles, 'SELECT') AND has_table_privilege(battles, 'INSERT')
      AND has_any_column_privilege(battles, 'UPDATE')
      AND has_table_privilege(logs, 'SELECT') AND has_table_privilege(logs, 'INSERT') AS allowed
  FROM to_regclass('enfilade_battles') battles, to_regclass('enfilade_logs') logs`;

interface Facts {
  readonly encoding: string;
  readonly role: string;
  readonly made: boolean;
  readonly allowed: boolean | null;
}

/** No right to create, or no schema that the role may use. */
const MAY_NOT_CREATE = ['42501', '3F000'];

/** Makes the tables if they are missing, and refuses a database that could not keep every battle. */
export async function prepareTables(database: Database): Promise<void> {
  const [{ encoding, role, made, allowed }] = (await database.query<Facts>(READ_FACTS)).rows as [
    Facts,
  ];
  if (encoding !== 'UTF8') {
    throw unusable(
      `its encoding is ${encoding}, and names and notes need UTF-8. Make another with "createdb -E UTF8 -T template0 --locale=C NAME", and move any battles to it with "pg_dump OLD | psql NAME".`,
    );
  }
  // PostgreSQL asks for the right to create before it looks at IF NOT EXISTS.
  if (made) {
    if (allowed) return;
    throw unusable(
      `the role ${role} lacks rights to its tables. Have their owner run:\n\n${grantsTo(role)}`,
    );
  }
  try {
    // One transaction, under a lock: two servers that start together would otherwise collide.
    await database.query(`SELECT pg_advisory_xact_lock(hashtext('enfilade_battles')); ${CREATE}`);
  } catch (error) {
    if (!MAY_NOT_CREATE.includes(codeOf((error as Error).cause))) throw error;
    throw unusable(
      `the role ${role} finds no tables for battles, and may not make them. Have the database's owner run this, in a schema on which the role has USAGE:\n\n${CREATE}\n${grantsTo(role)}`,
    );
  }
}
