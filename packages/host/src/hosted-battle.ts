import { newQueue } from '#internal/event-log';
import { playedAs } from '#internal/engine';
import { nameOfSeat } from 'enfilade/combat';
import { loadBattle, SPECTATOR } from 'enfilade/engine';
import type { AnyRule, Battle, Sender } from 'enfilade/engine';
import { isStale, keep, LogError } from 'enfilade/event-log';
import type { ReadonlyLog, Save } from 'enfilade/event-log';
import { interval, share, Subject, tap } from 'rxjs';
import { HOST_LIMITS } from './limits.ts';
import { RateLimiter } from './rate-limiter.ts';
import type { BattleRecord, BattleStore } from './battle-store.ts';
import { RequestKeys } from './request-keys.ts';
import { badToken, deleted, fromStore, Refusal } from './refusal.ts';
import type { Seat } from './seats.ts';
import { storedLog } from './stored-log.ts';
import type { Times } from './times.ts';

/** A battle in memory, as the store has it. */
export interface LoadedBattle {
  readonly battle: Battle;
  readonly keys: RequestKeys;
  readonly closed: boolean;
}

/** What is kept in memory between requests. */
type Cached = Omit<LoadedBattle, 'closed'> & { readonly save: Save };

/** A seat's log, of which the first `length` entries are safely stored. */
export interface Stored {
  readonly log: ReadonlyLog;
  readonly length: number;
}

/** What a host gives to the parts that play one battle on with no request. */
export interface HostServices {
  readonly store: BattleStore;
  /** Keeps the battle in memory until the function that it gives is called. */
  readonly hold: () => () => void;
  readonly isStopped: () => boolean;
  readonly onError: (error: unknown) => void;
}

/** How often work is done afresh because another process got there first. */
export const TRIES = 20;
/** Milliseconds between looks at the store, which may have failed to tell of a change. */
const RECHECK = 15_000;

/** The players of a side share its one log. */
export function storedFor(battle: Battle, { side }: Sender): Stored {
  const { log } = playedAs(battle, { side });
  return { log, length: log.length };
}

/** One battle at a host. Requests run one at a time, and no seat is sent a line until it is stored. */
export class HostedBattle {
  /** Gives the battle after each piece of work, once the store has all its lines. */
  readonly settled$ = new Subject<LoadedBattle>();
  /** Tells that the battle is deleted or cannot be read, and that waiting will not mend it. */
  readonly lost$ = new Subject<void>();
  /** Keeps the battle fresh while anyone subscribes, with one timer for them all. */
  readonly rechecks$ = interval(RECHECK).pipe(
    tap(() => this.refresh()),
    share(),
  );
  /** With a deadline, the seats' times as they stood when it last settled. */
  times: Times | undefined;
  readonly #limiters = new Map<string | undefined, RateLimiter>();
  #record: BattleRecord | undefined;
  #loaded: Cached | undefined;
  readonly #inTurn = newQueue();
  #refreshing = false;

  constructor(
    readonly id: string,
    private readonly store: BattleStore,
    private readonly rules: readonly AnyRule[],
  ) {}

  /** The seats, as they last stood. */
  get seats(): readonly Seat[] {
    return this.#record?.seats ?? [];
  }

  get storedTimes(): Times | undefined {
    return this.#record?.times;
  }

  /** Whether a seat's token is still good. */
  holds({ hash }: Seat): boolean {
    return this.seats.some((seat) => seat.hash === hash);
  }

  limiter(seat: Sender): RateLimiter {
    const streams = seat.side === SPECTATOR ? HOST_LIMITS.spectators : HOST_LIMITS.streams;
    const limiter = this.#limiters.get(nameOfSeat(seat)) ?? new RateLimiter(streams);
    this.#limiters.set(nameOfSeat(seat), limiter);
    return limiter;
  }

  /** Does work on the battle as the store has it now, and resolves once what it logged is safe. */
  run<Result>(
    work: (loaded: LoadedBattle) => Result | Promise<Result>,
    seat?: Seat,
  ): Promise<Result> {
    const enqueue = (): Promise<Result> => this.#inTurn(() => this.#attempt(work, seat));
    return seat ? this.limiter(seat).inTurn(enqueue) : enqueue();
  }

  /** Takes in what other processes have done. A failure is left for the next request to meet. */
  refresh(): void {
    if (this.#refreshing) return;
    this.#refreshing = true;
    void this.#inTurn(() => (this.#refreshing = false));
    this.run(() => undefined).catch(() => undefined);
  }

  async #attempt<Result>(
    work: (loaded: LoadedBattle) => Result | Promise<Result>,
    seat: Seat | undefined,
  ): Promise<Result> {
    let staleAt: string | undefined;
    for (let tries = 0; tries < TRIES; tries++) {
      const { save, ...loaded } = await this.#catchUp(seat).catch((error: unknown) => {
        if (!(error instanceof Refusal && [401, 503].includes(error.code))) this.lost$.next();
        throw error;
      });
      const { length, head } = loaded.battle.log;
      try {
        const result = await work(loaded);
        await fromStore(this.store, save());
        this.settled$.next(loaded);
        return result;
      } catch (error) {
        if (loaded.battle.log.length > length) this.#loaded = undefined;
        if (!(error instanceof Refusal && isStale(error.cause))) throw error;
        // The log was read again and is still stale, so no other process is the cause.
        if (staleAt === head) {
          throw new LogError('The end of its log is missing. Restore it from a copy.');
        }
        staleAt = head;
      }
    }
    throw new Refusal(503, 'The server is too busy for this now. Try again, with the same key.');
  }

  async #catchUp(seat: Seat | undefined): Promise<LoadedBattle & Cached> {
    const record = await fromStore(this.store, this.store.record(this.id));
    // The old record stays, so that its seats are told of the deletion, and strangers are not.
    if (!record) throw deleted();
    this.#record = record;
    if (seat && !this.holds(seat)) throw badToken();
    if (this.#loaded?.battle.log.head !== record.head) this.#loaded = undefined;
    return { ...(this.#loaded ??= await this.#load()), closed: record.closed };
  }

  async #load(): Promise<Cached> {
    const store = this.store.log(this.id);
    const log = storedLog(await fromStore(this.store, store.read()));
    const battle = loadBattle(log, { rules: this.rules });
    return { battle, keys: new RequestKeys(battle.log), save: keep(battle.log, store, log) };
  }
}
