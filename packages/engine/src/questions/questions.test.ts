import { Log, readLog } from 'enfilade/event-log';
import * as fc from 'fast-check';
import { byId, explain, exportLog, loadBattle, openReplay, verify, when } from '../index.ts';
import {
  Broke,
  Chipped,
  lives,
  plugin,
  pots,
  Pots,
  shelf,
  start,
  totalsOf,
  typesOf,
} from '../pots.fixture.ts';

/** After each chip, the other pot's side says what cracks. */
const cracks = plugin(
  'cracks',
  () => [
    when(Chipped, ({ pot }, { read, choose }) => {
      const { side } = byId(read(Pots), pot === 'jug' ? 'urn' : 'jug');
      return Broke({ pot: choose(side, 'crack', ['lid', 'spout'], 'lid', 'what cracks') });
    }),
  ],
  { choices: { crack: 'what cracks' } },
);
const rules = [cracks];
const twice = ['knock', { pot: 'jug', times: 2 }];
const cracked = ({ events }) => events.filter(Broke.is).map(({ data }) => data.pot);
const kinds = (battle) => Array.from(battle.walk(), ({ entry }) => entry.kind);
const asking = (more) => start(rules, { ask: ['crack'], ...more });
const unseeded = { seed: undefined, dice: 'unpredictable', pots: shelf(1e6) };
const wild = () => start([cracks, pots.with({ dice: '9d1000' })], { ask: ['crack'], ...unseeded });

describe('a choice', () => {
  test('takes its default and logs nothing of it, unless it is asked about or answered', () => {
    const outcome = start(rules).send(...twice);
    expect([cracked(outcome), outcome.command.choices]).toEqual([['lid', 'lid'], undefined]);
  });

  test('uses up the answers that came with the order, which are logged, explained and verified', () => {
    const battle = start(rules);
    const outcome = battle.send(...twice, { choices: { crack: ['spout'] } });
    const logged = { by: 'cracks', purpose: 'crack', side: 'red', options: ['lid', 'spout'] };
    expect(cracked(outcome)).toEqual(['spout', 'lid']);
    expect(explain(battle, 4).at(-1).choices).toEqual([{ ...logged, answer: 'spout', event: 4 }]);
    expect(verify(battle.save(), { rules }).status).toBe('verified');
  });

  test.each([
    [
      ['base'],
      undefined,
      'invalid',
      'choices.crack[0]: "base" is not an option for what cracks. Choose from lid, spout.',
    ],
    [
      ['lid', 'lid', 'spout'],
      undefined,
      'invalid',
      'choices.crack[2]: This order put 2 "crack" choices, so "spout" is left over.',
    ],
    [['spout'], 'blue', 'refused', "Only the referee may give another side's answers."],
  ])('answered %j by %s is %s', (crack, side, status, message) => {
    const battle = start(rules);
    const outcome = battle.send(...twice, { choices: { crack }, side });
    expect([outcome.status, battle.log.length]).toEqual([status, 0]);
    expect(outcome.message).toContain(message);
  });

  test('that no rule puts cannot be asked about, and one that is not listed is a fault', () => {
    expect(() => asking({ ask: ['crak'] })).toThrow(
      'ask[0]: No loaded rule puts a choice "crak". Did you mean "crack"?',
    );
    expect(start([{ ...cracks, choices: {} }]).send(...twice)).toMatchObject({
      status: 'fault',
      rule: 'cracks',
    });
  });
});

describe('a command that waits', () => {
  test('is in the log, shows what has happened so far, and changes nothing until it is done', () => {
    const battle = asking();
    const heard = [];
    battle.events$.subscribe(({ n }) => heard.push(n));
    const first = battle.send(...twice, { rolls: { knock: [2, 5] } });
    expect(first).toMatchObject({
      status: 'needs-choice',
      side: 'red',
      message: 'Choose what cracks: lid, spout.',
    });
    const second = first.answer('spout');
    expect([lives(battle), lives(battle.waiting()), heard]).toEqual([[100, 100], [93, 100], []]);
    expect(typesOf(battle.entry(3))).toEqual(['broke', 'knocked', 'struck', 'chipped']);

    expect(cracked(second.answer('lid'))).toEqual(['spout', 'lid']);
    expect(kinds(battle)).toEqual(['question', 'answer', 'question', 'answer', 'command']);
    expect([lives(battle), heard.length, battle.waiting()]).toEqual([[93, 100], 8, undefined]);
    battle.undo();
    expect([lives(battle), battle.canUndo]).toEqual([[100, 100], false]);
  });

  test('is answered only by the side that it asks, or the referee, and only with an option', () => {
    const battle = asking();
    const [blue, red] = [battle.side('blue'), battle.side('red')];
    expect(blue.send(...twice)).toMatchObject({ status: 'waiting', side: 'red' });
    const log = battle.save();
    expect([blue.waiting().asks, red.waiting().asks.choice.options]).toEqual([
      { side: 'red' },
      ['lid', 'spout'],
    ]);
    expect(blue.answer('lid').message).toBe('This question is for side red. Wait for its answer.');
    expect(red.answer('base').status).toBe('invalid');
    expect(red.send('knock', { pot: 'urn' }).message).toBe(
      'A command waits for an answer from side red. Answer it first.',
    );
    expect(blue.rehearse('plot', { pot: 'jug', plan: '' }).status).toBe('refused');
    expect(blue.send(...twice).status).toBe('waiting');
    expect(battle.save()).toBe(log);

    red.answer('spout');
    expect(cracked(battle.answer('lid'))).toEqual(['spout', 'lid']);
    expect(battle.answer('lid').message).toBe(
      'No question waits for an answer. Send an order instead.',
    );
  });

  test('keeps its unpredictable dice through a restart, an answer taken back and a cancel', () => {
    const battle = wild();
    battle.send(...twice).answer('spout');
    const thrown = totalsOf({ command: battle.waiting() });
    battle.takeBack();
    expect(battle.waiting().rolls).toHaveLength(1);
    battle.answer('lid');
    battle.send('plot', { pot: 'jug', plan: 'wait' });
    expect([battle.waiting(), kinds(battle).slice(-2)]).toEqual([undefined, ['cancel', 'command']]);

    const resumed = loadBattle(battle.save(), { rules });
    const done = resumed.send(...twice).answer('spout');
    expect([totalsOf(done), cracked(done)]).toEqual([thrown, ['lid', 'spout']]);
    expect(verify(resumed.save(), { rules }).status).toBe('verified');
  });

  test('is left waiting by an order that is refused', () => {
    const battle = asking();
    battle.send(...twice);
    expect([battle.send('knock', { pot: 'vase' }).status, kinds(battle)]).toEqual([
      'invalid',
      ['question'],
    ]);
  });

  test('goes on from a log that was cut just after an answer', () => {
    const battle = asking();
    battle.send(...twice).answer('spout');
    const resumed = loadBattle(battle.log.upTo(2).text(), { rules });
    expect(cracked(resumed.answer('lid').answer('lid'))).toEqual(['lid', 'lid']);
    expect(verify(resumed.save(), { rules }).status).toBe('verified');
  });

  test("keeps a request's key in the line that it caused, and out of views", () => {
    const battle = asking();
    battle.side('blue').send(...twice, { key: 'first', note: 'a hunch' });
    battle.side('red').answer('lid', { key: 'second' });
    battle.answer('lid');
    expect([1, 2, 3].map((n) => battle.entry(n).key)).toEqual(['first', 'second', undefined]);
    const shown = ['blue', 'red'].map((side) =>
      battle
        .side(side)
        .save()
        .match(/first|second|a hunch/g),
    );
    expect(shown).toEqual([['a hunch', 'a hunch'], null]);
  });
});

describe('verify', () => {
  const battle = asking();
  battle.side('blue').send('knock', { pot: 'jug' });
  battle.side('red').answer('spout');
  const forged = (change) => {
    const log = readLog(battle.save());
    const twin = Log.start(log.header);
    for (const entry of change([1, 2, 3].map((n) => log.entry(n))))
      twin.append({ ...entry, n: twin.length + 1 });
    return verify(twin.text(), { rules }).status;
  };

  test.each([
    ['nothing changed', (lines) => lines, 'verified'],
    ['an answer from the wrong side', ([q, a, c]) => [q, { ...a, side: 'blue' }, c], 'differs'],
    ['another answer', ([q, a, c]) => [q, { ...a, value: 'lid' }, c], 'differs'],
    ['no answer', ([q, , c]) => [q, c], 'differs'],
    ['no question', ([, , c]) => [c], 'differs'],
  ])('with %s', (_, change, status) => expect(forged(change)).toBe(status));
});

const anyMove = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(fc.constant('answer'), fc.constantFrom('lid', 'spout', 2, 5)) },
  fc.tuple(
    fc.constant('knock'),
    fc.constantFrom('jug', 'urn'),
    fc.constantFrom(undefined, 'blue', 'red'),
  ),
  fc.tuple(fc.constant('plot'), fc.constantFrom('jug', 'urn')),
  fc.constantFrom(['reveal'], ['undo'], ['redo'], ['cancel'], ['takeBack']),
);

function make(battle, [move, what, side]) {
  if (move === 'answer') return battle.answer(what);
  if (move === 'knock') return battle.send(move, { pot: what, times: 2 }, { side });
  if (move === 'plot') return battle.send(move, { pot: what, plan: 'hold' });
  return move === 'reveal' ? battle.send(move) : battle[move]();
}

test('stopped and loaded again at any point, a battle gives the same log, which verifies', () => {
  fc.assert(
    fc.property(fc.array(anyMove, { maxLength: 40, size: 'max' }), fc.boolean(), (moves, table) => {
      const battle = asking({ table: table ? 'all' : undefined });
      const red = battle.side('red');
      let resumed = loadBattle(battle.save(), { rules });
      for (const move of moves) {
        make(battle, move);
        make(resumed, move);
        resumed = loadBattle(resumed.save(), { rules });
        expect(red.waiting()?.asks.side).toBe(battle.waiting()?.asks.side);
        expect(lives(red.waiting() ?? red)).toEqual(lives(battle.waiting() ?? battle));
      }
      expect(resumed.save()).toBe(battle.save());
      expect(verify(battle.save(), { rules })).toMatchObject({ status: 'verified' });
      expect(red.save()).toBe(exportLog(battle.save(), 'red').text());
      expect(openReplay(red.save(), { rules }).state.slices).toEqual(red.state.slices);
    }),
    { seed: 13, numRuns: 40 },
  );
});
