import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/** A place at a battle, as it is stored. */
export interface Seat {
  /** Absent for the referee. */
  readonly side?: string | undefined;
  /** The SHA-256 of its token. */
  readonly hash: string;
  /** The id of the captain that plays it. Its token can then only watch. */
  readonly captain?: string | undefined;
}

export const randomHex = (bytes: number): string => bytesToHex(randomBytes(bytes));

export const hashOfToken = (token: string): string => bytesToHex(sha256(utf8ToBytes(token)));

/** An id becomes a file's name, so it can hold no path. */
export const isBattleId = (id: string): boolean => /^[0-9a-z-]{1,64}$/.test(id);
