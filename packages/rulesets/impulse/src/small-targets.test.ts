import { previewAttack } from 'enfilade/combat';
import { hexAt } from './index.ts';
import { start } from './impulse.fixture.ts';

function netEcm(type, sizeClass, range, scanner = 0) {
  const live = start({
    kite: { weapons: [{ id: 'gun', type }], scanner: [scanner] },
    gig: { sizeClass, at: hexAt(20, 20 + range) },
  });
  const order = { ship: 'kite', target: 'gig', weapons: ['gun'] };
  const [{ reckonings }] = previewAttack(live, 'fire', order).result;
  return reckonings.find(({ point }) => point === 'shift').modifiers[0]?.working.total ?? 0;
}

describe('impulse 11: small targets', () => {
  test.each([
    ...['photon', 'disruptor', 'fusion', 'hellbore', 'ppd'].map((type) => [type, 4]),
    ['phaser-1', 0],
    ['web-fist', 0],
  ])('a %s takes %d against size class 7, and none against 6', (type, ecm) => {
    expect([netEcm(type, 7, 4), netEcm(type, 6, 4)]).toEqual([ecm, 0]);
  });

  test.each([
    [7, [9, 10, 19, 20]],
    [6, [11, 12, 24, 25]],
  ])('any weapon takes 0, 2, 2 and 4 against size class %d at %j', (sizeClass, ranges) => {
    expect(ranges.map((range) => netEcm('phaser-1', sizeClass, range))).toEqual([0, 2, 2, 4]);
  });

  test('they add up, and go by effective range', () => {
    expect(netEcm('disruptor', 7, 9, 1)).toBe(4 + 2);
  });
});
