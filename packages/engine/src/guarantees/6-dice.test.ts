import { catchError, EMPTY, filter, map } from 'rxjs';
import alea from 'seedrandom/lib/alea.js';
import { loadBattle, parseDice, react, seededDice, verify } from '../index.ts';
import {
  Chipped,
  forAnyMoves,
  lives,
  played,
  plugin,
  pots,
  shards,
  shelf,
  start,
  totalsOf,
} from '../pots.fixture.ts';

const many = { pot: 'jug', times: 8 };
const knocks = ({ command }) =>
  command.rolls.filter(({ purpose }) => purpose === 'knock').map(({ total }) => total);

describe('guarantee 6: same seed and commands, same bytes', () => {
  test('with no clock and no Math.random', () => {
    const spies = [jest.spyOn(Math, 'random'), jest.spyOn(Date, 'now')];
    const moves = [['knock', many], ['undo'], ['knock', many]];
    const logs = [played(moves).save(), played(moves).save()];
    const calls = spies.map((spy) => spy.mock.calls.length);
    jest.restoreAllMocks();
    expect(calls).toEqual([0, 0]);
    expect(logs[0]).toBe(logs[1]);
  });

  test('another seed gives other rolls', () => {
    expect(totalsOf(start([], { seed: '1' }).send('knock', many))).not.toEqual(
      totalsOf(start([], { seed: '11' }).send('knock', many)),
    );
  });

  test('the scheme alea-1 is as the log format describes it', () => {
    const blocks = [0, 1].map((block) => alea(`clay/pots/knock/${block}`));
    const draws = blocks.flatMap((next) => Array.from({ length: 64 }, next));
    const faces = draws.map((draw) => Math.floor(draw * 144));
    const battle = start([pots.with({ dice: '2d12' })], { pots: shelf(9999) });
    expect(totalsOf(battle.send('knock', { pot: 'jug', times: 128 }))).toEqual(
      faces.map((pair) => Math.floor(pair / 12) + (pair % 12) + 2),
    );
  });

  test.each([
    ['2d6', 7, 35 / 6],
    ['10d6', 35, 175 / 6],
    ['1d20-1', 9.5, 399 / 12],
  ])(
    '%s has mean %d and the variance of fair dice, over adjacent seeds',
    (notation, mean, variance) => {
      const dice = parseDice(notation);
      const totals = Array.from({ length: 8000 }, (_, n) =>
        seededDice(`s${n >> 2}`)({ dice, by: 'a', purpose: 'b', nth: n & 3 }),
      );
      const average = (values) => values.reduce((a, b) => a + b) / values.length;
      expect(Math.abs(average(totals) - mean)).toBeLessThan(4 * Math.sqrt(variance / 8000));
      expect(average(totals.map((total) => (total - mean) ** 2)) / variance).toBeCloseTo(1, 1);
    },
  );

  test("neither an idle command, an undo nor another rule's dice change a roll", () => {
    const expected = knocks(start().send('knock', many));
    const battle = start([shards]);
    battle.send('plot', { pot: 'jug', plan: 'wait' });
    battle.send('knock', { pot: 'urn', times: 3 });
    battle.undo();
    expect(knocks(battle.send('knock', many))).toEqual(expected);
  });

  test('a redo counts its rolls again', () => {
    const [straight, wavering] = [start(), start()];
    for (const battle of [straight, wavering]) battle.send('knock', many);
    wavering.undo();
    wavering.redo();
    expect(totalsOf(wavering.send('knock', many))).toEqual(totalsOf(straight.send('knock', many)));
  });

  test('every roll is logged with its purpose and its event, even one that led to nothing', () => {
    const omen = plugin('omen', () => [
      react(Chipped, (chipped$, { dice }) =>
        chipped$.pipe(filter(() => dice.roll('D6', 'omen') > 6)),
      ),
    ]);
    const rolls = { knock: [4], shard: [2], omen: [1, 5] };
    expect(start([omen, shards]).send('knock', { pot: 'jug' }, { rolls }).command.rolls).toEqual([
      { by: 'pots', purpose: 'knock', dice: '1d6', total: 4, event: 1, from: 'table' },
      {
        by: 'omen',
        purpose: 'omen',
        dice: '1d6',
        total: 1,
        event: 3,
        from: 'table',
        unclaimed: true,
      },
      { by: 'shards', purpose: 'shard', dice: '1d4', total: 2, event: 4, from: 'table' },
      {
        by: 'omen',
        purpose: 'omen',
        dice: '1d6',
        total: 5,
        event: 5,
        from: 'table',
        unclaimed: true,
      },
    ]);
  });

  test('a battle with no seed gets a fresh one, which its log keeps', () => {
    const [one, other] = [start([], { seed: undefined }), start([], { seed: undefined })];
    expect(one.terms.dice.seed).not.toBe(other.terms.dice.seed);
    const twin = loadBattle(one.save(), { rules: [pots] });
    expect(totalsOf(twin.send('knock', many))).toEqual(totalsOf(one.send('knock', many)));
  });
});

describe('dice from the table', () => {
  test('given totals come first, and the seed supplies the rest', () => {
    const seeded = totalsOf(start().send('knock', many));
    expect(totalsOf(start().send('knock', many, { rolls: { knock: [6, 6] } }))).toEqual([
      6,
      6,
      ...seeded.slice(2),
    ]);
  });

  test.each([
    [{ knock: [7] }, 'rolls.knock[0]: 1d6 cannot show 7. Give a whole total from 1 to 6.'],
    [{ knock: [1.5] }, 'rolls.knock[0]: 1d6 cannot show 1.5. Give a whole total from 1 to 6.'],
    [
      { knock: [1, 2] },
      'rolls.knock[1]: This order made 1 "knock" roll, so 2 is left over. Remove what is spare.',
    ],
    [{ knok: [1] }, 'rolls.knok: This order made no "knok" roll. Did you mean "knock"?'],
    [{ knock: 3 }, 'rolls.knock: This is 3, and must be a list.'],
  ])('%j is invalid', (rolls, message) => {
    const battle = start();
    expect(battle.send('knock', { pot: 'jug' }, { rolls })).toMatchObject({
      status: 'invalid',
      message,
    });
    expect(battle.log.length).toBe(0);
  });

  test('an order asks for each labelled roll, and its command is as if they had been given', () => {
    const [asked, told] = [0, 1].map(() => start([shards], { table: 'all' }));
    const first = asked.send('knock', { pot: 'jug', times: 2 });
    expect(first.roll).toEqual({
      by: 'pots',
      purpose: 'knock',
      dice: '1d6',
      min: 1,
      max: 6,
      label: 'the knock on jug',
    });
    expect(first.answer(9).status).toBe('invalid');
    const second = first.answer(5);
    expect([second.roll.purpose, asked.inForce()]).toEqual(['shard', []]);
    expect(second.answer(2).answer(1).status).toBe('done');

    told.send('knock', { pot: 'jug', times: 2 }, { rolls: { knock: [5, 1], shard: [2] } });
    expect({ ...asked.entry(asked.log.length), n: 1 }).toEqual(told.entry(1));
    expect(second.answer(2).status).toBe('moot');
  });

  test('a catchError cannot swallow the request', () => {
    const sly = plugin('sly', () => [
      react(Chipped, (chipped$, { dice }) =>
        chipped$.pipe(
          map(() => void dice.roll('1d6', 'luck')),
          catchError(() => EMPTY),
        ),
      ),
    ]);
    const outcome = start([sly]).send('knock', { pot: 'jug' }, { table: ['luck'] });
    expect([outcome.status, outcome.roll.purpose]).toEqual(['needs-roll', 'luck']);
  });
});

describe('unpredictable dice', () => {
  const unseeded = { seed: undefined, dice: 'unpredictable' };

  test('the log holds no seed, and two who hold it roll differently', () => {
    const battle = start([], { ...unseeded, pots: shelf(9999) });
    expect(battle.terms.dice).toEqual({ scheme: 'unpredictable' });
    const twin = loadBattle(battle.save(), { rules: [pots] });
    const order = { pot: 'jug', times: 60 };
    expect(totalsOf(battle.send('knock', order))).not.toEqual(totalsOf(twin.send('knock', order)));
  });

  test('a log of them verifies', () => {
    forAnyMoves((moves) => {
      expect(verify(played(moves, [shards], unseeded).save(), { rules: [shards] }).status).toBe(
        'verified',
      );
    });
  });

  test('they are not rolled again while the table is asked', () => {
    const seen = [];
    const omen = plugin('omen', () => [
      react(Chipped, (chipped$, { dice }) =>
        chipped$.pipe(map(({ amount }) => void (seen.push(amount), dice.roll('1d6', 'omen')))),
      ),
    ]);
    const battle = start([pots.with({ dice: '10d1000' }), omen], {
      ...unseeded,
      table: ['omen'],
      pots: shelf(10_000),
    });
    battle.send('knock', { pot: 'jug' }).answer(1);
    const chipped = 10_000 - lives(battle)[0];
    // Between the two runs, a rehearsal on average dice counts the questions to come.
    expect(seen).toEqual([chipped, 5005, chipped]);
  });

  test('they take no seed', () => {
    expect(() => start([], { dice: 'unpredictable' })).toThrow('Unpredictable dice have no seed.');
  });
});
