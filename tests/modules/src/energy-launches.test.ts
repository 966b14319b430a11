import { energy, EnergyAllocated } from 'enfilade/rules/energy';
import { seekingWeapons } from 'enfilade/rules/seeking-weapons';
import { given } from 'enfilade/testing';

const battle = (warhead, apr = 20, battery = 4) =>
  given({
    rules: [energy, seekingWeapons],
    ships: [
      {
        ...{ id: 'kite', side: 'blue', at: '5050', facing: 'D', systems: { apr, battery } },
        weapons: [
          { id: 'tube', type: 'plasma', warhead },
          { id: 'rack', type: 'drone-rack' },
        ],
      },
      { id: 'ox', side: 'red', at: '5083' },
    ],
  });
const launch = (weapon) => ['launch', { ship: 'kite', weapon, target: 'ox' }];
const TURN = ['advance', { impulses: 32 }];

test.each([
  ['R', ['2', '2', '2', '2']],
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

describe('energy 12: waiting with plasma', () => {
  const arm = (tube) => ['allocate', { ship: 'kite', arm: { tube } }];
  const batteries = ({ report }) => report.ships.kite.batteries;

  test('FP2.12: an R that is finished and not launched arms from the start', () => {
    battle('R')
      .after(...arm('standard'))
      .after(...TURN)
      .when(...launch('tube'))
      .thenRefused(
        'energy',
        "kite's tube is not armed yet: it has had 1 of its 3 payments (energy 7). Pay for it at each of the next 2 allocations.",
      );
  });

  test.each([
    ['R', '2', 1],
    ['S', '2', 2],
    ['G', '2', 3],
    ['F', '1', 2],
  ])(
    'FP1.221: a delayed %s pays %s, and its launch leaves %i of 4 in the batteries',
    (type, cost, left) => {
      const [{ form }] = battle(type)
        .when(...arm('delay'))
        .eventsOf(EnergyAllocated);
      expect(form.expenses[1]).toEqual({ use: 'tube (delay)', cost });
      expect(
        batteries(
          battle(type)
            .after(...arm('delay'))
            .when(...launch('tube')),
        ),
      ).toBe(left);
    },
  );

  test('the launch is refused if the batteries fall short', () => {
    battle('R', 20, 2)
      .after('advance', {})
      .when(...launch('tube'))
      .thenRefused(
        'energy',
        'kite\'s tube is delayed, and needs 3 from the batteries, which hold 2 (energy 12). Give it "standard" at the next allocation.',
      );
  });

  test('energy 4: an R is delayed by default, unless its own launch brings on the defaults', () => {
    const own = battle('R').when(...launch('tube'));
    const other = battle('R')
      .after(...launch('rack'))
      .when(...launch('tube'));
    expect([own, other].map(batteries)).toEqual([4, 1]);
    expect(battle('R', 20, 0).when(...launch('tube')).outcome.status).toBe('done');
  });

  const lose = ['damage', { ship: 'kite', amount: 1 }, { chart: [11] }];

  test('FP1.7: a finished R in a lost tube outlasts the turn, with no more to pay', () => {
    const then = battle('R')
      .after(...arm('standard'))
      .after('advance', { impulses: 30 })
      .after(...lose)
      .after('advance', { impulses: 4 })
      .when(...launch('tube'));
    expect([then.outcome.status, batteries(then)]).toEqual(['done', 4]);
  });

  test('FP1.7: a tube that is lost while delayed has nothing to launch', () => {
    const lost = battle('R')
      .after('advance', {})
      .after(...lose);
    expect(lost.when(...launch('tube')).outcome.status).toBe('moot');
  });

  test('delay is refused for any other payment', () => {
    const refusal = (why) => `kite's tube ${why} (energy 12). Give "standard" in this turn.`;
    battle('S')
      .after(...TURN)
      .when(...arm('delay'))
      .thenRefused('energy', refusal('is armed, and has no payment to delay'));
    battle('S')
      .after(...launch('tube'))
      .after(...TURN)
      .when(...arm('delay'))
      .thenRefused(
        'energy',
        refusal('can delay only the last of its 3 payments, and this is payment 1'),
      );
  });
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
