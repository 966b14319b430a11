import pg from 'pg';
import { waysTo } from './address.ts';
import { codeOf, explained, lacksTls } from './trouble.ts';

/** Milliseconds. */
const [TIMEOUT, GRACE] = [10_000, 2000];
const POOL_SIZE = 10;

const TIMERS = {
  connectionTimeoutMillis: TIMEOUT,
  // This only stops waiting, for a database that has gone silent. LIMIT_STATEMENTS ends the query.
  query_timeout: TIMEOUT + GRACE,
  keepAlive: true,
};

// Poolers refuse this as a parameter of the connection. An operator's shorter limit stands.
const LIMIT_STATEMENTS = `
  SELECT set_config(name, '${TIMEOUT}', false) FROM pg_settings
  WHERE name = 'statement_timeout' AND setting::integer NOT BETWEEN 1 AND ${TIMEOUT}`;

/** Whether it was TLS, or the lack of it, that the handshake, pg_hba.conf or a pooler may have refused. */
const mayTakeOtherWay = (error: unknown): boolean =>
  lacksTls(error) || /^(ERR_SSL_|EPROTO|28000|08P01)/.test(codeOf(error));

/** Connects by the first way that the database takes. */
async function byFirstOf<Way, Client>(
  ways: readonly Way[],
  connect: (way: Way) => Promise<Client>,
): Promise<Client> {
  let failure: unknown;
  for (const way of ways) {
    try {
      return await connect(way);
    } catch (error) {
      if (!failure || !lacksTls(error)) failure = error;
      if (!mayTakeOtherWay(error)) break;
    }
  }
  throw failure;
}

const ignore = (): void => undefined;

/** The connections to one database. Each new one settles afresh whether it uses TLS. */
export class Database {
  readonly #ways: readonly pg.ClientConfig[];
  /** One for each way, since a pool makes all of its connections alike. */
  readonly #pools: readonly pg.Pool[];

  constructor(url: string) {
    this.#ways = waysTo(url).map((way) => ({ ...way, ...TIMERS }));
    // A lost connection fails the query that it has, and an idle one is replaced at the next.
    const onConnect = (client: pg.ClientBase): Promise<unknown> =>
      client.on('error', ignore).query(LIMIT_STATEMENTS);
    this.#pools = this.#ways.map((way) =>
      new pg.Pool({ ...way, max: POOL_SIZE, onConnect }).on('error', ignore),
    );
  }

  /** Throws a `LogError` if it fails. */
  async query<Row extends pg.QueryResultRow>(
    sql: string,
    values?: unknown[],
  ): Promise<pg.QueryResult<Row>> {
    // A pool with a connection to spare, or no room for another, need make none, so it comes first.
    const stocked = this.#pools.filter((pool) => pool.idleCount || pool.totalCount >= POOL_SIZE);
    const pools = [...new Set([...stocked.reverse(), ...this.#pools])];
    let client: pg.PoolClient | undefined;
    try {
      client = await byFirstOf(pools, (pool) => pool.connect());
      const result = await client.query<Row>(sql, values);
      client.release();
      return result;
    } catch (error) {
      client?.release(true);
      throw explained(error);
    }
  }

  /** A connection outside the pool, which its taker must end. */
  connect(): Promise<pg.Client> {
    return byFirstOf(this.#ways, async (way) => {
      const client = new pg.Client(way).on('error', ignore);
      try {
        await client.connect();
        return client;
      } catch (error) {
        client.end().catch(ignore);
        throw error;
      }
    });
  }

  async end(): Promise<void> {
    await Promise.all(this.#pools.map((pool) => pool.end()));
  }
}
