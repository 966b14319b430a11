import { duel, fire, hosted } from './host.fixture.ts';
import { memoryBattles } from './index.ts';

test('a host lists a battle as it waits, once it is won, and once it is closed', async () => {
  const { host, links, red, referee } = await hosted({ battle: duel({ title: 'Reef' }) });
  const kept = { id: links.id, title: 'Reef', waitingForPlayers: [], closed: false };
  await red.order({ order: 'ready' });
  expect(await host.list()).toEqual([{ ...kept, waitingFor: ['blue'], outcome: null }]);

  await referee.order({ order: 'surrender', data: { ship: 'cruiser' } });
  const won = { ...kept, waitingFor: [], outcome: expect.objectContaining({ winner: 'blue' }) };
  expect(await host.list()).toEqual([won]);
  await referee.post('close');
  expect(await host.list()).toEqual([{ ...won, closed: true }]);
});

test('a store with no listing hosts battles, and says what it lacks to list them', async () => {
  const { host, restarted } = await hosted({ store: { ...memoryBattles(), list: undefined } });
  expect((await restarted().blue.order(fire('raider', 'nose'))).code).toBe(200);
  await expect(host.list()).rejects.toThrow('This store cannot list its battles.');
  expect(host.errors).toEqual([]);
});
