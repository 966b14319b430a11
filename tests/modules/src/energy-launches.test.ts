import { energy, EnergyAllocated } from 'enfilade/rules/energy';
import { seekingWeapons } from 'enfilade/rules/seeking-weapons';
import { given } from 'enfilade/testing';

const battle = (warhead, apr = 20) =>
  given({
    rules: [energy, seekingWeapons],
    ships: [
      {
        ...{ id: 'kite', side: 'blue', at: '5050', facing: 'D', systems: { apr } },
        weapons: [
          { id: 'tube', type: 'plasma', warhead },
          { id: 'rack', type: 'drone-rack' },
        ],
      },
      { id: 'ox', side: 'red', at: '5099' },
    ],
  });
const launch = (weapon) => ['launch', { ship: 'kite', weapon, target: 'ox' }];
const TURN = ['advance', { impulses: 32 }];

test.each([
  ['R', ['2', '2', '5', '5']],
  ['S', ['2', '2', '4', '2']],
  ['G', ['2', '2', '3', '1']],
  ['F', ['1', '1', '3', '0']],
])('energy 7: after a launch, an unfired plasma %s pays %j', (warhead, expected) => {
  const turns = battle(warhead)
    .after(...launch('tube'))
    .when('advance', { impulses: 32 * 4 + 1 })
    .eventsOf(EnergyAllocated);
  expect(turns.map(({ form }) => form.expenses.at(-1).cost)).toEqual(expected);
});

test('energy 7: plasma that is not armed cannot be launched', () => {
  battle('S')
    .after(...launch('tube'))
    .after(...TURN)
    .when(...launch('tube'))
    .thenRefused(
      'energy',
      "kite's tube is not armed yet: it has had 1 of its 3 payments (energy 7). Pay for it at each of the next 2 allocations.",
    );
});

test('energy 4: the first launch fixes the defaults, and every side still sees it', () => {
  const launched = battle('S').after(...launch('rack'));
  const { battle: played, outcome } = launched.when('allocate', { ship: 'kite' });
  expect(outcome).toMatchObject({ status: 'refused', rule: 'energy' });
  const { log } = played.side('red');
  expect([log.entry(1).order, JSON.stringify(log.entry(1)).includes('energy')]).toEqual([
    'launch',
    false,
  ]);
});

test('energy 2: a ship that cannot pay its upkeep launches nothing', () => {
  const { outcome } = battle('S', 3).when(...launch('rack'));
  expect(outcome).toMatchObject({ status: 'refused', rule: 'energy' });
});
