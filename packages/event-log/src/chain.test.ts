import * as fc from 'fast-check';
import { logOf } from './logs.fixture.ts';

/** The checksum as docs/log-format.md words it, in arithmetic that shares nothing with ours. */
function checksum(previous, body) {
  const word = 2n ** 32n;
  let high = BigInt(`0x${previous.slice(0, 8)}`) ^ 0x243f6a88n;
  let low = BigInt(`0x${previous.slice(8)}`) ^ 0x13198a2en;
  const [length, bytes] = [Buffer.byteLength(body), Buffer.from(`${body}\0\0\0`)];
  for (let at = 0; at < length; at += 4) {
    const pair = BigInt(bytes.readUInt32LE(at));
    high = ((high ^ pair) * 0x9e3779b1n) % word;
    high ^= high >> 15n;
    low = ((low ^ pair) * 0x85ebca77n) % word;
    low ^= low >> 13n;
  }
  return [high ^ BigInt(length), (low + high) % word]
    .map((half) => half.toString(16).padStart(8, '0'))
    .join('');
}

test('each line ends with the documented checksum of its body and the hash before it', () => {
  const payloads = fc.array(fc.record({ text: fc.string({ unit: 'binary' }) }));
  fc.assert(
    fc.property(payloads, (each) => {
      let hash = '0000000000000000';
      for (const line of logOf(each).text().split('\n').slice(0, -1)) {
        hash = checksum(hash, line.slice(0, -27));
        expect(line.slice(-27)).toBe(`,"hash":"${hash}"}`);
      }
    }),
    { seed: 1 },
  );
});

test('a line holds no raw control, so that showing a log cannot act on a terminal', () => {
  const text = '\u001b[2J \u007f \u009b \u202e \u2066';
  const log = logOf([{ text }]);
  expect(log.line(1)).toMatch(/^[ -~]+$/);
  expect(JSON.stringify(log.entry(1))).toContain(JSON.stringify(text));
});
