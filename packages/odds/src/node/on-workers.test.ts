import { atEnd, odds } from '../index.ts';
import { oddsOnWorkers } from '../node.ts';
import { fire, spanBattle } from '../odds.fixture.ts';

const orders = [fire('ab')];

/** Runs a vast sample until it has played this many trials. */
function stoppedAfter(trials, options) {
  const stopper = new AbortController();
  const onProgress = ({ method, played }) =>
    method === 'sampled' && played >= trials && stopper.abort();
  const { signal } = stopper;
  return oddsOnWorkers(spanBattle(), orders, {
    trials: 1e12,
    sampled: true,
    signal,
    onProgress,
    ...options,
  });
}

test('a signal ends a sample with the trials played so far', async () => {
  const { partial, ...found } = await stoppedAfter(100, { workers: 1 });
  expect(partial).toBe(true);
  expect(found).toEqual(odds(spanBattle(), orders, { trials: found.trials, sampled: true }));
});

test('measures that no worker could load keep the run on one thread', async () => {
  const { measures } = await stoppedAfter(2000, { workers: 2, measures: { one: atEnd(() => 1) } });
  expect(measures.one.mean).toBe(1);
});

test('a signal that comes before any result rejects with its reason', async () => {
  const signal = AbortSignal.abort('enough');
  await expect(oddsOnWorkers(spanBattle(), orders, { signal })).rejects.toBe('enough');
});

test('no workers at all is a mistake', async () => {
  await expect(oddsOnWorkers(spanBattle(), orders, { workers: 0 })).rejects.toThrow(
    '"workers" cannot be 0.',
  );
});
