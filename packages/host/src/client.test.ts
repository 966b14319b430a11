import { connect, isHostError } from 'enfilade/client';
import { previewAttack } from 'enfilade/combat';
import { loadBattle, verify } from 'enfilade/engine';
import { listOrders } from 'enfilade/orders';
import { eventually, fire, hit, hosted, hostOn, rules } from './host.fixture.ts';

// enfilade/client is tested here, against the real handler.

const remotes = [];
afterEach(() => remotes.splice(0).forEach((remote) => remote.disconnect()));

async function seated({ link }, fetch) {
  const remote = await connect(link, { rules, fetch });
  remotes.push(remote);
  return remote;
}

const shot = fire('raider', 'nose').data;

test('a remote side has the state, streams and previews of battle.side()', async () => {
  const { host, links, red, referee } = await hosted();
  const local = loadBattle(await referee.text(), { rules });
  const sides = [await seated(links.sides.blue, host.fetch), local.side('blue')];
  const heard = sides.map((side) => {
    const all = [];
    for (const stream of [side.entries$, side.events$]) stream.subscribe((each) => all.push(each));
    side.state$.subscribe(({ slices }) => all.push(slices));
    return all;
  });
  const [remote, near] = sides;
  expect(previewAttack(remote, 'fire', shot)).toEqual(previewAttack(near, 'fire', shot));
  expect(listOrders(remote)).toEqual(listOrders(near));

  await red.order(fire('cruiser', 'tail'));
  local.side('red').sendRaw('fire', fire('cruiser', 'tail').data);
  expect(await remote.send('fire', shot)).toEqual(near.send('fire', shot));
  expect(remote.save()).toBe(near.save());
  expect(await remote.send('advance')).toEqual(near.send('advance'));
  await referee.order({ order: 'advance' });
  local.sendRaw('advance');
  await eventually(() => remote.log.length === near.log.length);
  expect([remote.side, remote.save(), heard[0]]).toEqual(['blue', near.save(), heard[1]]);
});

test('an order whose replies are lost is sent again with its key, and carried out once', async () => {
  const { host, links, referee } = await hosted();
  const urls = [];
  let lost = 0;
  const remote = await seated(links.referee, async (request) => {
    urls.push(request.url);
    const response = await host.fetch(request);
    if (request.method === 'POST' && lost++ % 3 < 2) throw new TypeError('fetch failed');
    return response;
  });
  await remote.send('advance');
  await remote.send('advance');
  await remote.undo();
  expect([lost, remote.inForce(), remote.save()]).toEqual([9, [1], await referee.text()]);
  expect(urls.join()).not.toContain(links.referee.token);
});

test('it says when it is cut off, and catches up by itself', async () => {
  const { host, store, links, restarted } = await hosted();
  let current = host;
  const remote = await seated(links.sides.blue, (request) => current.fetch(request));
  const statuses = [];
  await eventually(() => remote.connection.status === 'live');
  remote.connection$.subscribe(({ status }) => statuses.push(`${status} ${remote.log.length}`));
  host.stop();
  await eventually(() => remote.connection.status === 'cut-off');
  for (const key of ['one', 'two']) await restarted().referee.order({ order: 'advance', key });
  current = hostOn(store);
  await eventually(() => remote.connection.status === 'live');
  expect([...new Set(statuses)]).toEqual(['live 0', 'cut-off 0', 'live 2']);
});

test('a side answers its question, and verifies the battle once it is closed', async () => {
  const { host, links } = await hosted();
  const [referee, red] = [
    await seated(links.referee, host.fetch),
    await seated(links.sides.red, host.fetch),
  ];
  const { order, data, ...options } = hit(1);
  await referee.sendRaw(order, data, options);
  await eventually(() => red.waiting());
  expect(red.waiting().asks.choice.options).toEqual(['nose', 'waist', 'tail']);
  expect((await red.answer('waist')).status).toBe('done');
  await expect(red.wholeLog()).rejects.toMatchObject({ code: 403 });

  await red.send('surrender', { ship: 'cruiser' });
  await referee.send('advance');
  await referee.close();
  await eventually(() => red.connection.status === 'closed');
  expect(verify(await red.wholeLog(), { rules }).status).toBe('verified');
});

test('a link that has been ended is not tried for ever', async () => {
  const { host, links } = await hosted();
  const remote = await seated(links.sides.blue, host.fetch);
  await host.relink(links.id);
  await eventually(() => remote.connection.status === 'ended');
  expect(remote.connection.message).toMatch(/Ask the referee for a new link/);
  await expect(remote.send('ready')).rejects.toMatchObject({ code: 401 });
});

test('disconnecting ends an order that is still being tried', async () => {
  const { host, links } = await hosted();
  const remote = await seated(links.sides.blue, host.fetch);
  host.stop();
  const sending = remote.send('ready').catch((error) => error);
  remote.disconnect();
  expect(isHostError(await sending)).toBe(true);
});

test('a link without its fragment is named as such', async () => {
  const { host, links } = await hosted();
  const link = links.referee.link.replace(/#.*/, '');
  await expect(seated({ link }, host.fetch)).rejects.toThrow(/the part after #/);
});
