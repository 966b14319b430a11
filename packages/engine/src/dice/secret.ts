import { keyedBy } from './hmac.ts';

const PREFIX = 'hmac-sha256:';
const SECRET_SEED = /^hmac-sha256:[0-9a-f]{32,}$/;
const SEED_BYTES = 16;
const WORDS_IN_DIGEST = 8;

const inHex = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

/** Whether a seed's text names the scheme whose rolls tell nothing of those to come. */
export const isSecretSeed = (seed: string): boolean => SECRET_SEED.test(seed);

/** A seed of 128 random bits, whose rolls give away nothing of it. */
export function freshSeed(): string {
  return PREFIX + inHex(crypto.getRandomValues(new Uint8Array(SEED_BYTES)));
}

/** A seed for some other purpose, such as a computer's own chance, that tells nothing of the first. */
export function derivedSeed(seed: string, purpose: string): string {
  // No roll's message starts with a slash, since a module's id comes first there.
  return inHex(keyedBy(seed)(`/${purpose}`).subarray(0, SEED_BYTES));
}

/** The numbers from 0 up to 1 that a key gives under one name. */
export function drawsOf(digestOf: ReturnType<typeof keyedBy>, name: string): () => number {
  let drawn = 0;
  let digest: DataView;
  return () => {
    const word = drawn % WORDS_IN_DIGEST;
    if (word === 0) digest = new DataView(digestOf(`${name}/${drawn / WORDS_IN_DIGEST}`).buffer);
    drawn++;
    return digest.getUint32(word * 4) / 2 ** 32;
  };
}
