import { hosted } from './host.fixture.ts';

const APP = 'http://127.0.0.1:5173';

const preflight = (host, { api }, Origin) =>
  host.fetch(
    new Request(`${api}/orders`, {
      method: 'OPTIONS',
      headers: { Origin, 'Access-Control-Request-Method': 'POST' },
    }),
  );
const shared = ({ status, headers }) => [status, headers.get('Access-Control-Allow-Origin')];

test('an allowed origin needs no token for its preflight, and may read every refusal', async () => {
  const { host, links, blue } = await hosted({ aliases: [APP] });
  const ask = async (path, more = {}) =>
    shared(await blue.call(path, { headers: { Origin: APP, ...more } }));
  expect(shared(await preflight(host, links, APP))).toEqual([204, APP]);
  expect(await ask('log', { Authorization: 'Bearer none' })).toEqual([401, APP]);
  expect(await ask('log', { Host: 'rival.example' })).toEqual([403, APP]);
  expect(await ask('nothing')).toEqual([404, APP]);
  host.stop();
  expect(await ask('log')).toEqual([503, APP]);
});

test.each(['http://127.0.0.1:5174', 'null'])('the origin %s is granted nothing', async (Origin) => {
  const { host, links, blue } = await hosted({ aliases: [APP] });
  const replies = [preflight(host, links, Origin), blue.call('log', { headers: { Origin } })];
  for (const { status, headers } of await Promise.all(replies)) {
    expect(status).toBe(403);
    expect([...headers.keys()].filter((name) => name.startsWith('access-control'))).toEqual([]);
  }
});
