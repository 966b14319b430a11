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

test('a pipe sees none of a script', () => {
  expect(drawnOn(false)).toEqual([]);
});

test('a pipe gets a line now and then while captains play, with the time left', () => {
  const written = [];
  const { show, clear } = progressLine({
    io: { stderr: { write: (text) => written.push(text) }, env: {} },
  });
  for (const played of [5, 10, 15]) {
    jest.advanceTimersByTime(6000);
    show({ played, of: 110, threads: 1 });
  }
  clear();
  expect(written).toEqual(['9%: 10 of 110 trials, about 2 min left. Ctrl-C stops early.\n']);
});
