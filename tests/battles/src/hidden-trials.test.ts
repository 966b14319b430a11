import { isReady } from 'enfilade/combat';
import { createBattle } from 'enfilade/engine';
import { atEnd, odds } from 'enfilade/odds';
import { impulse } from 'enfilade/rulesets/impulse';
import { cloak } from '../../../examples/homebrew/cloak.ts';

test("clock 5: in a trial too, a hidden ship's order ends no other side's ready", () => {
  const ship = (id, side, at) => ({ id, side, at, facing: 'A', systems: { impulse: 2 } });
  const ships = [ship('ox', 'blue', '0505'), { ...ship('wisp', 'red', '0909'), cloak: 'on' }];
  const orders = [
    { order: 'ready', data: { impulses: 8 }, side: 'blue' },
    { order: 'ready', data: {}, side: 'red' },
    { order: 'ew', data: { ship: 'wisp', ecm: 2 }, side: 'red' },
  ];
  const { measures, mishaps } = odds(createBattle({ rules: [impulse, cloak], ships }), orders, {
    measures: { ready: atEnd((state) => isReady(state, 'blue')) },
  });
  expect([measures.ready.mean, mishaps]).toEqual([1, []]);
});
