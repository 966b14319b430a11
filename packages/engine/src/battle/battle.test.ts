import { map } from 'rxjs';
import { loadBattle, modify, openReplay, react, seededDice, verify } from '../index.ts';
import {
  Chipped,
  forAnyMoves,
  Force,
  lives,
  played,
  plugin,
  pots,
  shards,
  start,
  Swing,
  totalsOf,
  typesOf,
} from '../pots.fixture.ts';

const strike = (amount) => ['strike', { pot: 'jug', amount }];
const many = { pot: 'jug', times: 6 };

describe('undo and redo', () => {
  test('an undo is recorded, never erased, and subscribers are told', () => {
    const battle = played([strike(1), strike(2)]);
    const before = battle.save();
    const [entries, states] = [[], []];
    battle.entries$.subscribe((entry) => entries.push(entry));
    battle.state$.subscribe((state) => states.push(lives({ state })[0]));
    battle.undo();
    battle.undo();
    battle.redo();

    expect(battle.save().startsWith(before)).toBe(true);
    expect(entries).toEqual([
      { kind: 'undo', n: 3, command: 2 },
      { kind: 'undo', n: 4, command: 1 },
      { kind: 'redo', n: 5, command: 1 },
    ]);
    expect(states).toEqual([97, 99, 100, 99]);
  });

  test('there is nothing to undo at the start, nor to redo after a new command', () => {
    expect(start().undo()).toBeUndefined();
    const battle = played([strike(1), ['undo'], strike(2)]);
    expect([battle.canUndo, battle.canRedo, battle.redo()]).toEqual([true, false, undefined]);
  });
});

describe('fork', () => {
  const heavy = plugin('heavy', () => [modify(Force, () => ({ amount: 10, reason: 'weight' }))]);

  test('it branches after a command, and leaves the original alone', () => {
    const battle = played([strike(1), strike(2)]);
    const branch = battle.fork({ at: 1 });
    branch.send(...strike(3));
    battle.send(...strike(1));
    expect([lives(battle)[0], lives(branch)[0], branch.log.length]).toEqual([96, 96, 2]);
    expect(branch.log.line(1)).toBe(battle.log.line(1));
    expect(verify(branch.save(), { rules: [shards] }).status).toBe('verified');
  });

  test('a rule or an option holds from that point on', () => {
    const battle = start([pots.with({ dice: '1d4' })]);
    battle.send('knock', { pot: 'jug' }, { rolls: { knock: [1] } });
    const branch = battle.fork({ rules: [heavy, pots.with({ dice: '1d20' })] });
    branch.send('knock', { pot: 'jug' }, { rolls: { knock: [20] } });

    expect(lives(openReplay(branch.save(), { rules: [heavy] }))).toEqual([69, 100]);
    expect(verify(branch.save(), { rules: [heavy] })).toMatchObject({
      status: 'verified',
      commands: 3,
    });
    expect(loadBattle(branch.save(), { rules: [heavy] }).save()).toBe(branch.save());
  });

  test('it keeps the dice unless it is given others', () => {
    const rolled = (options) => totalsOf(start().fork(options).send('knock', many));
    expect(rolled({})).toEqual(totalsOf(start().send('knock', many)));
    expect(rolled({ seed: 'slip' })).toEqual(
      totalsOf(start([], { seed: 'slip' }).send('knock', many)),
    );
  });

  test('a point past the end says where the log ends', () => {
    expect(() => played([strike(1)]).fork({ at: 2 })).toThrow(
      'The log has no command 2. Its commands are 1 to 1.',
    );
  });
});

describe('trying things out', () => {
  test('a rehearsal and a preview use average dice, and leave no trace', () => {
    const battle = start();
    const log = battle.save();
    const { result } = battle.rehearse('knock', { pot: 'jug' });
    expect(result.at(-1).data).toEqual({ pot: 'jug', amount: 3 });
    expect(battle.preview(Swing('jug'))).toEqual({ status: 'allowed', result: 3 });
    expect(battle.rehearse('knock', { pot: 'vase' }).status).toBe('invalid');
    expect(battle.save()).toBe(log);
    expect(totalsOf(battle.send('knock', many))).toEqual(totalsOf(start().send('knock', many)));
  });

  test('a simulation gives the same state as live play, though orders fail halfway', () => {
    const fussy = plugin('fussy', () => [
      react(Chipped, (chipped$, { refuse }) =>
        chipped$.pipe(map(({ amount }) => (amount === 6 ? refuse('Too hard.') : undefined))),
      ),
    ]);
    forAnyMoves((moves) => {
      const battle = played(moves.slice(0, 5), [shards, fussy]);
      const simulator = battle.simulator();
      const trial = simulator.trial(seededDice('clay'));
      for (const [order, data] of moves.filter(([move]) => move === 'knock')) {
        const live = battle.sendRaw(order, data);
        expect(trial.send(simulator.prepare(order, data))?.status ?? 'done').toBe(live.status);
        if (live.status === 'done') expect(typesOf(trial)).toEqual(typesOf(live));
      }
      expect(trial.state.slices).toEqual(battle.state.slices);
    });
  });

  test('a trial and its branches go their own ways', () => {
    const simulator = start().simulator();
    const strike = (trial, amount) =>
      trial.send(simulator.prepare('strike', { pot: 'jug', amount }));
    const trunk = simulator.trial(seededDice('clay'));
    strike(trunk, 1);
    const fork = trunk.simulator();
    const [left, right] = [fork.trial(seededDice('a')), fork.trial(seededDice('b'))];
    const twig = left.simulator().trial(seededDice('c'));
    [trunk, left, twig].forEach((trial, at) => strike(trial, 10 * (at + 1)));
    expect([trunk, left, twig, right].map((trial) => lives(trial)[0])).toEqual([89, 79, 69, 99]);
  });
});
