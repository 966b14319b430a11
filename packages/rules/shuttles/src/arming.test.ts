import { EnergyInHand } from 'enfilade/rules/energy';
import { vesselOf } from 'enfilade/combat';
import { ShuttleLaunched } from './index.ts';
import {
  allocate,
  battle,
  FIRST,
  launch,
  paying,
  powered,
  wait,
  withBoxes,
} from './shuttles.fixture.ts';

const ID = 'shuttles';
const [WEASEL, SUICIDE] = [launch({ as: 'weasel' }), launch({ as: 'suicide', target: 'ox' })];
const BOTH = { weasel: 1, suicide: 1 };
const short = (what, paid, of) =>
  expect.stringContaining(`${what} has had ${paid} of its ${of} payments`);

describe('shuttles 3: arming', () => {
  const armed = paying(powered(), { weasel: 1 }, { weasel: 1 });

  test('a weasel launches in the turn of its second payment, and the next starts afresh', () => {
    paying(powered(), { weasel: 1 })
      .when(...WEASEL)
      .thenRefused(
        ID,
        'kite\'s weasel has had 1 of its 2 payments (shuttles 3). Allocate to "weasel" in 1 more turn, and miss none.',
      );
    const again = armed
      .after(...WEASEL)
      .after('remove', { ship: FIRST })
      .after(...wait(32));
    expect(paying(again, { weasel: 1 }).when(...WEASEL).outcome.message).toEqual(
      short('weasel', 1, 2),
    );
  });

  test('it is held for 1 a turn, and a missed payment makes it plain', () => {
    const next = armed.after(...wait(32));
    expect(paying(next, { weasel: 1 }).when(...WEASEL).report.ships.kite.shuttles).toBe(2);
    expect(next.after(...wait(1)).when(...WEASEL).outcome.message).toEqual(short('weasel', 0, 2));
    next
      .when(...WEASEL)
      .thenRefused(
        ID,
        'kite\'s weasel has had 2 of its 2 payments, and none in this turn (shuttles 3). First "allocate", with "weasel".',
      );
  });

  test('each kind needs a shuttle of its own, which launches as nothing else', () => {
    const one = powered({ shuttles: 1 });
    one
      .when(...allocate(BOTH))
      .thenRefused(
        ID,
        'kite would arm 2 shuttles, and has 1 aboard (shuttles 3). Leave "weasel" or "suicide" out.',
      );
    const arming = paying(one, { suicide: 1 });
    expect(arming.when(...launch()).outcome).toMatchObject({ status: 'refused', rule: ID });
    expect(arming.after(...wait(32)).when(...launch()).report.ships.kite.shuttles).toBe(0);
  });

  test('a line out of its range is a mistake', () => {
    const status = (lines) => powered().when(...allocate(lines)).outcome.status;
    expect([{ weasel: 2 }, { suicide: 4 }].map(status)).toEqual(['invalid', 'invalid']);
  });

  test('a suicide shuttle is armed with warp, and held for 1 from any box', () => {
    const held = paying(
      powered(withBoxes({ apr: 8 })),
      { suicide: 1 },
      { suicide: 2 },
      { suicide: 1 },
    ).after(...wait(32));
    expect(powered({ speed: 20 }).when(...allocate({ speed: 18, suicide: 3 })).outcome.rule).toBe(
      'energy',
    );
    held
      .when(...allocate({ suicide: 2 }))
      .thenRefused(
        ID,
        'kite\'s suicide shuttle has had its 3 payments, and takes 1 to hold, not 2 (shuttles 3). Give "suicide: 1".',
      );
    const fast = held
      .after('set', { ship: 'kite', speed: 20 })
      .after(...allocate({ speed: 20, suicide: 1 }));
    fast
      .when(...SUICIDE)
      .thenEventsOf(ShuttleLaunched, { ship: 'kite', shuttle: FIRST, as: 'suicide', warhead: 8 });
  });

  test('a launch is public, and brings on the defaults in secret', () => {
    const { battle: played, events } = powered().when(...launch());
    const secrecyOf = (type) => events.find((event) => event.type === type).secretTo;
    expect(['shuttle-launched', 'energy-allocated'].map(secrecyOf)).toEqual([undefined, 'blue']);
    expect(played.state.get(EnergyInHand, vesselOf(played.state, 'kite')).allocated).toBe(true);
    const told = armed.when(...WEASEL).events.filter(({ type }) => type === 'energy-changed');
    expect(told.map(({ secretTo }) => secretTo)).toEqual(['blue']);
  });

  test('a launch needs upkeep', () => {
    expect(powered({ systems: { apr: 3, shuttle: 1 } }).when(...launch()).outcome.rule).toBe(
      'energy',
    );
  });
});

test('shuttles 4: a ship loses plain shuttles, then the suicide shuttle, then the weasel', () => {
  const armed = paying(powered(), BOTH, BOTH, BOTH);
  const leftWith = (shuttle) => {
    const refilled = armed
      .after('set', { ship: 'kite', systems: { shuttle } })
      .after('set', { ship: 'kite', systems: { shuttle: 3 }, shuttles: 3 });
    return [SUICIDE, WEASEL].map((order) => refilled.when(...order).outcome.status);
  };
  expect([2, 1, 0].map(leftWith)).toEqual([
    ['done', 'done'],
    ['refused', 'done'],
    ['refused', 'refused'],
  ]);
});

describe('shuttles 8: a suicide shuttle', () => {
  const out = battle().after(...SUICIDE);

  test('flies at 6, and does 18 where arming is free', () => {
    expect(out.when(...wait(20)).report.ships[FIRST]).toMatchObject({
      at: '1013',
      hull: 6,
      target: 'ox',
    });
    const { ships } = out.when(...wait(21)).report;
    expect([ships.ox.shields[0], ships[FIRST].destroyed]).toEqual([2, true]);
  });

  test('is of size class 6, and has no time limit', () => {
    const held = battle({ at: '1001' }, { at: '1030' })
      .after(...SUICIDE)
      .when(...wait(128));
    expect(vesselOf(held.battle.state, FIRST)).toMatchObject({
      sizeClass: 6,
      at: '1025',
      destroyed: false,
    });
  });

  test('is gone when its ship stops fighting', () => {
    expect(out.when('surrender', { ship: 'kite' }).report.ships[FIRST].destroyed).toBe(true);
  });

  test('has its target, facing and guidance judged by seeking-weapons', () => {
    const tries = [
      battle().when(...launch({ as: 'suicide', target: 'kite' })),
      battle().when(...launch({ as: 'suicide', target: 'ox', facing: 'A' })),
      battle({}, { at: '1046' }).when(...SUICIDE),
    ];
    expect(tries.map(({ outcome }) => outcome.rule)).toEqual(Array(3).fill('seeking-weapons'));
  });
});
