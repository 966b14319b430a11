import { headAfter, LogError, messageOf, type LogStore } from 'enfilade/event-log';
import pg from 'pg';
import type { BattleRecord, BattleStore } from 'enfilade/host';

/** Battles in a database that any number of hosts may share. */
export interface PostgresBattles extends BattleStore {
  /** Closes its connections. */
  end(): Promise<void>;
}

const CHANNEL = 'enfilade';
/** Milliseconds. */
const [PATIENCE, RETRY] = [10_000, 500];

// One transaction, under a lock: two servers that start together would otherwise collide.
const TABLES = `
  SELECT pg_advisory_xact_lock(hashtext('enfilade_battles'));
  CREATE TABLE IF NOT EXISTS enfilade_battles (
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
  )`;

const NOTIFYING = `RETURNING pg_notify('${CHANNEL}', id)`;

/** One statement, so that the head moves, the lines are kept and others hear, or none of that. */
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

function logIn(pool: pg.Pool, id: string): LogStore {
  return {
    async read() {
      const sql = 'SELECT lines FROM enfilade_logs WHERE battle = $1 ORDER BY part';
      const { rows } = await pool.query<{ lines: string }>(sql, [id]);
      return rows.length ? rows.map(({ lines }) => lines).join('') : undefined;
    },
    async append(text, head) {
      const values = [id, headAfter(text, head), text];
      const { rowCount } = await (head === undefined
        ? pool.query(START, values)
        : pool.query(EXTEND, [...values, head]));
      if (rowCount) return { status: 'appended' };
      const sql = 'SELECT head FROM enfilade_battles WHERE id = $1';
      const { rows } = await pool.query<{ head: string }>(sql, [id]);
      return { status: 'stale', head: rows[0]?.head };
    },
  };
}

/** Listens on a connection of its own, and makes another whenever that one is lost. */
function listen(config: pg.ClientConfig, changed: (id?: string) => void): () => void {
  let stop: () => void;
  const connect = (): void => {
    const client = new pg.Client(config);
    let over = false;
    const end = (): void => {
      over = true;
      client.end().catch(() => undefined);
    };
    const lost = (): void => {
      if (over) return;
      end();
      const timer = setTimeout(connect, RETRY);
      stop = () => clearTimeout(timer);
    };
    stop = end;
    client.on('error', lost).on('end', lost);
    client.on('notification', ({ payload }) => changed(payload));
    client
      .connect()
      .then(() => client.query(`LISTEN ${CHANNEL}`))
      // Whatever was said while nobody listened is lost.
      .then(() => changed(), lost);
  };
  connect();
  return () => stop();
}

/** Connects to PostgreSQL, and makes its two tables if they are missing. */
export async function postgresBattles(url: string): Promise<PostgresBattles> {
  const config = {
    connectionString: url,
    connectionTimeoutMillis: PATIENCE,
    query_timeout: PATIENCE,
    keepAlive: true,
  };
  const pool = new pg.Pool(config);
  // An idle connection that is lost is replaced at the next query.
  pool.on('error', () => undefined);
  try {
    await pool.query(TABLES);
  } catch (error) {
    await pool.end();
    const cause = error instanceof AggregateError ? error.errors[0] : error;
    throw new LogError(
      `The database cannot be used: ${messageOf(cause)}. Check that it is running, and that its URL is like postgres://USER:PASSWORD@HOST/NAME.`,
    );
  }
  return {
    log: (id) => logIn(pool, id),
    async record(id) {
      const sql =
        'SELECT seats, closed, head FROM enfilade_battles WHERE id = $1 AND seats IS NOT NULL';
      return (await pool.query<BattleRecord>(sql, [id])).rows[0];
    },
    async seat(id, seats) {
      const sql = `UPDATE enfilade_battles SET seats = $2 WHERE id = $1 ${NOTIFYING}`;
      await pool.query(sql, [id, JSON.stringify(seats)]);
    },
    async close(id, head) {
      const sql = `UPDATE enfilade_battles SET closed = true WHERE id = $1 AND head = $2 ${NOTIFYING}`;
      return Boolean((await pool.query(sql, [id, head])).rowCount);
    },
    watch: (changed) => listen(config, changed),
    end: () => pool.end(),
  };
}
