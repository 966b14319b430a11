import { Log } from 'enfilade/event-log';
import * as fc from 'fast-check';
import { History } from './index.ts';
import { event, ledger } from './ledger.fixture.ts';

const terms = { rules: [], dice: { scheme: 'unpredictable' } };
const command = (...events) => ({ kind: 'command', order: 'add', data: {}, events, rolls: [] });
const undo = (n) => ({ kind: 'undo', command: n });
const redo = (n) => ({ kind: 'redo', command: n });
const amendment = { kind: 'amendment', ...terms };
const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1);
const commands = (count) => upTo(count).map((n) => command(event(n)));

function logOf(entries, header = {}) {
  const log = Log.start({ ...terms, setup: { seen: [] }, ...header });
  for (const entry of entries) log.append({ ...entry, n: log.length + 1 });
  return log;
}
const historyOf = (...args) => new History(logOf(...args), ledger().fold);

/** Plays the moves that are open, on two stacks. Command n logs event n, and `padding` others. */
function model(moves, padding) {
  const [entries, inForce] = [[], [[]]];
  let undone = [];
  for (const move of moves) {
    const [n, now] = [entries.length + 1, [...inForce.at(-1)]];
    if (move === 'undo' && now.length) entries.push(undo(undone[undone.push(now.pop()) - 1]));
    else if (move === 'redo' && undone.length) entries.push(redo(now[now.push(undone.pop()) - 1]));
    else {
      undone = [];
      if (move === 'amend') entries.push(amendment);
      else
        entries.push(command(event(now[now.push(n) - 1]), ...Array(padding).fill(event(0, 'x'))));
    }
    inForce.push(now);
  }
  return { entries, inForce, undone };
}

test('seeking and walking give the fold of the commands in force, across snapshots', () => {
  const move = fc.constantFrom('send', 'send', 'send', 'undo', 'undo', 'redo', 'amend');
  const games = [fc.array(move, { minLength: 12, maxLength: 24 }), fc.array(fc.nat())];
  fc.assert(
    fc.property(...games, (moves, seeks) => {
      const { entries, inForce, undone } = model(moves, 700);
      const history = historyOf(entries);
      expect([history.undoable, history.redoable]).toEqual([inForce.at(-1).at(-1), undone.at(-1)]);
      for (const position of seeks.map((seek) => seek % inForce.length)) {
        expect(history.inForce(position)).toEqual(inForce[position]);
        expect(history.at(position).seen).toEqual(inForce[position]);
      }
      const from = 1 + ((seeks[0] ?? 0) % entries.length);
      const walked = Array.from(history.walk(from, entries.length), ({ entry, before }) => [
        entry.n,
        [...before.seen],
      ]);
      expect(walked).toEqual(entries.map((_, at) => [at + 1, inForce[at]]).slice(from - 1));
      expect(history.at(entries.length).seen).toEqual(inForce.at(-1));
    }),
    { seed: 1, numRuns: 15 },
  );
});

test('a state that was handed out is frozen, and no later seek or walk changes it', () => {
  const history = historyOf(commands(3));
  const state = history.at(1);
  expect([...history.walk(2, 3)]).toHaveLength(2);
  history.at(3);
  expect(state.seen).toEqual([1]);
  expect(Object.isFrozen(state.accounts.list[0])).toBe(true);
});

test('nothing is folded until it is asked for, and a later seek starts from a snapshot', () => {
  const { fold, calls } = ledger();
  const history = new History(logOf(commands(10_000)), fold);
  expect(calls.count).toBe(0);
  history.at(10_000);
  expect(calls.count).toBe(10_000);
  for (const position of [9_999, 17, 5_500]) {
    calls.count = 0;
    expect(history.at(position).seen).toEqual(upTo(position));
    expect(calls.count).toBeLessThanOrEqual(2_000);
  }
});

test('a walk folds each command and redo once, and nothing for an undo', () => {
  const { fold, calls } = ledger();
  const log = logOf([...commands(100), undo(100), undo(99), redo(99), undo(99), command(event(0))]);
  expect([...new History(log, fold).walk(1, log.length)]).toHaveLength(105);
  expect(calls.count).toBe(102);
});

test('a walk follows a long run of undos', () => {
  const walk = historyOf([...commands(50), ...upTo(50).reverse().map(undo)]).walk(1, 100);
  expect(Array.from(walk, ({ before }) => before.seen.length)).toEqual([
    0,
    ...upTo(50),
    ...upTo(49).reverse(),
  ]);
});

test('live play hands in its states, so that an undo folds little', () => {
  const { fold, calls } = ledger();
  const log = logOf([]);
  const history = new History(log, fold);
  const record = (entry, slices) => {
    log.append({ ...entry, n: log.length + 1 });
    history.add(log.entry(log.length), slices);
  };
  const padding = Array(99).fill(event(0, 'x'));
  for (const n of upTo(210)) {
    record(command(event(n), ...padding), { seen: upTo(n), accounts: { list: [] } });
  }
  expect([history.at(210).seen, calls.count]).toEqual([upTo(210), 0]);
  record(undo(210));
  expect(history.at(211).seen).toEqual(upTo(209));
  expect(calls.count).toBeLessThanOrEqual(20);
});

test.each([
  ['an undo of nothing', [undo(0)]],
  ['an undo of a later command', [...commands(1), undo(3)]],
  ['an undo out of turn', [...commands(2), undo(1)]],
  ['a second undo of one command', [...commands(1), undo(1), undo(1)]],
  ['a redo of a command in force', [...commands(1), redo(1)]],
  ['a redo out of turn', [...commands(2), undo(2), undo(1), redo(2)]],
  ['a redo after a new command', [...commands(1), undo(1), command(), redo(1)]],
  ['a redo after an amendment', [...commands(1), undo(1), amendment, redo(1)]],
])('%s is refused with its line', (_, entries) => {
  expect(() => historyOf(entries)).toThrow(
    expect.objectContaining({ name: 'LogError', line: entries.length + 1 }),
  );
});

describe('in a side’s view', () => {
  test('an undo may reach past later commands', () => {
    const history = historyOf([...commands(3), undo(1), redo(1)], { view: 'blue' });
    expect(history.at(4).seen).toEqual([2, 3]);
    expect(history.at(5).seen).toEqual([2, 3, 1]);
    expect(Array.from(history.walk(1, 5), ({ before }) => before.seen.join('')).at(-1)).toBe('23');
  });

  test('but not so often that the cost grows with the square of the log', () => {
    expect(() => historyOf([...commands(1000), ...upTo(1000).map(undo)], { view: 'blue' })).toThrow(
      /This undo names a command that it cannot apply to/,
    );
  });
});

test('a line that cannot be folded is blamed, and what precedes it stays in reach', () => {
  const history = historyOf([...commands(2), command(event(3, 'added', { id: 'a' }))]);
  const blame = (line) => expect.objectContaining({ name: 'LogError', line });
  expect(() => history.at(3)).toThrow(blame(4));
  expect(() => [...history.walk(1, 3)]).toThrow(blame(4));
  expect(history.at(2).seen).toEqual([1, 2]);
  expect(() => historyOf([], { setup: {} })).toThrow(blame(1));
});
