import { defineRule, veto } from 'enfilade/engine';
import { EnergyChanged } from 'enfilade/rules/energy';
import { MayTractor, TractorEnded, TractorRenewed, tractors, TractorTried } from './index.ts';
import {
  allocate,
  atStart,
  hold,
  holders,
  linked,
  pass,
  powered,
  release,
  systems,
  underWay,
} from './tractors.fixture.ts';

const refused = (start, order, words, rule = 'tractors') =>
  expect(start.when(...order).outcome).toMatchObject({
    status: 'refused',
    rule,
    message: expect.stringContaining(words),
  });
const batteries = ({ report }) => report.ships.tug.batteries;

describe('1: a try', () => {
  test('links a ship to a unit of any side within 3 hexes', () => {
    const then = linked().when(...hold('dory'));
    then.thenTells("tug's beam, at 3 hexes, takes hold of dory.");
    expect(holders(then)).toEqual({ ram: 'tug', dory: 'tug' });
  });

  test('is refused at 4 hexes', () => {
    underWay()
      .when(...hold('dory', 'cog'))
      .thenRefused(
        'tractors',
        'dory is 4 hexes from cog, and a beam reaches 3 (tractors 1). Close the range first.',
      );
  });

  test('is refused at itself, at size class 1 and at plasma', () => {
    refused(underWay(), hold('tug'), 'cannot hold itself');
    refused(underWay({ ram: { sizeClass: 1 } }), hold('ram'), 'size class 1');
    const launched = atStart().after('launch', { ship: 'ram', weapon: 'tube', target: 'tug' });
    refused(launched, hold('ram-tube-1'), 'is plasma');
  });

  test('is made only by a ship, and on impulse 1 only at what is no ship', () => {
    refused(underWay(), hold('dory', 'gig'), 'gig is no ship');
    refused(atStart(), hold('ram'), 'on impulse 1');
    expect(holders(atStart().when(...hold('gig')))).toEqual({ gig: 'tug' });
  });

  test('is moot at a unit that is destroyed or withdrawn, as a release is', () => {
    const gone = underWay().after('remove', { ship: 'ram' });
    gone.when(...hold('ram')).thenMoot('ram has withdrawn.');
    gone.when(...release('ram')).thenMoot('ram has withdrawn.');
  });

  test('needs a box, and a release gives no try back before the next turn', () => {
    refused(underWay({ tug: { systems: { cargo: 1 } } }), hold('ram'), 'no tractor box');
    const spent = linked()
      .after(...release('ram'))
      .after(...hold('gig'));
    refused(spent, hold('ram'), 'has 2 tries a turn');
    expect(holders(spent.after(...pass(32)).when(...hold('ram')))).toEqual({
      ram: 'tug',
      gig: 'tug',
    });
  });

  test('is used by each link that is held as the turn begins, even if it is then released', () => {
    const next = linked()
      .after(...pass(31))
      .after(...release('ram'))
      .after(...hold('gig'));
    refused(next, hold('dory'), 'has 2 tries a turn');
  });

  test('is refused at a unit that has a holder', () => {
    refused(underWay().after(...hold('gig')), hold('gig', 'cog'), 'a unit has one holder');
  });

  test.each([
    ['tug', 'cog'],
    ['cog', 'tug'],
    ['ram', 'cog'],
    ['ram', 'tug'],
  ])('by %s at %s is refused while tug holds ram', (ship, target) => {
    refused(linked(), hold(target, ship), 'one link with a ship at most');
  });

  test("can be refused by a plugin's veto", () => {
    const rules = () => [veto(MayTractor, () => 'A nebula scatters it.')];
    const nebula = defineRule({ id: 'nebula', version: '1.0.0', requires: [tractors], rules });
    underWay({}, nebula)
      .when(...hold('ram'))
      .thenRefused('nebula', 'A nebula scatters it.');
  });
});

describe('2: the cost', () => {
  const contest = (tractor, negativeTractor, changes = {}) =>
    powered(changes)
      .after(...allocate('tug', { tractor }))
      .after(...allocate('ram', { negativeTractor }))
      .after(...pass());

  test.each([
    ['1010', 1],
    ['1011', 1],
    ['1012', 0],
  ])('is the range and at least 1: at %s the batteries keep %d of 2', (at, left) => {
    expect(batteries(contest(0, 0, { ram: { at } }).when(...hold('ram')))).toBe(left);
  });

  test('refuses a try whose base cannot be paid, with the sum', () => {
    const words =
      'tug needs 3 for a beam on dory at range 3, and has 0 in its "tractor" line and 2 in its batteries';
    refused(contest(0, 0), hold('dory'), words, 'energy');
  });

  test("yields to the module's own refusals", () => {
    refused(contest(0, 0), hold('dory', 'cog'), 'a beam reaches 3');
  });

  test('refuses a ship whose upkeep is unpaid', () => {
    const weak = powered({ tug: { systems: { apr: 3, battery: 2, tractor: 1 } } });
    refused(weak, hold('gig'), 'upkeep', 'energy');
  });

  test('is 2 × (1 + 2) against a negative tractor of 2, from the line and then the batteries', () => {
    const then = contest(5, 2).when(...hold('ram'));
    expect([holders(then), batteries(then)]).toEqual([{ ram: 'tug' }, 1]);
  });

  test('is the base alone for a try that fails, which uses a try', () => {
    const then = contest(1, 2).when(...hold('ram'));
    then.thenEventsOf(TractorTried, { ship: 'tug', target: 'ram', range: 2, holds: false });
    expect([holders(then), batteries(then)]).toEqual([{}, 1]);
    const twice = contest(4, 9)
      .after(...hold('ram'))
      .after(...hold('ram'));
    refused(twice, hold('gig'), 'has 2 tries a turn');
  });

  test('meets a negative tractor that needs no box, and is never used up', () => {
    const again = contest(6, 2, { ram: { systems: { ...systems, tractor: 0 } } })
      .after(...hold('ram'))
      .after(...release('ram'));
    const then = again.when(...hold('ram'));
    expect([holders(then), batteries(then)]).toEqual([{}, 0]);
  });

  test('meets no negative tractor of its own side', () => {
    const then = contest(2, 9, { ram: { side: 'blue' } }).when(...hold('ram'));
    expect([holders(then), batteries(then)]).toEqual([{ ram: 'tug' }, 2]);
  });

  test('brings on the defaults', () => {
    refused(
      powered().after(...hold('gig')),
      allocate('tug', { tractor: 1 }),
      'took the defaults',
      'energy',
    );
  });

  test('is secret, though the order and its result are not', () => {
    const { battle, events } = contest(5, 2).when(...hold('ram'), {}, { side: 'blue' });
    const secrets = events.map(({ type, secretTo }) => [type, secretTo]);
    const payment = [EnergyChanged.id, 'blue'];
    expect(secrets).toEqual([[TractorTried.id, undefined], payment, payment]);
    expect(battle.side('red').save()).toContain('"order":"tractor"');
  });

  test.each([-1, 0.5])('takes no line of %d', (amount) => {
    for (const line of ['tractor', 'negativeTractor'])
      expect(powered().when(...allocate('tug', { [line]: amount })).outcome.status).toBe('invalid');
  });
});

describe('3: renewal', () => {
  // On impulse 1 of turn 2, with full batteries. Ram is the older link and costs 2, and gig costs 1.
  const nextTurn = powered()
    .after(...allocate('tug', { tractor: 3 }))
    .after(...pass())
    .after(...hold('ram'))
    .after(...hold('gig'))
    .after(...pass(31));

  test('pays for each link again, as impulse 1 ends', () => {
    const then = nextTurn.after(...allocate('tug', { tractor: 2 })).when(...pass());
    then.thenEventsOf(
      TractorRenewed,
      { ship: 'tug', target: 'ram' },
      { ship: 'tug', target: 'gig' },
    );
    expect(batteries(then)).toBe(1);
  });

  test('pays the oldest first', () => {
    const then = nextTurn.when(...pass());
    expect([holders(then), batteries(then)]).toEqual([{ ram: 'tug' }, 0]);
  });

  test('ends one that cannot pay its full cost, for nothing', () => {
    const then = nextTurn.after(...allocate('ram', { negativeTractor: 1 })).when(...pass());
    const reason = 'it cannot be paid for in this turn';
    then.thenEventsOf(TractorEnded, { ship: 'tug', target: 'ram', reason });
    expect([holders(then), batteries(then)]).toEqual([{ gig: 'tug' }, 1]);
  });

  test('ends the links of a holder whose upkeep is unpaid', () => {
    const weak = nextTurn.after('set', { ship: 'tug', systems: { 'left-warp': 0, apr: 0 } });
    const then = weak.when(...pass());
    expect([holders(then), batteries(then)]).toEqual([{}, 2]);
  });

  test('passes over a link that was made on this impulse 1', () => {
    expect(
      batteries(
        powered()
          .after(...hold('gig'))
          .when(...pass()),
      ),
    ).toBe(1);
  });

  test('is free without energy', () => {
    expect(holders(linked().when(...pass(33)))).toEqual({ ram: 'tug' });
  });
});
