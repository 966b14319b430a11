import { connect } from 'enfilade/client';
import { duel, fire, hit, hosted, rules } from './host.fixture.ts';
import { HOST_LIMITS } from './index.ts';

afterEach(() => jest.useRealTimers());

test('a stream that is left unread for 60 seconds gives its slot back, and one that is read is kept', async () => {
  const { blue } = await hosted();
  jest.useFakeTimers();
  const { until } = await blue.listen();
  let over = false;
  void until('never').then(() => (over = true));
  for (let n = 1; n < HOST_LIMITS.streams; n++) await blue.call('events');
  await jest.advanceTimersByTimeAsync(59_000);
  expect((await blue.call('events')).status).toBe(429);
  await jest.advanceTimersByTimeAsync(2000);
  expect([(await blue.call('events')).status, over]).toEqual([200, false]);
});

describe('no refusal is large', () => {
  const huge = 'x'.repeat(200_000);
  const fields = Object.fromEntries(Array.from({ length: 22_000 }, (_, n) => [`f${n}`, 0]));
  const shot = fire('raider', 'nose');
  const shotWith = (more) => ({ ...shot, data: { ...shot.data, ...more } });

  test.each([
    ['many unknown fields', shotWith(fields)],
    ['many unknown fields beside it', { ...shot, ...fields }],
    ['many wrong items', shotWith({ weapons: Array(130_000).fill(0) })],
    ['many wrong choices', { ...shot, choices: { box: Array(80_000).fill({}) } }],
    ['many wrong purposes', { ...shot, ask: Array(130_000).fill(0) }],
    ['a huge field', shotWith({ [huge]: 0 })],
    ['a huge field beside it', { ...shot, [huge]: 0 }],
    ['a huge ship', shotWith({ ship: huge })],
    ['a huge target', shotWith({ target: huge })],
    ['a huge weapon', shotWith({ weapons: [huge] })],
    ['a huge purpose', { ...shot, choices: { [huge]: [{}] } }],
  ])('for an order with %s', async (_, body) => {
    const { blue } = await hosted();
    const reply = await blue.order(body);
    expect(reply.status).toMatch(/^(invalid|refused)$/);
    expect(reply.code).not.toBe(413);
    expect(JSON.stringify(reply).length).toBeLessThan(12_000);
  });

  test('for a huge answer', async () => {
    const { referee, red } = await hosted();
    await referee.order(hit(1));
    const reply = await red.answer(huge);
    expect(reply.status).toBe('invalid');
    expect(JSON.stringify(reply).length).toBeLessThan(3000);
  });

  test('in the library, which tells the first 20 problems and counts the rest', () => {
    const { problems, message } = duel().sendRaw('fire', shotWith(fields).data);
    expect(problems.map(({ path }) => path[1])).toEqual(Object.keys(fields).slice(0, 20));
    expect(message).toMatch(/\nAnd 21980 more\.$/);
    expect(() => duel(fields)).toThrow(/^(.*\n){20}And 21980 more\.$/);
  });

  test('and one that quotes a huge name keeps its cause and its way out', () => {
    const { message } = duel().sendRaw(huge, {});
    expect(message).toMatch(/^x{50}…x{49}: There is no order "x+…x+"\. Choose from /);
    expect(message.length).toBeLessThan(1200);
  });
});

test('the client sends a body of the size that a host takes, and no more', async () => {
  const { host, links } = await hosted();
  const sizes = [];
  const fetch = async (request) => {
    if (request.body) sizes.push((await request.clone().blob()).size);
    return host.fetch(request);
  };
  const blue = await connect(links.sides.blue.link, { rules, fetch });
  try {
    const padded = (length) => blue.sendRaw('ready', { pad: 'x'.repeat(length) });
    await padded(0);
    const room = HOST_LIMITS.bodyBytes - sizes[0];
    await expect(padded(room + 1)).rejects.toMatchObject({ name: 'HostError', code: 413 });
    expect((await padded(room)).status).toBe('invalid');
    expect(sizes.slice(1)).toEqual([HOST_LIMITS.bodyBytes]);
  } finally {
    blue.disconnect();
  }
});
