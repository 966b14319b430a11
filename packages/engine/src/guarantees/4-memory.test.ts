import { asyncScheduler, count, debounceTime, delay, map, mergeMap, observeOn, scan } from 'rxjs';
import { loadBattle, react } from '../index.ts';
import {
  Chipped,
  forAnyMoves,
  make,
  played,
  plugin,
  Revealed,
  shards,
  start,
} from '../pots.fixture.ts';

const piping = (...operators) =>
  plugin('piper', () => [
    react(Chipped, (chipped$) =>
      chipped$.pipe(
        ...operators,
        map((plans) => Revealed({ plans })),
      ),
    ),
  ]);

describe('guarantee 4: rules remember only through state', () => {
  test('saving and loading after every command gives the same log', () => {
    forAnyMoves((moves) => {
      let battle = start([shards]);
      for (const move of moves) {
        make(battle, move);
        battle = loadBattle(battle.save(), { rules: [shards] });
      }
      expect(battle.save()).toBe(played(moves).save());
    });
  });

  test("a reaction's stream lives for one command", () => {
    const battle = start([piping(scan((sum) => sum + 1, 0))]);
    const counts = [];
    battle.on(Revealed).subscribe(({ data }) => counts.push(data.plans));
    battle.send('knock', { pot: 'jug', times: 3 });
    battle.send('knock', { pot: 'jug', times: 2 });
    expect(counts).toEqual([1, 2, 3, 1, 2]);
  });

  test.each([
    ['delay', delay(1), 'is asynchronous'],
    ['a scheduler', observeOn(asyncScheduler), 'is asynchronous'],
    ['a promise', mergeMap(async () => 1), 'is asynchronous'],
    ['count', count(), 'emits as its stream completes'],
    ['a debounce', debounceTime(1), 'emits as its stream completes'],
  ])('a stream through %s is an error', (_, operator, mistake) => {
    const battle = start([piping(operator)]);
    const { rule, message } = battle.send('knock', { pot: 'jug' });
    expect(rule).toBe('piper');
    expect(message).toContain(`piper has a reaction to "chipped" that ${mistake}`);
    expect(battle.log.length).toBe(0);
  });

  test('a context cannot roll once its command has ended', () => {
    let kept;
    const keeper = plugin('keeper', () => [
      react(Chipped, (chipped$, context) => chipped$.pipe(map(() => void (kept = context)))),
    ]);
    start([keeper]).send('knock', { pot: 'jug' });
    expect(() => kept.dice.roll('1d6', 'late')).toThrow('after its command had ended');
  });
});
