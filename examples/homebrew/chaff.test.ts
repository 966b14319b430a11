import { createBattle } from 'enfilade/engine';
import { listOrders } from 'enfilade/orders';
import { energy, EnergyChanged } from 'enfilade/rules/energy';
import { given, selfPlay } from 'enfilade/testing';
import { chaff } from './chaff.ts';

const cruiser = {
  shields: [9, 9, 9, 9, 9, 9],
  systems: { bridge: 1, 'center-warp': 9, battery: 1, 'excess-damage': 2 },
  weapons: [{ id: 'fore', type: 'phaser-1' }],
};
const ships = [
  { ...cruiser, id: 'kite', side: 'blue', at: '5050', facing: 'D' },
  { ...cruiser, id: 'ox', side: 'red', at: '5054', facing: 'A' },
];
const rules = [chaff, energy];
const kite = { ship: 'kite' };

test('a cloud is paid from the line, and then from the batteries', () => {
  given({ rules, ships })
    .after('allocate', { ...kite, chaff: 1 })
    .when('scatter-chaff', kite)
    .thenEventsOf(
      EnergyChanged,
      {
        ...kite,
        reason: 'chaff line gives 1 for chaff, leaving 0',
        stores: { lines: [{ id: 'chaff', left: '0', payments: [] }] },
      },
      {
        ...kite,
        reason: 'batteries give 0.5 for chaff, leaving 0.5',
        stores: { batteries: '1/2' },
      },
    );
});

test('without energy it is free', () => {
  given({ rules: [chaff], ships })
    .when('scatter-chaff', kite)
    .thenTells('kite scatters a cloud of chaff.');
});

test('the list of orders offers the line, at the speed that is left for', () => {
  const listed = listOrders(createBattle({ rules, ships, seed: 's' }).side('blue'));
  const withChaff = listed.map(({ data }) => data).filter((data) => 'chaff' in data);
  // Of 9, upkeep takes 4 and the line 1.
  expect(withChaff).toEqual([{ ...kite, speed: 4, chaff: 1 }]);
});

test('in play at random it gives no secret away', () => {
  selfPlay({ rules, ships }, { seeds: 1, moves: 25 });
});
