import { createBattle, defineRule, replace, seededDice } from 'enfilade/engine';
import {
  allocate,
  boxesLeft,
  damageChart,
  destroyBox,
  newSheet,
  pointByPoint,
  RowStruck,
  WalkRow,
} from 'enfilade/mechanics/damage-chart';
import { impulse } from 'enfilade/rulesets/impulse';

const systems = { cargo: 5 };

test('a walk comes to the same in a trial as in live play, though a rule changes the sheet under it', () => {
  const spill = defineRule({
    id: 'spill',
    version: '1.0.0',
    requires: [damageChart],
    rules: () => [
      replace(WalkRow, function* (input, context, original) {
        yield destroyBox(context, { ship: 'barge', system: 'cargo', reason: 'a spill' });
        return yield* original(input);
      }),
    ],
  });
  const ships = [{ id: 'barge', side: 'red', at: '0505', systems }];
  const battle = createBattle({ rules: [impulse, damageChart, spill], seed: 'spill', ships });
  const [hit, rolls] = [{ ship: 'barge', amount: 1 }, { chart: [7] }];
  const simulator = battle.simulator();
  const trial = simulator.trial(seededDice('spill'));
  trial.send(simulator.prepare('damage', hit), rolls);
  const [tried, live] = [trial, battle.send('damage', hit, { rolls })].map(
    ({ events }) => events.find(RowStruck.is).data.losses,
  );
  expect(live).toMatchObject([{ box: 'cargo', count: 1 }]);
  expect(tried).toEqual(live);
});

test("a walk's sheet shows what is taken after it was read", () => {
  const left = [];
  function* walker(walk) {
    const { sheet } = walk;
    const rest = yield* pointByPoint(walk);
    left.push(boxesLeft(sheet, 'cargo'));
    return rest;
  }
  allocate({ sheet: newSheet({ systems }), hits: [2], roll: () => 7, walker });
  expect(left).toEqual([4, 3]);
});
