import * as fc from 'fast-check';
import { produce } from 'immer';
import { byId, copy, Fold } from './index.ts';
import { event, ledger } from './ledger.fixture.ts';

const { fold } = ledger();

describe.each(['apply', 'applyInPlace'])('%s', (apply) => {
  test('gives the state that the events describe, and leaves them alone', () => {
    const step = fc.tuple(
      fc.constantFrom('added', 'added', 'closed', 'unknown'),
      fc.record({ id: fc.constantFrom('a', '007', '__proto__'), sums: fc.array(fc.nat()) }),
    );
    fc.assert(
      fc.property(fc.array(step, { size: 'medium' }), (steps) => {
        const [seen, sums, before] = [[], new Map(), JSON.stringify(steps)];
        const slices = copy(fold.initial({ seen: [] }));
        for (const [n, [type, data]] of steps.entries()) {
          fold[apply](slices, event(n, type, data));
          if (type === 'closed') sums.delete(data.id);
          if (type !== 'added') continue;
          seen.push(n);
          sums.set(data.id, [...(sums.get(data.id) ?? []), ...data.sums]);
        }
        const list = [...sums].map(([id, each]) => ({ id, sums: each }));
        expect(slices).toEqual({ seen, accounts: { list } });
        expect(JSON.stringify(steps)).toBe(before);
        expect(steps.some(([, data]) => Object.isFrozen(data.sums))).toBe(false);
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  test('names the slice and the event when a reducer throws', () => {
    const slices = copy(fold.initial({ seen: [] }));
    fold[apply](slices, event(1));
    expect(() => fold[apply](slices, event(2, 'added', { id: 'a' }))).toThrow(
      /^the state "accounts" could not take the event "added": /,
    );
  });
});

test('apply leaves the earlier state as it was, and shares what did not change', () => {
  const first = { ...fold.initial({ seen: [] }) };
  fold.apply(first, event(1));
  const second = { ...first };
  fold.apply(second, event(2, 'closed'));
  expect([first.accounts.list.length, second.accounts.list.length]).toEqual([1, 0]);
  expect(second.seen).toBe(first.seen);
  expect(Object.isFrozen(first.accounts.list[0].sums)).toBe(true);
});

test('apply freezes every part of the state, wherever a reducer adds or moves it', () => {
  const moves = {
    add: ({ list }, data) => list.unshift({ data, marks: [] }),
    mark: ({ list }) => list.at(-1)?.marks.push([{}]),
    turn: ({ list }) => list.reverse(),
    wrap: (shelf) => (shelf.kept = { inner: shelf.kept, first: shelf.list.shift() }),
  };
  const reducers = Object.entries(moves).map(([type, reduce]) => ({ event: type, reduce }));
  const shelves = new Fold([{ id: 'shelf', initial: () => ({ list: [] }), reducers }]);
  const isAllFrozen = (value) =>
    Object.isFrozen(value) && Object.values(value ?? 0).every(isAllFrozen);
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...Object.keys(moves)), { size: 'medium' }), (types) => {
      const [live, inPlace] = [{ ...shelves.initial({}) }, copy(shelves.initial({}))];
      for (const [n, type] of types.entries()) {
        shelves.apply(live, event(n, type, { sums: [n] }));
        shelves.applyInPlace(inPlace, event(n, type, { sums: [n] }));
        expect(isAllFrozen(live.shelf)).toBe(true);
      }
      expect(live).toEqual(inPlace);
    }),
    { seed: 2, numRuns: 30 },
  );
});

test('the first state is frozen, and shares nothing with the setup or itself', () => {
  const setup = { template: { hull: 5 } };
  const twins = { id: 'twins', initial: ({ template }) => [template, template], reducers: [] };
  const [one, other] = new Fold([twins]).initial(setup).twins;
  expect(one).not.toBe(other);
  expect([one, setup.template].map(Object.isFrozen)).toEqual([true, false]);
});

test('a slice that cannot be set up is named', () => {
  expect(() => fold.initial({})).toThrow(/^the state "seen" could not be set up: /);
});

test('copy keeps a key named __proto__ an ordinary key', () => {
  const text = '{"__proto__":{"a":[1,null,{"b":2}]}}';
  const value = JSON.parse(text);
  const twin = copy(value);
  expect(JSON.stringify(twin)).toBe(text);
  expect(twin.a).toBeUndefined();
  expect(twin['__proto__'].a[2]).not.toBe(value['__proto__'].a[2]);
});

test('byId finds the right item in a draft whose list has changed', () => {
  const after = produce([{ id: 'a' }, { id: 'b' }], (list) => {
    list.unshift({ id: 'c' });
    for (const id of ['b', 'c']) byId(list, id).found = true;
    list.splice(1, 1);
    expect(byId(list, 'a')).toBeUndefined();
  });
  expect(after).toEqual([
    { id: 'c', found: true },
    { id: 'b', found: true },
  ]);
});
