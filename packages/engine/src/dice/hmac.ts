// HMAC-SHA-256, as RFC 2104 and FIPS 180-4 define it. Dice cannot wait for a browser's own, which is
// asynchronous, and a library's would add 3 kB to every app. The tests hold this one to Node's.

const BLOCK_BYTES = 64;

/** The first 32 bits after the point, in a root of each of the first primes. */
function fractionsOf(root: (prime: number) => number, count: number): Int32Array {
  const primes: number[] = [];
  for (let n = 2; primes.length < count; n++) if (primes.every((each) => n % each)) primes.push(n);
  return Int32Array.from(primes, (prime) => (root(prime) % 1) * 2 ** 32);
}

const INITIAL = fractionsOf(Math.sqrt, 8);
const ROUNDS = fractionsOf(Math.cbrt, 64);

const schedule = new Int32Array(ROUNDS.length);
const utf8 = new TextEncoder();

const at = (words: Int32Array, index: number): number => words[index] ?? 0;
const rotated = (word: number, bits: number): number => (word >>> bits) | (word << (32 - bits));

/** The state of a hash after one more block, which starts at `from` (FIPS 180-4, 6.2.2). */
function compress(state: Int32Array, bytes: Uint8Array, from = 0): Int32Array {
  for (let n = 0; n < BLOCK_BYTES; n++) {
    schedule[n >> 2] = (at(schedule, n >> 2) << 8) | (bytes[from + n] ?? 0);
  }
  for (let t = 16; t < schedule.length; t++) {
    const x = at(schedule, t - 15);
    const y = at(schedule, t - 2);
    const s0 = rotated(x, 7) ^ rotated(x, 18) ^ (x >>> 3);
    const s1 = rotated(y, 17) ^ rotated(y, 19) ^ (y >>> 10);
    schedule[t] = at(schedule, t - 16) + s0 + at(schedule, t - 7) + s1;
  }
  let [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0] = state;
  for (let t = 0; t < schedule.length; t++) {
    const s0 = rotated(a, 2) ^ rotated(a, 13) ^ rotated(a, 22);
    const s1 = rotated(e, 6) ^ rotated(e, 11) ^ rotated(e, 25);
    const t1 = h + s1 + ((e & f) ^ (~e & g)) + at(ROUNDS, t) + at(schedule, t);
    const t2 = s0 + ((a & b) ^ (a & c) ^ (b & c));
    [h, g, f, e, d, c, b, a] = [g, f, e, (d + t1) | 0, c, b, a, (t1 + t2) | 0];
  }
  return new Int32Array([a, b, c, d, e, f, g, h].map((word, n) => word + at(state, n)));
}

/** The digest of a message, from a state that has taken in `before` bytes already. */
function sha256(message: Uint8Array, start = INITIAL, before = 0): Uint8Array {
  // After the message come a 1 bit, zeros to fill a block, and the length in bits (5.1.1).
  const padded = new Uint8Array(Math.ceil((message.length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  padded.set(message);
  padded[message.length] = 0x80;
  for (let n = padded.length, bits = (before + message.length) * 8; bits >= 1; bits /= 256) {
    padded[--n] = bits;
  }
  let state = start;
  for (let from = 0; from < padded.length; from += BLOCK_BYTES) {
    state = compress(state, padded, from);
  }
  const digest = new Uint8Array(32);
  for (let n = 0; n < digest.length; n++) digest[n] = at(state, n >> 2) >>> (24 - 8 * (n % 4));
  return digest;
}

/** HMAC-SHA-256 under one key, for any number of messages. */
export function keyedBy(key: string): (message: string) => Uint8Array {
  const given = utf8.encode(key);
  const block = new Uint8Array(BLOCK_BYTES);
  block.set(given.length > BLOCK_BYTES ? sha256(given) : given);
  const stateWith = (pad: number): Int32Array =>
    compress(
      INITIAL,
      block.map((byte) => byte ^ pad),
    );
  const [inner, outer] = [stateWith(0x36), stateWith(0x5c)];
  return (message) => sha256(sha256(utf8.encode(message), inner, BLOCK_BYTES), outer, BLOCK_BYTES);
}
