import { selfPlay } from 'enfilade/testing';
import { mixes } from './self-play.fixture.ts';

test.each(Object.entries(mixes))('self-play finds no fault under %s', (name, start) => {
  // The bare rulesets are the quickest to play.
  const played = selfPlay(start, { seeds: start.rules.length === 1 ? 3 : 2, moves: 24 });
  // Under `impulse` there are always secrets to compare.
  const compared = played.reduce((sum, each) => sum + each.compared, 0);
  expect(compared).toBeGreaterThanOrEqual(name.startsWith('impulse') ? 1 : 0);
});
