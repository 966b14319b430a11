import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { SPECTATOR } from 'enfilade/engine';

/** A place at a battle, as it is stored. */
export interface Seat {
  /** Absent for the referee alone. The spectators' is `SPECTATOR`, which sees what is public. */
  readonly side?: string | undefined;
  /** The player of that side whose seat it is. Absent for the side's own. */
  readonly player?: string | undefined;
  /** Marks the one seat that all spectators share. */
  readonly spectator?: true | undefined;
  /** The SHA-256 of its token. */
  readonly hash: string;
  /** The id of the captain that plays it. Its token can then only watch. */
  readonly captain?: string | undefined;
}

/** Whose a seat is. */
export type Sitter = Pick<Seat, 'side' | 'player' | 'spectator'>;

export const REFEREE: Sitter = {};
export const SPECTATORS: Sitter = { side: SPECTATOR, spectator: true };

/** Tells a battle's seats apart, since no player has a side's name. The referee has none. */
export const nameOf = ({ side, player }: Sitter): string | undefined => player ?? side;

/** The captain that plays a seat: its own, or that of its whole side. */
export const captainOf = (seat: Seat, seats: readonly Seat[]): string | undefined =>
  seats.find((each) => each.captain && [nameOf(seat), seat.side].includes(nameOf(each)))?.captain;

export const randomHex = (bytes: number): string => bytesToHex(randomBytes(bytes));

export const hashOfToken = (token: string): string => bytesToHex(sha256(utf8ToBytes(token)));

/** An id becomes a file's name, so it can hold no path. */
export const isBattleId = (id: string): boolean => /^[0-9a-z-]{1,64}$/.test(id);
