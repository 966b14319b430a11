import { explain, verify, when } from '../index.ts';
import { Knocked, lives, plugin, start, Struck } from '../pots.fixture.ts';

/** After each knock, every die of 5 or more strikes the urn for what it shows. */
const hail = (dice) =>
  plugin('hail', () => [
    when(Knocked, (_, context) =>
      context.dice
        .pool(dice, 'hail', 'the hail')
        .filter((die) => die >= 5)
        .map((amount) => Struck({ pot: 'urn', amount })),
    ),
  ]);
const knock = ['knock', { pot: 'jug' }];

describe('a pool of dice', () => {
  test('takes a scripted number for each die, which is logged, explained and verified', () => {
    const rules = [hail('3d6')];
    const battle = start(rules);
    const { events } = battle.send(...knock, { rolls: { knock: [1], hail: [6, 4, 5] } });
    const rolls = explain(battle, events.find(Struck.is).n).flatMap(({ rolls }) => rolls);
    expect(lives(battle)).toEqual([99, 89]);
    expect(rolls.filter(({ by }) => by === 'hail').map(({ dice, total }) => [dice, total])).toEqual(
      [
        ['1d6', 6],
        ['1d6', 4],
        ['1d6', 5],
      ],
    );
    expect(verify(battle.save(), { rules }).status).toBe('verified');
  });

  test('is asked of the table a die at a time', () => {
    const battle = start([hail('2d6')], { table: ['hail'] });
    battle.send(...knock, { rolls: { knock: [1] } });
    const asked = [5, 6].map((die) => {
      const { dice, label } = battle.waiting().asks.roll;
      battle.answer(die);
      return `${dice} for ${label}`;
    });
    expect(asked).toEqual(['1d6 for the hail (die 1 of 2)', '1d6 for the hail (die 2 of 2)']);
    expect(lives(battle)).toEqual([99, 89]);
  });

  test('may be empty', () => {
    const { command } = start([hail('0d6')]).send(...knock);
    expect(command.rolls.map(({ purpose }) => purpose)).toEqual(['knock']);
  });

  test('takes no bonus, which could be meant for each die or for the sum', () => {
    expect(start([hail('2d6+1')]).send(...knock).message).toMatch(/hail.*rolled a pool of 2d6\+1/);
  });
});
