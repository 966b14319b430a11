import { map } from 'rxjs';
import * as z from 'zod';
import {
  defineEvent,
  defineState,
  loadBattle,
  modify,
  openReplay,
  react,
  verify,
  veto,
} from '../index.ts';
import {
  Chipped,
  forAnyMoves,
  Force,
  lives,
  MayKnock,
  played,
  plugin,
  pots,
  shards,
  start,
  Struck,
} from '../pots.fixture.ts';

const knocked = (rules) => {
  const battle = start(rules);
  battle.send('strike', { pot: 'urn', amount: 1 });
  battle.send('knock', { pot: 'jug' }, { rolls: { knock: [3] } });
  return battle.save();
};
const heavy = (amount, more) =>
  plugin('heavy', () => [modify(Force, () => ({ amount, reason: 'weight' }))], more);

/** It logs each chip, under the name that its version gives the field. */
function ledger(version, field, migrations) {
  const Noted = defineEvent('noted', { schema: z.object({ [field]: z.int() }) });
  const Total = defineState('total', {
    initial: () => ({ sum: 0 }),
    reducers: (on) => [on(Noted, (total, note) => (total.sum += note[field]))],
  });
  const rules = () => [
    react(Chipped, (chipped$) => chipped$.pipe(map(({ amount }) => Noted({ [field]: amount })))),
  ];
  return plugin('ledger', rules, { version, migrations, defines: [Noted, Total] });
}

describe('guarantee 7: replay runs no rule', () => {
  test('a rule that would now throw is never asked', () => {
    const broken = plugin('heavy', () => [
      modify(Force, () => {
        throw new Error('asked');
      }),
    ]);
    expect(lives(openReplay(knocked([heavy(2)]), { rules: [broken] }))).toEqual([95, 99]);
  });

  test("a log replays to the right state without a plugin, but for the plugin's own", () => {
    forAnyMoves((moves) => {
      const battle = played(moves, [shards, ledger('1', 'size')]);
      const { total, ...rest } = battle.state.slices;
      const replay = openReplay(battle.save(), { rules: [pots] });
      expect(replay.state.slices).toEqual(rest);
      expect(replay.missing.map(({ id }) => id)).toEqual(['ledger', 'shards']);
    });
  });

  test("an absent plugin's events are listed with their fields", () => {
    const replay = openReplay(knocked([ledger('1', 'size')]), { rules: [pots] });
    expect(replay.tell(replay.event(3).event)).toEqual([
      { text: 'noted: size 1 (ledger)', tone: 'note' },
    ]);
  });
});

describe('verify runs the rules again', () => {
  test('any battle verifies under the rules that played it', () => {
    forAnyMoves((moves) => {
      const battle = played(moves);
      expect(verify(battle.save(), { rules: [shards] })).toEqual({
        status: 'verified',
        commands: battle.log.length,
        events: battle.lastEvent(),
      });
    });
  });

  test('it names the first differing event, its module and both values', () => {
    expect(verify(knocked([heavy(2)]), { rules: [heavy(3)] })).toEqual({
      status: 'differs',
      command: 2,
      event: { n: 3, type: 'knocked', by: 'pots' },
      rule: 'heavy',
      path: ['data', 'force', 'modifiers', 0, 'amount'],
      logged: 2,
      now: 3,
      message:
        'Event 3 (knocked, by pots, in a modifier of heavy) of command 2 differs. data.force.modifiers[0].amount: the log has 2, the rules give 3.',
    });
  });

  test('it names an event that is new, or gone', () => {
    const quiet = plugin('echo', () => []);
    const loud = plugin('echo', () => [
      react(Chipped, (chipped$) =>
        chipped$.pipe(
          map(({ pot }) => (pot === 'urn' ? Struck({ pot: 'jug', amount: 0 }) : undefined)),
        ),
      ),
    ]);
    const event = { n: 3, type: 'struck', by: 'echo' };
    expect(verify(knocked([quiet]), { rules: [loud] })).toMatchObject({ event, logged: undefined });
    expect(verify(knocked([loud]), { rules: [quiet] })).toMatchObject({ event, now: undefined });
  });

  test('it names an order that is now refused', () => {
    const stern = plugin('heavy', () => [veto(MayKnock, () => 'Hands off.')]);
    expect(verify(knocked([heavy(2)]), { rules: [stern] })).toMatchObject({
      rule: 'heavy',
      message: 'Command 2 (knock) was carried out in the log, but is not now (heavy): Hands off.',
    });
  });

  test.each([verify, loadBattle])('%p says which plugin or version it needs', (open) => {
    const log = knocked([heavy(2)]);
    expect(() => open(log, { rules: [pots] })).toThrow(
      'This log needs the plugin heavy, version 1.0.0. Load it.',
    );
    expect(() => open(log, { rules: [heavy(2, { version: '2.0.0' })] })).toThrow(
      'This log needs version 1.0.0 of heavy, but version 2.0.0 is loaded and has no migration from it. Load version 1.0.0.',
    );
  });
});

test("a plugin's migration lets its old logs replay, verify and go on", () => {
  const log = knocked([ledger('1', 'size')]);
  const rules = [
    ledger('2', 'amount', [{ from: '1', events: { noted: ({ size }) => ({ amount: size }) } }]),
  ];
  expect(openReplay(log, { rules }).state.slices.total).toEqual({ sum: 4 });
  expect(verify(log, { rules }).status).toBe('verified');

  const battle = loadBattle(log, { rules });
  battle.send('strike', { pot: 'jug', amount: 5 });
  expect(battle.save().startsWith(log)).toBe(true);
  expect(openReplay(battle.save(), { rules }).state.slices.total).toEqual({ sum: 9 });
  expect(verify(battle.save(), { rules }).status).toBe('verified');
});
