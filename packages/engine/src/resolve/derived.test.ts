import { byId, modify, seededDice, veto, when } from '../index.ts';
import { Chipped, Force, MayKnock, plugin, Pots, start } from '../pots.fixture.ts';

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
    simulator.view().derive(noted, 'jug');
    // A middling knock is 3.
    expect(worked).toEqual([100, 97, 97]);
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
});
