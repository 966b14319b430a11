import { filter, map, merge, tap } from 'rxjs';
import { react } from '../index.ts';
import {
  Broke,
  Chipped,
  forAnyMoves,
  lives,
  played,
  plugin,
  Pots,
  shards,
  shelf,
  start,
  Struck,
  typesOf,
} from '../pots.fixture.ts';

const echo = (id, amount) =>
  plugin(id, () => [
    react(Chipped, (chipped$) =>
      chipped$.pipe(
        filter(({ pot }) => pot === 'jug'),
        map(() => Struck({ pot: 'urn', amount })),
      ),
    ),
  ]);

describe('guarantee 3: cause comes before effect', () => {
  test('every subscriber sees events in the order of the log, whenever it was loaded', () => {
    forAnyMoves((moves) => {
      const seen = { aardvark: [], zebra: [] };
      const watchers = Object.keys(seen).map((id) =>
        plugin(id, () => [
          react([Struck, Chipped], (streams) =>
            merge(...streams).pipe(map((data) => void seen[id].push(data))),
          ),
        ]),
      );
      const logged = Array.from(played(moves, [shards, ...watchers]).walk())
        .flatMap(({ entry }) => entry.events ?? [])
        .filter(({ type }) => type === 'struck' || type === 'chipped')
        .map(({ data }) => data);
      expect(seen).toEqual({ aardvark: logged, zebra: logged });
    });
  });

  test('all that follows from one event is resolved before its next sibling', () => {
    const battle = start([echo('first', 9), echo('second', 9)], { pots: shelf(5) });
    const { events } = battle.send('strike', { pot: 'jug', amount: 1 });
    expect(events.map(({ n, type, by, causes }) => [n, type, by, causes])).toEqual([
      [1, 'struck', 'pots', []],
      [2, 'chipped', 'pots', [1]],
      [3, 'struck', 'first', [2]],
      [4, 'chipped', 'pots', [3]],
      [5, 'broke', 'pots', [4]],
      [6, 'struck', 'second', [2]],
    ]);
    expect(lives(battle)).toEqual([4, 0]);
  });

  test('a rule reads frozen state that includes the event it is shown', () => {
    const read = [];
    const reader = plugin('reader', () => [
      react(Chipped, (chipped$, view) =>
        chipped$.pipe(map(() => void read.push(view.read(Pots)[0]))),
      ),
    ]);
    start([reader]).send('knock', { pot: 'jug', times: 2 }, { rolls: { knock: [3, 4] } });
    expect(read.map(({ life }) => life)).toEqual([97, 93]);
    expect(read.map(Object.isFrozen)).toEqual([true, true]);
  });

  test('an endless cascade is cut off, with its chain', () => {
    const loop = plugin('loop', () => [
      react(Chipped, (chipped$) => chipped$.pipe(map(({ pot }) => Struck({ pot, amount: 0 })))),
    ]);
    const { status, rule, message } = start([loop]).send('strike', { pot: 'jug', amount: 0 });
    expect([status, rule]).toEqual(['fault', 'loop']);
    expect(message).toContain('struck (loop) → chipped (pots) → struck (loop)');
  });

  test.each([
    ['events', () => Broke({ pot: 'urn' })],
    ['nothing', () => undefined],
    ['rolls', ({ dice }) => void dice.roll('1d6', 'luck')],
  ])('a script that yields %s for ever is cut off', (_, output) => {
    const loop = plugin('loop', () => [
      react(Chipped, (chipped$, context) =>
        chipped$.pipe(
          map(function* () {
            for (;;) yield output(context);
          }),
        ),
      ),
    ]);
    const battle = start([loop]);
    expect(battle.send('strike', { pot: 'jug', amount: 1 })).toMatchObject({
      status: 'fault',
      rule: 'loop',
    });
    expect(battle.log.length).toBe(0);
  });

  test('hosts hear of commands in order, even when one of them sends another', () => {
    const battle = start();
    const heard = [];
    battle
      .on(Chipped)
      .pipe(filter(({ data }) => data.pot === 'jug'))
      .subscribe(() => battle.send('strike', { pot: 'urn', amount: 100 }));
    battle.events$.pipe(tap(({ n }) => heard.push(n))).subscribe();
    expect(typesOf(battle.send('strike', { pot: 'jug', amount: 100 }))).toEqual([
      'struck',
      'chipped',
      'broke',
    ]);
    expect(heard).toEqual([1, 2, 3, 4, 5, 6]);
  });
});
