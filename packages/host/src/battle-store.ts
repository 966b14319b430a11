import { hashOf, LogError, memoryStore, type LogStore } from 'enfilade/event-log';
import type { Seat } from './seats.ts';
import type { Times } from './times.ts';

/** What is kept of a battle besides its log. */
export interface BattleRecord {
  readonly seats: readonly Seat[];
  readonly closed: boolean;
  /** What `keepTimes` was last given. Only a battle with a deadline has it. */
  readonly times?: Times | undefined;
  /** The hash of the log's last line. Without it, the log is read afresh. */
  readonly head: string | undefined;
}

/** Where a host keeps its battles. */
export interface BattleStore {
  log(id: string): LogStore;
  /** Asked at every request, so it must be cheap. Gives nothing for a battle that has no seats. */
  record(id: string): Promise<BattleRecord | undefined>;
  /**
   * Gives a battle whose log is stored these seats, in place of any that it has. If those are no
   * longer the ones that it is `replacing`, it should change nothing and give `false`.
   */
  seat(id: string, seats: readonly Seat[], replacing?: readonly Seat[]): Promise<boolean | void>;
  /** Keeps the seats' times, in place of the last. Neither this nor `seat` may change the other's part. */
  keepTimes?(id: string, times: Times): Promise<void>;
  /** Closes a battle if its log still ends in `head`, and says whether it did. */
  close(id: string, head: string): Promise<boolean>;
  /**
   * The ids of the battles that have seats, in any order. It must read no log. A host asks for those
   * that are `timed` as it starts: a store may then leave out any that is closed or has no times.
   */
  list?(only?: { readonly timed: true }): Promise<string[]>;
  /**
   * Tells of each battle that another process changes, or with no id, that any may have changed.
   * Gives the function that stops it.
   */
  watch?(changed: (id?: string) => void): () => void;
  /**
   * Whether an error of this store's will last until somebody mends its cause, as a full disk will.
   * Seats get 500 for such an error. For any other they get 503, and try again.
   */
  isLasting?(error: unknown): boolean;
}

/** Whether the seats that a store has are the ones to be replaced, if any are named. */
export const areStill = (kept: readonly Seat[] | undefined, replacing?: readonly Seat[]): boolean =>
  !replacing || JSON.stringify(kept) === JSON.stringify(replacing);

/**
 * Stores seats, unless another process has changed the ones `before`. They are read back, since a
 * store may keep only the fields that it knows, and must then be left as it was.
 */
export async function storeSeats(
  store: BattleStore,
  id: string,
  seats: readonly Seat[],
  before?: readonly Seat[],
): Promise<boolean> {
  if ((await store.seat(id, seats, before)) === false) return false;
  const players = seats.filter(({ player }) => player);
  const kept = (players.length && (await store.record(id))?.seats) || [];
  const hasLostPlayer = ({ hash, player }: Seat): boolean =>
    !player && players.some((seat) => seat.hash === hash);
  if (!kept.some(hasLostPlayer)) return true;
  await store.seat(id, before ?? []);
  throw new LogError('This store loses a seat\'s "player". Have it keep each seat whole, as JSON.');
}

/** Battles that last as long as the process. */
export function memoryBattles(): BattleStore {
  const logs = new Map<string, LogStore>();
  const seated = new Map<string, readonly Seat[]>();
  const timed = new Map<string, Times>();
  const closed = new Set<string>();
  const log = (id: string): LogStore => {
    const store = logs.get(id) ?? memoryStore();
    logs.set(id, store);
    return store;
  };
  const headOf = async (id: string): Promise<string> =>
    hashOf(String(await log(id).read()).trimEnd());
  return {
    log,
    async record(id) {
      const seats = seated.get(id);
      return (
        seats && { seats, closed: closed.has(id), times: timed.get(id), head: await headOf(id) }
      );
    },
    list: async () => [...seated.keys()],
    seat: async (id, seats, replacing) =>
      areStill(seated.get(id), replacing) && Boolean(seated.set(id, seats)),
    keepTimes: async (id, times) => void timed.set(id, times),
    close: async (id, head) => (await headOf(id)) === head && Boolean(closed.add(id)),
  };
}
