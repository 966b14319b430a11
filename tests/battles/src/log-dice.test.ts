import { parseDice, seededDice } from 'enfilade/engine';
import alea from 'seedrandom/lib/alea.js';

/** The scheme `alea-1` as docs/log-format.md words it. */
function documented(seed, by, purpose, k, { count, sides, bonus }) {
  const block = alea([seed, by, purpose, Math.floor(k / 64)].join('/'));
  let x = Array.from({ length: 64 }, () => block())[k % 64];
  const fresh = sides ** count > 4096 && alea(String(x));
  const faces = Array.from({ length: count }, () => {
    const scaled = (fresh ? fresh() : x) * sides;
    x = scaled % 1;
    return Math.floor(scaled) + 1;
  });
  return faces.reduce((sum, face) => sum + face, bonus);
}

test.each(['1d6', '2d6+1', '1d20-2', '4d8', '5d6', '100d1000'])(
  'seeded rolls of %s follow the log format',
  (notation) => {
    const [dice, roll] = [parseDice(notation), seededDice('船/7')];
    for (const nth of [0, 1, 2, 63, 64, 65, 1000, 3]) {
      expect(roll({ dice, by: 'span', purpose: 'gunnery', nth })).toBe(
        documented('船/7', 'span', 'gunnery', nth, dice),
      );
    }
  },
);
