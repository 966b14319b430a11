import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { nameOfSeat } from 'enfilade/combat';
import { SPECTATOR, type Sender } from 'enfilade/engine';

/** A place at a battle, as it is stored. */
export interface Seat {
  /** Absent for the referee alone. The spectators' is `SPECTATOR`, which sees what is public. */
  readonly side?: string | undefined;
  /** The player of that side whose seat it is. Absent for the side's own. */
  readonly player?: string | undefined;
  /** The SHA-256 of its token, together with its player's name if it has one. */
  readonly hash: string;
  /** The id of the captain that plays it. Its token can then only watch. */
  readonly captain?: string | undefined;
}

export const REFEREE: Sender = {};
export const SPECTATORS = { side: SPECTATOR };

/** The captain that plays a seat: its own, or that of its whole side. */
export const captainOf = (seat: Sender, seats: readonly Seat[]): string | undefined =>
  seats.find((each) => each.captain && [nameOfSeat(seat), seat.side].includes(nameOfSeat(each)))
    ?.captain;

export const randomHex = (bytes: number): string => bytesToHex(randomBytes(bytes));

/**
 * A player's name is hashed with their token, which never has a space. So where a store or an older
 * server loses a seat's `player`, its link opens nothing, and not the whole side.
 */
export const hashOfToken = (token: string, { player }: Sender): string =>
  bytesToHex(sha256(utf8ToBytes(player ? `${token} ${player}` : token)));

/** An id becomes a file's name, so it can hold no path. */
export const isBattleId = (id: string): boolean => /^[0-9a-z-]{1,64}$/.test(id);
