import { seal } from './chain.ts';
import { Log, LOG_LIMITS, readLog } from './index.ts';
import { bytesOf, header, logError, logOf, note } from './logs.fixture.ts';

// Scaled down, so that each edge can be tried exactly. The built package is tried at full size.
Object.assign(LOG_LIMITS, { lines: 50, lineBytes: 30_000, itemsInLine: 10_000 });

const nested = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth));
const command = (data) => ({ ...note(1), data, events: [] });
const start = logOf(0);
/** As another program might write it, with no regard for limits. */
const fileWith = (data) => `${start.text()}${seal(command(data), start.head)}\n`;

// The command and its data are two levels. Its own marks are 4 brackets and 6 commas.
const deepest = LOG_LIMITS.nesting - 2;
const mostZeros = LOG_LIMITS.itemsInLine - 10;
const room = LOG_LIMITS.lineBytes - seal(command({ a: '' }), start.head).length;
const textOf = (bytes) => '船'.repeat(Math.floor(bytes / 3)) + 'x'.repeat(bytes % 3);

describe.each([
  ['nesting', (extra) => nested(deepest + extra), /nested more than 1,000 deep/],
  ['items', (extra) => Array(mostZeros + extra).fill(0), /more than .* items/],
  ['bytes', (extra) => textOf(room + extra), /longer than .* MiB/],
])('the limit on a line’s %s', (_, value, cause) => {
  test('can be reached', () => {
    const log = logOf(0);
    log.append(command({ a: value(0) }));
    expect(readLog(Buffer.from(log.text())).entry(1).n).toBe(1);
  });

  test('is kept by the reader', () => {
    const file = fileWith({ a: value(1) });
    expect(() => readLog(file).entry(1)).toThrow(logError(cause, 2));
    expect(() => readLog(bytesOf(file)).entry(1)).toThrow(logError(cause, 2));
  });

  test('is kept by the writer, which adds nothing', () => {
    const log = logOf(0);
    expect(() => log.append(command({ a: value(1) }))).toThrow(logError(cause));
    expect([log.length, log.head]).toEqual([0, start.head]);
  });
});

test('a header has the same limits', () => {
  const setup = { a: nested(LOG_LIMITS.nesting) };
  expect(() => Log.start({ ...header, setup })).toThrow(logError(/header would be nested/));
  expect(() => readLog(JSON.stringify({ enfilade: 1, setup }))).toThrow(logError(/nested/, 1));
});

test('brackets in text are not nesting', () => {
  const data = { a: '\\', b: '"[{'.repeat(1000) };
  expect(readLog(fileWith(data)).entry(1).data).toEqual(data);
});

test('the limit on lines counts blank ones', () => {
  const full = start.text() + '\n'.repeat(LOG_LIMITS.lines - 1);
  expect(readLog(full).length).toBe(0);
  expect(() => readLog(`${full}\n`)).toThrow(logError(/longer than .* lines/, 51));
});

test('a log takes no more entries than can be read', () => {
  const log = logOf(LOG_LIMITS.lines - 1);
  expect(readLog(log.text()).length).toBe(49);
  expect(() => log.append(note(50))).toThrow(logError(/longer than .* lines, .* new battle/));
});
