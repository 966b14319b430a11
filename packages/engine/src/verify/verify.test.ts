import { Log, readLog } from 'enfilade/event-log';
import { loadBattle, modify, verify } from '../index.ts';
import { Force, lives, plugin, pots, start } from '../pots.fixture.ts';

/** The same log, with each entry changed and hashed again. */
function rewritten(text, change, format) {
  const log = readLog(text);
  const twin = Log.start(log.header, format);
  for (let n = 1; n <= log.length; n++) twin.append(change(log.entry(n)));
  return twin.text();
}

describe('verify holds a command to what its sender could have sent', () => {
  test.each([
    ['strike', { pot: 'urn', amount: 1 }, {}, 'Only the referee may send "strike".'],
    ['knock', { pot: 'jug' }, {}, 'jug is not a unit of side red'],
    ['knock', { pot: 'urn' }, { rolls: { knock: [6] } }, 'may not choose its "knock" rolls'],
  ])("the referee's %s %j %j, passed off as a side's", (order, data, options, why) => {
    const battle = start();
    battle.send(order, data, options);
    const forged = rewritten(battle.save(), (entry) => ({ ...entry, side: 'red' }));
    expect(verify(battle.save(), { rules: [pots] }).status).toBe('verified');
    expect(verify(forged, { rules: [pots] })).toMatchObject({
      status: 'differs',
      command: 1,
      message: expect.stringContaining(why),
    });
    expect(start().send(order, data, { ...options, side: 'red' }).message).toContain(why);
  });

  test("a seeded roll cannot be passed off as chance's", () => {
    const battle = start();
    battle.send('knock', { pot: 'urn' }, { rolls: { knock: [6] } });
    const forged = rewritten(battle.save(), (entry) => ({
      ...entry,
      side: 'red',
      rolls: entry.rolls.map((roll) => ({ ...roll, from: 'chance' })),
    }));
    expect(verify(forged, { rules: [pots] }).status).toBe('differs');
  });
});

test('a difference names the rules that have been corrected since', () => {
  const heavy = (amount, more) =>
    plugin('heavy', () => [modify(Force, () => ({ amount, reason: 'weight' }))], more);
  const battle = start([heavy(1)]);
  battle.send('knock', { pot: 'jug' });
  const migrations = [{ from: '1.0.0', corrected: 'Weight counts double.' }];
  const { message } = verify(battle.save(), {
    rules: [heavy(2, { version: '2.0.0', migrations })],
  });
  expect(message.split('\n')[1]).toBe(
    'heavy has been corrected since version 1.0.0, which played this: Weight counts double.',
  );

  const forged = rewritten(battle.save(), (entry) => ({ ...entry, side: 'red' }));
  const rules = [heavy(2, { version: '2.0.0', migrations })];
  expect(verify(forged, { rules }).message).toMatch(/which may order only its own\.$/);
});

describe('a log in an earlier format', () => {
  const battle = start();
  battle.send('strike', { pot: 'jug', amount: 1 });
  battle.undo();
  const old = rewritten(battle.save(), (entry) => entry, 1);

  test('gains a line that raises its format just before its first new command', () => {
    const resumed = loadBattle(old, { rules: [pots] });
    expect(resumed.save()).toBe(old);
    resumed.redo();
    resumed.send('strike', { pot: 'jug', amount: 2 });
    resumed.send('strike', { pot: 'jug', amount: 3 });

    const added = [...resumed.walk(3)].map(({ entry }) => [entry.kind, entry.enfilade]);
    expect(added).toEqual([
      ['redo', undefined],
      ['amendment', 2],
      ['command', undefined],
      ['command', undefined],
    ]);
    expect([resumed.save().startsWith(old), lives(resumed)]).toEqual([true, [94, 100]]);
    expect(verify(resumed.save(), { rules: [pots] }).status).toBe('verified');
  });

  test('is refused, with both versions, once a later release has raised it', () => {
    const log = readLog(old);
    log.append({ kind: 'amendment', n: 3, enfilade: 3, rules: [], dice: log.header.dice });
    expect(() => verify(log.text(), { rules: [pots] })).toThrow(
      'This log is in format 3, and this release reads up to format 2.',
    );
  });
});
