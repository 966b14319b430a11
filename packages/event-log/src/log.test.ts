import { NO_HASH, seal } from './chain.ts';
import { departure, Log, readLog } from './index.ts';
import { header, logError, logOf, note } from './logs.fixture.ts';

test('a log gives back its header and entries, before and after saving', () => {
  const entries = [
    note(1, JSON.parse('{"__proto__":{"hash":"line\\nbreak \\ud800"}}')),
    { kind: 'undo', n: 2, command: 1 },
    { n: 3, command: 1, kind: 'redo' },
    { kind: 'amendment', n: 4, rules: [], dice: { scheme: 'unpredictable', table: 'all' } },
    { n: 5, ...note(5) },
  ];
  const log = Log.start(header);
  for (const entry of entries) log.append(entry);
  for (const each of [log, readLog(Buffer.from(log.text()))]) {
    expect(each.header).toEqual(header);
    expect(entries.map(({ n }) => each.entry(n))).toEqual(entries);
    expect(entries.map(({ n }) => each.isCommand(n))).toEqual([true, false, false, false, true]);
  }
});

test('a log that was read goes on as if it had never been saved', () => {
  const log = readLog(`\n${logOf(2).text()}`);
  log.append(note(3));
  expect(log.text()).toBe(logOf(3).text());
  expect(log.text(3)).toBe(`${logOf(3).line(3)}\n`);
  expect(log.lineNumber(3)).toBe(5);
});

test('entries are appended in their order', () => {
  expect(() => logOf(1).append(note(3))).toThrow('The next entry is number 2, not 3.');
});

test('a branch and its source grow apart', () => {
  const log = logOf(3);
  const branch = log.upTo(1);
  branch.append(note(2, { text: 'other' }));
  log.append(note(4));
  expect(branch.text()).toBe(logOf([undefined, { text: 'other' }]).text());
  expect(log.text()).toBe(logOf(4).text());
});

test.each([-1, 1.5, 4, NaN])('there is no command %s', (n) => {
  const log = readLog(logOf(3).text());
  for (const ask of ['line', 'entry', 'upTo']) {
    expect(() => log[ask](n)).toThrow(`The log has no command ${n}. Its commands are 1 to 3.`);
  }
});

test('departure finds the first line at which a log is not an earlier one continued', () => {
  expect(departure(logOf(2), logOf(4))).toBeUndefined();
  expect(departure(logOf(2), logOf(2))).toBeUndefined();
  expect(departure(logOf(4), logOf(2))).toBe(3);
  expect(departure(logOf(3), logOf([undefined, {}, undefined]))).toBe(2);
  expect(departure(logOf(1), Log.start({ ...header, title: 'other' }))).toBe(0);
});

describe('a line with a good hash and a bad shape', () => {
  const [event] = note(1).events;
  const roll = { by: 'notes', purpose: 'luck', dice: '1d6', total: 3, event: 1 };
  test.each([
    { kind: 'rumour' },
    { n: 2 },
    { order: 7 },
    { data: [] },
    { side: null },
    { sealedTo: 1 },
    { unseals: 'no' },
    { events: {} },
    { events: [null] },
    { events: [{ ...event, n: '1' }] },
    { events: [{ ...event, causes: [0.5] }] },
    { events: [{ ...event, data: null }] },
    { rolls: [{ ...roll, total: '3' }] },
    { rolls: [{ ...roll, from: 'sleeve' }] },
    { kind: 'undo' },
    { kind: 'amendment', rules: [{}], dice: header.dice },
  ])('is refused with its line: %j', (change) => {
    const start = logOf(0);
    const log = readLog(`${start.text()}\n${seal({ ...note(1), ...change }, start.head)}`);
    expect(() => log.entry(1)).toThrow(logError(/not entry 1 .* fork it at command 0/, 3));
  });

  test.each([{ setup: null }, { dice: { scheme: 'loaded' } }, { view: 1 }, { enfilade: 0 }])(
    'is refused as a header: %j',
    (change) => {
      const line = seal({ enfilade: 1, ...header, ...change }, NO_HASH);
      expect(() => readLog(line)).toThrow(logError(/header of this log was changed/, 1));
    },
  );
});
