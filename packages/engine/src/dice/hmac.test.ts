import { createHmac } from 'node:crypto';
import * as fc from 'fast-check';
import { keyedBy } from './hmac.ts';

const ours = (key, message) => Buffer.from(keyedBy(key)(message)).toString('hex');
const nodes = (key, message) => createHmac('sha256', key).update(message).digest('hex');

test("it agrees with Node's at every length of key and message, across three blocks", () => {
  for (const length of [...Array(200).keys(), 10_000]) {
    const text = 'reef/'.repeat(length).slice(0, length);
    expect(ours(text, 'gunnery')).toBe(nodes(text, 'gunnery'));
    expect(ours('gannet', text)).toBe(nodes('gannet', text));
  }
});

test("it agrees with Node's on any text", () => {
  const text = fc.string({ unit: 'binary', maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(text, text, (key, message) => ours(key, message) === nodes(key, message)),
    { seed: 1, numRuns: 500 },
  );
});
