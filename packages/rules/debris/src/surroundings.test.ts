import { Surroundings } from 'enfilade/combat';
import { given } from 'enfilade/testing';
import { debris } from './index.ts';

test('fields are listed with the ships, where they now are', () => {
  const hulk = { id: 'hulk', side: 'red', at: [5, 5], initiative: 1, gunnery: 1, hull: 3 } as const;
  const { battle } = given({ rules: [debris], ships: [hulk] })
    .after('place-debris', { id: 'ice', at: [0, 0], heading: 270, move: 2, radius: 1 })
    .after('damage', { ship: 'hulk', amount: 3 })
    .when('end-round');
  expect(battle.state.ask(Surroundings, undefined).flat()).toEqual([
    'Debris: ice at (−2, 0), radius 1, heading 270 at Move 2',
    'Debris: the wreck of hulk at (5, 5), radius 0.5',
  ]);
});
