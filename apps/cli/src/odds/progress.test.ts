import { progressLine } from './progress.ts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function drawnOn(isTTY) {
  const written = [];
  const stderr = { isTTY, write: (text) => written.push(text) };
  const { show, clear } = progressLine({ io: { stderr, env: {} }, err: { width: 40 } });
  for (const played of [1000, 2000, 3000]) {
    jest.advanceTimersByTime(150);
    show({ method: 'sampled', played, of: 8000, threads: 2 });
  }
  clear();
  return written;
}

test('a terminal sees progress now and then, on one line that is erased at the end', () => {
  expect(drawnOn(true)).toEqual(['\r\x1b[K25%: 2,000 of 8,000 trials on 2 threads', '\r\x1b[K']);
});

test('a pipe sees none', () => {
  expect(drawnOn(false)).toEqual([]);
});
