import { defineShipState, vesselOf } from 'enfilade/combat';
import { createBattle, defineRule } from 'enfilade/engine';
import { impulse } from 'enfilade/rulesets/impulse';

test("a ship's first entry is made from a copy of the vessel, which the rule may change", () => {
  const Spares = defineShipState('spares', {
    initial: ({ weapons }) => ({ spare: weapons.pop().id }),
    reducers: () => [],
  });
  const spares = defineRule({ id: 'spares', version: '1.0.0', defines: [Spares], rules: () => [] });
  const weapons = ['one', 'two'].map((id) => ({ id, type: 'disruptor' }));
  const ships = [{ id: 'hawk', side: 'blue', at: '0501', weapons }];
  const { state } = createBattle({ rules: [impulse, spares], seed: 'spares', ships });
  expect(Spares.of(state, 'hawk').spare).toBe('two');
  expect(vesselOf(state, 'hawk').weapons).toHaveLength(2);
});
