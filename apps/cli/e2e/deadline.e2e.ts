import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { throwawayCluster } from './postgres.fixture.ts';
import { DUEL, eventually, scratch, seatAt, serve, verified } from './serve.fixture.ts';

const cluster = throwawayCluster();

/** Those whom a deadline has made ready, in order. */
const lateAt = async (server, battle) =>
  (await verified(seatAt(server, battle, battle.referee)))
    .filter(({ data }) => data?.late)
    .map(({ data }) => data.side);

test('with two servers on a database, a deadline fires once, and outlasts a relink', async () => {
  const kept = `--database ${cluster.url}`;
  const other = await serve(kept);
  const first = await serve(`${DUEL} --deadline 2s ${kept}`);
  const battle = await serve(`--relink ${first.id} ${kept}`);
  await battle.stop();
  await eventually(async () => (await lateAt(other, battle)).length >= 2);
  // A turn has passed with no person, so deadlines pause.
  await sleep(2500);
  expect(await lateAt(first, battle)).toEqual(['blue', 'red']);
  expect(first.err() + other.err()).toBe('');
});

test('in a folder, a deadline outlasts a restart, and runs with nobody at the battle', async () => {
  const kept = `--dir ${join(scratch, 'timed')}`;
  const battle = await serve(`${DUEL} --deadline 2s ${kept}`);
  await battle.stop();
  const again = await serve(kept);
  await sleep(3500);
  expect(await lateAt(again, battle)).toContain('blue');
});
