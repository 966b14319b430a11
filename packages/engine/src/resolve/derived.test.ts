import { AfterOrder, byId, during, modify, seededDice, veto, when } from '../index.ts';
import { Chipped, Force, MayKnock, Plans, plugin, Pots, start } from '../pots.fixture.ts';

const lifeOf = ({ read }, pot) => byId(read(Pots), pot).life;
const thrice = { pot: 'jug', times: 3 };

describe('what a view derives', () => {
  test('is worked out afresh after each event, live and in a trial', () => {
    const seen = [];
    const watch = plugin('watch', () => [
      when(
        Chipped,
        (_, { derive }) => void seen.push([derive(lifeOf, 'jug'), derive(lifeOf, 'urn')]),
      ),
    ]);
    const rolls = { knock: [1, 2, 3] };
    const battle = start([watch]);
    const simulator = battle.simulator();
    battle.send('knock', thrice, { rolls });
    simulator.trial(seededDice('clay')).send(simulator.prepare('knock', thrice), rolls);
    const each = [99, 97, 94].map((life) => [life, 100]);
    expect(seen).toEqual([...each, ...each]);
  });

  test("is shared by the tries from a simulator's start, which leave it as it was", () => {
    const worked = [];
    const noted = (view, pot) => (worked.push(lifeOf(view, pot)), 0);
    const worn = plugin('worn', () => [
      modify(Force, (pot, { derive }) => ({ amount: derive(noted, pot), reason: 'wear' })),
    ]);
    const simulator = start([worn]).simulator();
    for (const times of [2, 2])
      simulator.objectionTo(simulator.prepare('knock', { pot: 'jug', times }));
    // A middling knock is 3.
    expect(worked).toEqual([100, 97, 97]);
  });

  test('lasts in a trial until a slice that it read changes, however deeply it read it', () => {
    const worked = [];
    const plans = ({ read }) => (worked.push('plans'), read(Plans).length);
    const both = ({ derive }) => (worked.push('both'), [derive(plans), derive(lifeOf, 'jug')]);
    const simulator = start([]).simulator();
    const trial = simulator.trial(seededDice('clay'));
    const after = (order, data) => {
      trial.send(simulator.prepare(order, data));
      return trial.state.derive(both);
    };
    expect(after('strike', { pot: 'jug', amount: 1 })).toEqual([0, 99]);
    expect(after('strike', { pot: 'jug', amount: 2 })).toEqual([0, 97]);
    expect(after('plot', { pot: 'jug', plan: 'hide' })).toEqual([1, 97]);
    expect(after('strike', { pot: 'jug', amount: 3 })).toEqual([1, 94]);
    expect(worked).toEqual(['both', 'plans', 'both', 'both', 'plans', 'both']);
  });

  test('of an object lasts only until the next event, since a trial changes it in place', () => {
    const life = (_, pot) => pot.life;
    const simulator = start([]).simulator();
    const trial = simulator.trial(seededDice('clay'));
    const lives = [1, 2].map((amount) => {
      trial.send(simulator.prepare('strike', { pot: 'jug', amount }));
      return trial.state.derive(life, byId(trial.state.read(Pots), 'jug'));
    });
    expect(lives).toEqual([99, 97]);
  });

  test('is forgotten with an order that fails halfway', () => {
    const frail = plugin('frail', () => [
      during(AfterOrder, (_, { derive, refuse }) => refuse(`${derive(lifeOf, 'jug')} left.`)),
    ]);
    const simulator = start([frail]).simulator();
    const trial = simulator.trial(seededDice('clay'));
    const strike = simulator.prepare('strike', { pot: 'jug', amount: 5 });
    expect(trial.send(strike).message).toBe('95 left.');
    expect(trial.state.derive(lifeOf, 'jug')).toBe(100);
  });

  test("is each sender's own", () => {
    const senderOf = ({ sender }) => sender;
    const shy = plugin('shy', () => [veto(MayKnock, (pot, { derive }) => derive(senderOf, pot))]);
    const simulator = start([shy]).simulator();
    const reasons = [undefined, 'blue', undefined].map(
      (side) => simulator.objectionTo(simulator.prepare('knock', thrice, side))?.message,
    );
    expect(reasons).toEqual([undefined, 'blue', undefined]);
  });

  test('outlasts an order in a trial, unless it asked whose that was, however deeply', () => {
    const worked = [];
    const plans = ({ read }) => (worked.push('plans'), read(Plans).length);
    const senderOf = ({ sender }) => (worked.push(sender), sender);
    const both = ({ derive }) => `${derive(senderOf)} ${derive(plans)}`;
    const shy = plugin('shy', () => [veto(MayKnock, (_, { derive }) => derive(both))]);
    const simulator = start([shy]).simulator();
    const trial = simulator.trial(seededDice('clay'));
    const reasons = [
      trial.send(simulator.prepare('knock', { pot: 'jug' }, 'blue')).message,
      trial.send(simulator.prepare('knock', { pot: 'urn' }, 'red')).message,
      trial.state.derive(both),
    ];
    expect(reasons).toEqual(['blue 0', 'red 0', 'undefined 0']);
    expect(worked).toEqual(['blue', 'plans', 'red', undefined]);
  });

  test('is given a view that can be copied, with whose order it is', () => {
    const whose = (view) => `${{ ...view }.sender} ${Object.create(view).ordered}`;
    const shy = plugin('shy', () => [veto(MayKnock, (_, { derive }) => derive(whose))]);
    const simulator = start([shy]).simulator();
    const reasons = [
      simulator.objectionTo(simulator.prepare('knock', { pot: 'jug' }, 'blue')).message,
      simulator.objectionTo(simulator.prepare('knock', { pot: 'urn' }, 'red')).message,
    ];
    expect(reasons).toEqual(['blue jug', 'red urn']);
  });

  test('is not shared by orders to different units', () => {
    const firstOrdered = ({ ordered }) => ordered?.[0];
    const shy = plugin('shy', () => [veto(MayKnock, (_, { derive }) => derive(firstOrdered))]);
    const simulator = start([shy]).simulator();
    const reasons = ['jug', 'urn'].map(
      (pot) => simulator.objectionTo(simulator.prepare('knock', { pot }))?.message,
    );
    expect([...reasons, simulator.view().derive(firstOrdered)]).toEqual(['jug', 'urn', undefined]);
  });
});
