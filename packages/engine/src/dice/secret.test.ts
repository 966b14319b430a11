import { createHmac } from 'node:crypto';
import { derivedSeed, freshSeed, loadBattle, parseDice, seededDice } from '../index.ts';
import { pots, shelf, start, totalsOf } from '../pots.fixture.ts';
import { keyedBy } from './hmac.ts';

const seed = 'hmac-sha256:000102030405060708090a0b0c0d0e0f';
const many = { pot: 'jug', times: 8 };
const rolled = (notation, count, from = seed) => {
  const [source, dice] = [seededDice(from), parseDice(notation)];
  return Array.from({ length: count }, (_, nth) => source({ dice, by: 'a', purpose: 'b', nth }));
};

function chiSquare(values, kinds) {
  const expected = values.length / kinds;
  const counts = new Array(kinds).fill(0);
  for (const value of values) counts[value]++;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

describe('the scheme hmac-sha256-1', () => {
  test.each([
    [
      '\x0b'.repeat(20),
      'Hi There',
      'b0344c61d8db38535ca8afceaf0bf12b881dc200c9833da726e9376c2e32cff7',
    ],
    [
      'Jefe',
      'what do ya want for nothing?',
      '5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843',
    ],
  ])(
    'its primitive gives test case %# of RFC 4231, however often it is asked',
    (key, text, mac) => {
      const digestOf = keyedBy(key);
      expect([1, 2].map(() => Buffer.from(digestOf(text)).toString('hex'))).toEqual([mac, mac]);
    },
  );

  test('is as the log format describes it', () => {
    const expected = [0, 1, 2].map((k) => {
      const bytes = Buffer.concat(
        [0, 1].map((part) => createHmac('sha256', seed).update(`pots/knock/${k}/${part}`).digest()),
      );
      const faces = Array.from({ length: 10 }, (_, die) =>
        Math.floor((bytes.readUInt32BE(die * 4) * 12) / 2 ** 32),
      );
      return faces.reduce((sum, face) => sum + face + 1, 3);
    });
    const battle = start([pots.with({ dice: '10d12+3' })], { seed, pots: shelf(9999) });
    expect(totalsOf(battle.send('knock', { pot: 'jug', times: 3 }))).toEqual(expected);
  });

  test('each face, and each pair of rolls in a row, comes as often as it should', () => {
    const faces = rolled('1d6', 14_400).map((total) => total - 1);
    const pairs = faces.flatMap((face, at) => (at % 2 ? face * 6 + faces[at - 1] : []));
    // The 99.9% points of chi-square, with 5 and 35 degrees of freedom.
    expect(chiSquare(faces, 6)).toBeLessThan(20.52);
    expect(chiSquare(pairs, 36)).toBeLessThan(66.62);
  });

  test('a fresh seed has 128 bits, and names the scheme so that it can be typed in again', () => {
    const battle = start([], { seed: undefined });
    const { dice } = battle.terms;
    expect(dice).toEqual({
      scheme: 'hmac-sha256-1',
      seed: expect.stringMatching(/^hmac-sha256:[0-9a-f]{32}$/),
    });
    expect(start([], { seed: dice.seed }).save()).toBe(battle.save());
    expect(freshSeed()).not.toBe(freshSeed());
  });

  test('any other seed keeps the scheme alea-1, and a fork keeps the scheme of its log', () => {
    expect(start([], { seed: 'hmac-sha256:short' }).terms.dice.scheme).toBe('alea-1');
    const battle = start([], { seed });
    const branch = loadBattle(battle.save(), { rules: [pots], fork: { table: ['other'] } });
    expect(totalsOf(branch.send('knock', many))).toEqual(totalsOf(battle.send('knock', many)));
  });

  test('a derived seed is the keyed hash of its purpose', () => {
    const mac = createHmac('sha256', seed).update('/captain').digest('hex');
    expect(derivedSeed(seed, 'captain')).toBe(mac.slice(0, 32));
  });
});
