import { headAfter, isStale, keep, memoryStore, readLog } from './index.ts';
import { logError, logOf, note } from './logs.fixture.ts';

async function holding(log) {
  const store = memoryStore();
  await store.append(log.text(), undefined);
  return store;
}

test('each save sends only what the store lacks', async () => {
  const [log, store] = [logOf(1), memoryStore()];
  const append = jest.spyOn(store, 'append');
  const save = keep(log, store);
  await save();
  await save();
  log.append(note(2));
  log.append(note(3));
  await save();
  expect(append.mock.calls).toEqual([
    [logOf(1).text(), undefined],
    [logOf(3).text(2), logOf(1).head],
  ]);
});

test('saves that overlap, while the log grows, lose nothing', async () => {
  const [log, store] = [logOf(0), memoryStore()];
  const save = keep(log, store);
  await Promise.all([1, 2, 3].map((n) => (log.append(note(n)), save())));
  expect(await store.read()).toBe(logOf(3).text());
});

test('the log that was read may be the one that grows', async () => {
  const store = await holding(logOf(2));
  const log = readLog(await store.read());
  const save = keep(log, store, log);
  log.append(note(3));
  await save();
  expect(await store.read()).toBe(logOf(3).text());
});

test('of two writers the second is told, even if it sent the same order', async () => {
  const store = await holding(logOf(1));
  await keep(logOf(2), store, logOf(1))();
  const error = await keep(logOf(2), store, logOf(1))().catch((each) => each);
  expect(error).toEqual(logError(/Another writer changed the log first/));
  expect(isStale(error)).toBe(true);
});

test('a new log is not saved over another', async () => {
  const save = keep(logOf(1), await holding(logOf(2)));
  await expect(save()).rejects.toEqual(logError(/a log there already/));
});

test('a fork is not saved onto its source', () => {
  for (const fork of [logOf(1), logOf([{}, {}, {}])]) {
    expect(() => keep(fork, memoryStore(), logOf(2))).toThrow(logError(/does not go on from/));
  }
});

test('what a failed save held is sent with the next', async () => {
  const [log, store] = [logOf(1), memoryStore()];
  jest.spyOn(store, 'append').mockRejectedValueOnce(new Error('offline'));
  const save = keep(log, store);
  expect(await save().catch(isStale)).toBe(false);
  log.append(note(2));
  await save();
  expect(await store.read()).toBe(logOf(2).text());
});

describe('headAfter', () => {
  const log = logOf(2);

  test('gives the hash of the last line', () => {
    expect(headAfter(log.text(), undefined)).toBe(log.head);
    expect(headAfter(log.text(1), logOf(0).head)).toBe(log.head);
    expect(headAfter('', log.head)).toBe(log.head);
  });

  test.each([
    ['', /starts with its header/],
    [log.text(1), /Line 1 of the text to add does not follow/],
    [log.text().trimEnd(), /does not end with a newline/],
  ])('refuses a bad start %#', (text, cause) => {
    expect(() => headAfter(text, undefined)).toThrow(logError(cause));
  });
});
