import { headAfter, type LogStore } from 'enfilade/event-log';
import type { BattleRecord, BattleStore } from 'enfilade/host';
import { Database } from './database.ts';
import { CHANNEL, insistOnNotifications, listen } from './listening.ts';
import { prepareTables } from './tables.ts';
import { explained, isLasting } from './trouble.ts';

/** Battles in a database that any number of hosts may share. */
export interface PostgresBattles extends BattleStore {
  /** Gives the text that `writeNote` last kept, through any connection. */
  readNote(): Promise<string | undefined>;
  /** Keeps one text beside the battles, in place of the last. `serve` keeps its address there. */
  writeNote(text: string): Promise<void>;
  /** Closes its connections. */
  end(): Promise<void>;
}

/** The note is a row with an id that no battle can have, since a role may be unable to add a table. */
const NOTE = '(note)';

/** The times lie inside the first seat, since a role may be unable to add a column. */
const TIMES = `'{0,times}'`;

const NOTIFYING = `RETURNING pg_notify('${CHANNEL}', id)`;

/** One statement, so that it moves the head, stores the lines and notifies other hosts, or does nothing. */
const adding = (moveHead: string): string => `
  WITH moved AS (${moveHead} RETURNING id, parts)
  INSERT INTO enfilade_logs SELECT id, parts, $3 FROM moved
  RETURNING pg_notify('${CHANNEL}', battle)`;

const START = adding(
  'INSERT INTO enfilade_battles (id, head) VALUES ($1, $2) ON CONFLICT DO NOTHING',
);
const EXTEND = adding(`
  UPDATE enfilade_battles SET head = $2, parts = parts + 1
  WHERE id = $1 AND head = $4 AND NOT closed`);

async function headOf(database: Database, id: string): Promise<string | undefined> {
  const sql = 'SELECT head FROM enfilade_battles WHERE id = $1';
  return (await database.query<{ head: string }>(sql, [id])).rows[0]?.head;
}

function logStoreOf(database: Database, id: string): LogStore {
  return {
    async read() {
      const sql = 'SELECT lines FROM enfilade_logs WHERE battle = $1 ORDER BY part';
      const { rows } = await database.query<{ lines: string }>(sql, [id]);
      return rows.length ? rows.map(({ lines }) => lines).join('') : undefined;
    },
    async append(text, head) {
      const values = [id, headAfter(text, head), text];
      const { rowCount } = await (head === undefined
        ? database.query(START, values)
        : database.query(EXTEND, [...values, head]));
      return rowCount
        ? { status: 'appended' }
        : { status: 'stale', head: await headOf(database, id) };
    },
  };
}

/**
 * Connects to PostgreSQL, with TLS as libpq's `sslmode` says, and makes its two tables if they are
 * missing. Throws a `LogError` if the database cannot keep battles.
 */
export async function postgresBattles(url: string): Promise<PostgresBattles> {
  const database = new Database(url);
  try {
    // This comes first, so that no setting is left on a connection that a pooler lends to others.
    await insistOnNotifications(database);
    await prepareTables(database);
  } catch (error) {
    await database.end();
    throw explained(error);
  }
  return {
    log: (id) => logStoreOf(database, id),
    async record(id) {
      const sql = `SELECT seats::jsonb #- ${TIMES} AS seats, seats #> ${TIMES} AS times, closed, head
        FROM enfilade_battles WHERE id = $1 AND seats IS NOT NULL`;
      const [row] = (await database.query<BattleRecord>(sql, [id])).rows;
      return row && { ...row, times: row.times ?? undefined };
    },
    async list(only) {
      const timed = only?.timed ? `AND NOT closed AND seats #> ${TIMES} IS NOT NULL` : '';
      const sql = `SELECT id FROM enfilade_battles WHERE seats IS NOT NULL ${timed}`;
      return (await database.query<{ id: string }>(sql)).rows.map(({ id }) => id);
    },
    async seat(id, seats, replacing) {
      const sql = `UPDATE enfilade_battles
        SET seats = coalesce(jsonb_set($2::jsonb, ${TIMES}, seats::jsonb #> ${TIMES}), $2::jsonb)
        WHERE id = $1 AND ($3::jsonb IS NULL OR seats::jsonb #- ${TIMES} = $3::jsonb) ${NOTIFYING}`;
      const values = [id, JSON.stringify(seats), replacing && JSON.stringify(replacing)];
      return Boolean((await database.query(sql, values)).rowCount);
    },
    async keepTimes(id, times) {
      const sql = `UPDATE enfilade_battles SET seats = jsonb_set(seats::jsonb, ${TIMES}, $2::jsonb)
        WHERE id = $1 ${NOTIFYING}`;
      await database.query(sql, [id, JSON.stringify(times)]);
    },
    async close(id, head) {
      const sql = `UPDATE enfilade_battles SET closed = true WHERE id = $1 AND head = $2 ${NOTIFYING}`;
      return Boolean((await database.query(sql, [id, head])).rowCount);
    },
    readNote: () => headOf(database, NOTE),
    async writeNote(text) {
      const sql = `INSERT INTO enfilade_battles (id, head) VALUES ($1, $2)
        ON CONFLICT (id) DO UPDATE SET head = $2`;
      await database.query(sql, [NOTE, text]);
    },
    watch: (changed) => listen(database, changed),
    isLasting,
    end: () => database.end(),
  };
}
