import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql, throwawayCluster } from './postgres.fixture.ts';
import { DUEL, eventually, get, order, scratch, seatAt, serve, verified } from './serve.fixture.ts';
import { enfilade } from './spawn.fixture.ts';

const CREW = join(scratch, 'crew.json');
const duel = JSON.parse(readFileSync(DUEL, 'utf8'));
const [wren, skua] = duel.ships;
const crew = ['port', 'centre', 'starboard'].map((player, at) => ({
  ...wren,
  ...{ id: `wren-${at}`, player, at: [at, 0], initiative: 9 - at },
}));
writeFileSync(CREW, JSON.stringify({ ...duel, title: 'Three wrens', ships: [...crew, skua] }));

const cluster = throwawayCluster();

/** A battle as version 0.2.0 kept it, in which blue is ready, and the tokens of its links. */
const OLD = {
  folder: join(__dirname, 'kept-by-0.2.0'),
  id: '71a8b7cc21324a05',
  referee: { token: 'd9f72fc0e356f77355818a8c7047b420784677df341e96d9' },
  blue: { token: '0e83f038cb5527f4df302fa1df0afa50a311103b4385e152' },
  red: { token: '6c1813317f6edbeba77a1da1bb207a3b3b68458500465d58' },
};
const oldFile = (ending) => readFileSync(join(OLD.folder, `${OLD.id}.${ending}`), 'utf8');
const oldTables = () => `
  CREATE TABLE enfilade_battles (id text PRIMARY KEY, head text NOT NULL,
    parts integer NOT NULL DEFAULT 1, seats json, closed boolean NOT NULL DEFAULT false);
  CREATE TABLE enfilade_logs (battle text REFERENCES enfilade_battles ON DELETE CASCADE,
    part integer, lines text NOT NULL, PRIMARY KEY (battle, part));
  INSERT INTO enfilade_battles (id, head, seats) VALUES
    ('${OLD.id}', '7bb8c6adb5cc06ab', '${JSON.stringify(JSON.parse(oldFile('seats.json')).seats)}');
  INSERT INTO enfilade_logs VALUES ('${OLD.id}', 1, '${oldFile('jsonl')}');`;

async function folder(old = false) {
  const dir = mkdtempSync(join(scratch, 'club-'));
  if (old) cpSync(OLD.folder, dir, { recursive: true });
  return `--dir ${dir}`;
}

let made = 0;
async function database(old = false) {
  const url = Object.assign(new URL(cluster.url), { pathname: `club${++made}` }).href;
  await sql(cluster.url, `CREATE DATABASE club${made}`);
  if (old) await sql(url, oldTables());
  return `--database ${url}`;
}

/** Unlike a request, this wakes no battle. */
async function storedText(kept, id) {
  const [flag, where] = kept.split(' ');
  if (flag === '--dir') return readFileSync(join(where, `${id}.jsonl`), 'utf8');
  const rows = await sql(where, `SELECT lines FROM enfilade_logs WHERE battle = '${id}'`);
  return rows.map(({ lines }) => lines).join('');
}

/** A call that exits by itself. */
async function beside(call) {
  const { code, out, err } = await enfilade(`serve --json ${call}`);
  expect([code, err]).toEqual([0, '']);
  return JSON.parse(out);
}

describe.each([
  ['folder', folder],
  ['database', database],
])('a club with one server on a %s', (_, make) => {
  test('adds a battle, renews one link, and finds the battle at a restart', async () => {
    const kept = await make();
    const server = await serve(kept);
    const added = await beside(`${CREW} --add --auto port ${kept}`);
    const { id, api, players, spectator } = added;
    expect(spectator.link).toBe(`${server.url}/play/${id}#${spectator.token}`);

    // Port holds the highest count, and its captain moves though the server has had no request.
    await eventually(async () => (await storedText(kept, id)).includes('"kind":"command"'));

    const renewed = await beside(`--relink ${id} --seat centre ${kept}`);
    expect([renewed.api, renewed.sides, Object.keys(renewed.players)]).toEqual([
      api,
      {},
      ['centre'],
    ]);
    const seats = [players.centre, renewed.players.centre, players.starboard, spectator];
    const replies = await Promise.all(seats.map((seat) => get({ api, ...seat }, 'log')));
    expect(replies.map(({ status }) => status)).toEqual([401, 200, 200, 200]);

    const names = ['port', 'centre', 'starboard'];
    const together = await Promise.all(
      names.map(
        async (name) => (await beside(`--relink ${id} --seat ${name} ${kept}`)).players[name],
      ),
    );
    for (const seat of together) expect((await get({ api, ...seat }, 'log')).status).toBe(200);

    expect([await server.stop(), server.err()]).toEqual([0, '']);
    expect((await serve(kept)).battles).toEqual([{ id, title: 'Three wrens' }]);
  });

  test('runs the deadline of a battle added before it starts, or after, with no request', async () => {
    const kept = await make();
    const add = () => beside(`${DUEL} --add --deadline 1s --port 4100 ${kept}`);
    const before = await add();
    const server = await serve(kept);
    const added = [before, await add()];
    for (const battle of added) {
      await eventually(async () => (await storedText(kept, battle.id)).includes('side-ready'), 10);
      const [first] = await verified(seatAt(server, battle, battle.referee));
      expect(first).toMatchObject({ order: 'ready', data: { side: 'blue', late: true } });
    }
  });

  test('goes on with what 0.2.0 kept, by its old links', async () => {
    const kept = await make(true);
    expect((await beside(`--list ${kept}`)).battles).toMatchObject([
      { id: OLD.id, title: 'Kept since 0.2.0', waitingFor: ['red'], outcome: null, closed: false },
    ]);
    const server = await serve(kept);
    const at = (seat) => seatAt(server, OLD, seat);
    expect(await (await get(at(OLD.referee), 'log')).text()).toBe(oldFile('jsonl'));
    const { spectator } = await beside(`--relink ${OLD.id} --seat spectator ${kept}`);
    expect((await get(at(spectator), 'log')).status).toBe(200);
    expect((await order(at(OLD.blue), { order: 'ready', key: 'first' })).command.n).toBe(1);
    await order(at(OLD.red), { order: 'ready' });
    // The amendment brings the battle's modules up to date.
    expect(await verified(at(OLD.referee))).toMatchObject([
      { order: 'ready', side: 'blue' },
      { kind: 'amendment' },
      { order: 'ready', side: 'red' },
    ]);
  });
});
