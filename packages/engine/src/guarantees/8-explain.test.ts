import { explain, modify, openReplay, replace, showWorking, veto } from '../index.ts';
import {
  forAnyMoves,
  Force,
  MayKnock,
  played,
  plugin,
  pots,
  shards,
  start,
  Swing,
} from '../pots.fixture.ts';

const heavy = plugin('heavy', () => [
  modify(Force, (pot) =>
    pot === 'jug' ? { amount: 2, reason: 'weight', clause: '1' } : undefined,
  ),
]);

describe('guarantee 8: every number explains itself', () => {
  test('each event names a loaded module, and causes that came before it', () => {
    forAnyMoves((moves) => {
      for (const { entry } of played(moves).walk()) {
        for (const { n, by, causes, type } of entry.events ?? []) {
          expect(['pots', 'shards']).toContain(by);
          expect(causes.filter((cause) => cause >= n)).toEqual([]);
          if (type === 'chipped') expect(causes).toHaveLength(1);
        }
      }
    });
  });

  test('explain leads back through causes, rolls and modifiers, without the plugins', () => {
    const battle = start([heavy, shards]);
    battle.send('strike', { pot: 'urn', amount: 1 });
    battle.send('knock', { pot: 'jug' }, { rolls: { knock: [3], shard: [2] } });
    const links = explain(openReplay(battle.save(), { rules: [pots] }), 7);

    expect(
      links.map(({ event, rolls }) => [
        event.n,
        event.type,
        event.by,
        rolls.map(({ total }) => total),
      ]),
    ).toEqual([
      [3, 'knocked', 'pots', [3]],
      [4, 'struck', 'pots', []],
      [5, 'chipped', 'pots', []],
      [6, 'struck', 'shards', [2]],
      [7, 'chipped', 'pots', []],
    ]);
    const [force] = links[0].reckonings;
    expect(force.modifiers).toEqual([{ rule: 'heavy', amount: 2, reason: 'weight', clause: '1' }]);
    expect(showWorking(force)).toBe('5 (die 3, +2 weight)');
  });

  test('an event that is not in the log says which are', () => {
    expect(() => explain(played([['strike', { pot: 'jug', amount: 1 }]]), 3)).toThrow(
      'The log has no event 3. Its events are 1 to 2.',
    );
  });

  test('a trace shows each rule that was consulted, and what it answered', () => {
    const twice = plugin('twice', () => [
      veto(MayKnock, () => undefined),
      replace(Swing, function* (pot, _, original) {
        return 2 * (yield* original(pot));
      }),
    ]);
    const lines = [];
    const trace = ({ rule, hook, on, answer }) => lines.push(`${rule} ${hook} ${on}: ${answer}`);
    const { events } = start([heavy, shards, twice]).send(
      'knock',
      { pot: 'urn' },
      { rolls: { knock: [1] }, trace },
    );
    expect(events.at(-1).data).toEqual({ pot: 'urn', amount: 2 });
    expect(lines).toEqual([
      'pots handle knock: runs',
      'twice veto may-knock: allows',
      'twice replace swing: runs',
      'pots provide swing: runs',
      'heavy modify force: no change',
      'pots react struck: emits a script',
      'shards react chipped: emits nothing',
    ]);
  });
});
