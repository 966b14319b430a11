import { defineRule, during } from 'enfilade/engine';
import { destroyBox } from 'enfilade/mechanics/damage-chart';
import { AboutToStep } from 'enfilade/rules/movement';
import { TractorEnded, tractors } from './index.ts';
import { atStart, hold, holders, linked, pass, powered, release } from './tractors.fixture.ts';

describe('4: a link ends', () => {
  test('on release, which refunds nothing', () => {
    const then = powered()
      .after(...hold('gig'))
      .when(...release('gig'));
    then.thenTells("tug's hold on gig ends: it is released.");
    expect([holders(then), then.report.ships.tug.batteries]).toEqual([{}, 1]);
  });

  test("on no release but its holder's", () => {
    linked()
      .when(...release('ram', 'cog'))
      .thenRefused('tractors', 'cog does not hold ram (tractors 4). Only tug can release it.');
    linked()
      .when(...release('tug', 'ram'))
      .thenRefused('tractors', 'ram does not hold tug (tractors 4). It is free already.');
  });

  describe.each(['tug', 'ram'])('when %s', (ship) => {
    test.each([
      ['is destroyed', 'set', { destroyed: true }],
      ['has withdrawn', 'remove', {}],
      ['is moved', 'move', { to: '1110' }],
      ['is moved', 'move', { facing: 'B' }],
      ['is moved', 'set', { at: '2020' }],
    ])('%s, by %s %j', (fate, order, fields) => {
      linked()
        .when(order, { ship, ...fields })
        .thenEventsOf(TractorEnded, { ship: 'tug', target: 'ram', reason: `${ship} ${fate}` });
    });
  });

  test('when a held drone is gone: its time still runs', () => {
    const held = atStart({ ram: { weapons: [{ id: 'rack', type: 'drone-rack', drones: ['II'] }] } })
      .after('launch', { ship: 'ram', weapon: 'rack', target: 'tug' })
      .after(...hold('ram-rack-1'))
      .after(...pass(64));
    const ended = { ship: 'tug', target: 'ram-rack-1', reason: 'ram-rack-1 is gone' };
    held.when(...pass()).thenEventsOf(TractorEnded, ended);
  });

  test('when the holder surrenders, and not when the held ship does', () => {
    expect(holders(linked().when('surrender', { ship: 'tug' }))).toEqual({});
    expect(holders(linked().when('surrender', { ship: 'ram' }))).toEqual({ ram: 'tug' });
  });

  test('for want of a box, the newest first', () => {
    const both = (...more) => linked({}, ...more).after(...hold('gig'));
    const corrected = both().when('set', { ship: 'tug', systems: { tractor: 1 } });
    expect(holders(corrected)).toEqual({ ram: 'tug' });

    const box = { ship: 'tug', system: 'tractor', reason: 'sabotage' };
    const rules = () => [
      during(AboutToStep, ({ impulse }, view) => (impulse > 2 ? destroyBox(view, box) : undefined)),
    ];
    const struck = both(
      defineRule({ id: 'saboteur', version: '1.0.0', requires: [tractors], rules }),
    );
    expect(holders(struck.when(...pass()))).toEqual({ ram: 'tug' });
    expect(holders(struck.when(...pass(2)))).toEqual({});
  });
});
