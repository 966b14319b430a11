import { survivorsOf } from 'enfilade/combat';
import { damageChart } from 'enfilade/mechanics/damage-chart';
import { given } from 'enfilade/testing';
import { picket } from '../picket/picket.ts';
import { fuelTanks } from './fuel-tanks.ts';

test("a plugin's and a ruleset's own losses are carried over, and repaired in the next battle", () => {
  const rules = [picket, damageChart, fuelTanks];
  const gun = { id: 'gun', type: 'gun', range: 5, damage: 1 };
  const ships = [
    { id: 'oiler', side: 'red', at: [1, 1], hull: 9, speed: 3, tanks: 3, systems: { impulse: 1 } },
    { id: 'wasp', side: 'blue', at: [1, 2], hull: 9, weapons: [gun] },
  ];
  const fire = { ship: 'wasp', target: 'oiler', weapons: 'all' };
  const first = given({ rules, ships }).when('fire', fire, { gun: [2], chart: [6] });
  const survivors = survivorsOf(first.battle.state);
  expect(survivors[0]).toMatchObject({ tanks: 2, speed: 0, built: { tanks: 3, speed: 3 } });

  const repair = { ship: 'oiler', tanks: 5, hull: 1, systems: { impulse: 1 } };
  const second = given({ rules, ships: survivors }).when('repair', repair);
  expect(survivorsOf(second.battle.state)[0]).toEqual(ships[0]);
});
