import { GunneryTested } from 'enfilade/rulesets/span';
import { given } from 'enfilade/testing';
import { DecoyLaunched, decoys } from './decoys.ts';

const crew = { initiative: 5, gunnery: 15, hull: 30 };
const weapons = [{ id: 'gun', type: 'laser', mount: 'turret', damage: 3, range: [5, 10, 15] }];
const chase = given({
  rules: [decoys],
  ships: [
    { ...crew, id: 'hound', side: 'blue', at: [0, 0], weapons },
    { ...crew, id: 'hare', side: 'red', at: [0, 4], decoys: 1 },
  ],
});
const launched = chase.after('launch-decoy', { ship: 'hare' });
const tnOf = (battle) =>
  battle
    .when('fire', { ship: 'hound', target: 'hare', weapons: 'all' }, { gunnery: [20] })
    .eventsOf(GunneryTested)[0].tn.total;

test('a ship launches as many decoys as it carries', () => {
  chase.when('launch-decoy', { ship: 'hare' }).thenEvents(DecoyLaunched({ ship: 'hare' }));
  launched.when('launch-decoy', { ship: 'hare' }).thenRefused('decoys', 'hare has no decoy left.');
});

test('a decoy is TN−3 until the Round ends', () => {
  expect([chase, launched, launched.after('end-round')].map(tnOf)).toEqual([15, 12, 15]);
});
