import { readLog } from 'enfilade/event-log';
import * as z from 'zod';
import {
  createBattle,
  defineEvent,
  defineOrder,
  defineRule,
  handle,
  loadBattle,
  pace,
  verify,
} from '../index.ts';

const schema = z.object({ times: z.number() });
const [Throw, Pick, Drum] = ['throw', 'pick', 'drum'].map((id) => defineOrder(id, { schema }));
const Beat = defineEvent('beat', { schema: z.object({}) });
const each = (times, work) => Array.from({ length: times }, work);

/** Drumming makes 50 events a bar, for as many `bars` as the drummer lasts. */
const chores = ({ paced = true, bars = Infinity } = {}) =>
  defineRule({
    id: 'chores',
    version: '1.0.0',
    rolls: { die: 'a die' },
    choices: { hand: 'a hand' },
    defines: [Throw, Pick, Drum, Beat],
    rules: () => [
      handle(Throw, ({ times }, { dice }) => void each(times, () => dice.roll('1d6', 'die'))),
      handle(Pick, ({ times }, { choose }) => {
        each(times, () => choose('blue', 'hand', ['left', 'right'], 'left'));
        return undefined;
      }),
      handle(Drum, function* ({ times }, context) {
        for (let done = 0; done < Math.min(times, bars); done++) {
          if (paced) pace(context, done, times);
          yield each(50, () => Beat({}));
        }
      }),
    ],
  });

const rules = [chores()];
const TOO_MANY = { status: 'refused', message: expect.stringContaining('at most 1000 questions') };

describe('questions in one command', () => {
  test('more than 1,000 rolls are refused before any is asked for', () => {
    const battle = createBattle({ rules, seed: 'a', table: 'all' });
    expect(battle.send('throw', { times: 1001 })).toMatchObject(TOO_MANY);
    expect(battle.log.length).toBe(0);
    expect(battle.send('throw', { times: 1000 }).status).toBe('needs-roll');
    expect(battle.send('throw', { times: 1001 }, { rolls: { die: [1] } }).status).toBe(
      'needs-roll',
    );
  });

  test('one that was not foreseen stops at the limit, and a saved one past it goes on', () => {
    const battle = createBattle({ rules, seed: 'a', ask: ['hand'] });
    battle.send('pick', { times: 1002 });
    each(999, () => battle.answer('left'));
    expect(battle.answer('left')).toMatchObject(TOO_MANY);

    const log = readLog(battle.save());
    for (const n of [1998, 1999]) log.append({ ...log.entry(n), n: n + 2 });
    const saved = loadBattle(log.text(), { rules });
    expect(each(2, () => saved.answer('left').status)).toEqual(['needs-choice', 'done']);
    expect(verify(saved.save(), { rules }).status).toBe('verified');
  });
});

describe('events in one command', () => {
  const drum = (times, options = {}) => {
    const battle = createBattle({ rules: [chores(options)], seed: 'a' });
    return { battle, outcome: battle.send('drum', { times }) };
  };

  test('an order whose pace would pass the limit is refused early', () => {
    expect(drum(2000, { bars: 100 }).outcome.status).toBe('done');
    expect(drum(2001).outcome).toEqual({
      status: 'refused',
      rule: 'chores',
      message:
        'This is too much for one order: the first 96 of its 2001 made 4800 events, and a command may hold 100000. Give it in parts of 1000 or fewer.',
    });
  });

  test('a saved one that ended sooner than its pace foretold verifies', () => {
    const { battle } = drum(2001, { bars: 100, paced: false });
    const verdict = verify(battle.save(), { rules: [chores({ bars: 100 })] });
    expect(verdict).toMatchObject({ status: 'verified', events: 5000 });
  });

  test('one that reaches the limit is told so', () => {
    expect(drum(2001, { paced: false }).outcome.message).toMatch(
      /^chores was at work when this command reached its limit of 100000 events.*give it in parts/,
    );
  });
});
