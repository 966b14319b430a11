import { hosted } from './host.fixture.ts';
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
