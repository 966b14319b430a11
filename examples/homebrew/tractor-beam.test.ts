import { given } from 'enfilade/testing';
import { picket } from '../picket/picket.ts';
import { impulseDuel, spanDuel } from './duels.fixture.ts';
import { tractorBeam } from './tractor-beam.ts';

const HELD = "hound's tractor beam holds hare.";
const seize = (duel) =>
  duel
    .after('set', { ship: 'hound', tractorRange: 4 })
    .after('tractor', { ship: 'hound', target: 'hare' });

test('under span a held ship takes no helm order', () => {
  seize(spanDuel(tractorBeam))
    .when('helm', { ship: 'hare', move: 1 })
    .thenRefused('tractor-beam', HELD);
});

test('under span it stays put for the Round, its helm order lapses, and then it goes on', () => {
  const held = seize(
    spanDuel(tractorBeam, { move: 3 }).after('helm', { ship: 'hare', heading: 90 }),
  );
  const { report, events } = held.when('end-round', {});
  expect(report.ships.hare.at).toEqual([0, 4]);
  expect(events[0].data).toEqual({ ship: 'hare', rule: 'tractor-beam', reason: HELD });
  expect(held.after('end-round', {}).when('end-round', {}).report.ships.hare.at).toEqual([0, 7]);
});

test('under impulse a held unit cannot move', () => {
  seize(impulseDuel(tractorBeam))
    .when('move', { ship: 'hare', to: '0508' })
    .thenRefused('tractor-beam', HELD);
});

test('under picket a held ship cannot sail', () => {
  const ships = [
    { id: 'hound', side: 'blue', at: [1, 1], hull: 9 },
    { id: 'hare', side: 'red', at: [1, 3], hull: 9 },
  ];
  seize(given({ rules: [picket, tractorBeam], ships }))
    .when('sail', { ship: 'hare', to: [1, 4] })
    .thenRefused('tractor-beam', HELD);
});

test('a held ship cannot withdraw', () => {
  seize(impulseDuel(tractorBeam)).when('withdraw', { ship: 'hare' }).thenRefused('combat', HELD);
});
