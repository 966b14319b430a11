import { nameOfSeat, Ready, whoseMove, type SideSeat } from 'enfilade/combat';
import { reseed, type Battle, type Outcome } from 'enfilade/engine';
import type { HostedBattle, HostServices, LoadedBattle } from './hosted-battle.ts';
import { randomHex } from './seats.ts';
import { caughtUp, dueIn, later, runningIn, type Times } from './times.ts';

/** Milliseconds between writings of a time that runs. A killed server gives back at most this much. */
const beatOf = ({ deadline }: Times): number => Math.min(60_000, Math.max(1000, deadline / 20));

/** Whole milliseconds, on a clock that nobody can set. */
const now = (): number => Math.floor(performance.now());

/** The referee makes a seat ready, or gives the default to each choice that this command asks of it. */
function actFor(battle: Battle, seat: SideSeat): Outcome {
  // A crash may have come between the last undo and its fresh seed.
  reseed(battle);
  const isAsked = (): boolean =>
    whoseMove(battle).some((each) => nameOfSeat(each) === nameOfSeat(seat));
  let outcome: Outcome | undefined;
  let choice = battle.waiting()?.asks.choice;
  while (choice && isAsked()) {
    outcome = battle.answer(choice.default, { late: true });
    choice = outcome.status === 'needs-choice' ? outcome.choice : undefined;
  }
  const { side, player } = seat;
  return outcome ?? battle.sendRaw(Ready.id, { side, ...(player && { player }), late: true });
}

/**
 * Runs a battle's deadline at one host. Hosts share no clock: each adds to the stored times only
 * what has passed since it last wrote them, or first read them. So no time counts twice, and none
 * counts while no host runs. The log's compare-and-append lets only one of them act.
 */
export class Timekeeper {
  readonly #name = randomHex(8);
  #writings = 0;
  /** The stamp of the stored times, as last read. */
  #stamp: string | undefined;
  /** When time was last added, and when the store last had it. */
  #countedAt = 0;
  #storedAt = 0;
  #writing = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #leave: (() => void) | undefined;

  constructor(
    private readonly hosted: HostedBattle,
    private readonly host: HostServices,
  ) {
    hosted.settled$.subscribe((loaded) => {
      try {
        this.#follow(loaded);
      } catch (error) {
        host.onError(error);
      }
    });
    hosted.lost$.subscribe(() => this.#rest());
  }

  /** Stores the times as they stand, for a host that has stopped. */
  stop(): Promise<void> {
    const { times } = this.hosted;
    if (times && this.#leave) this.#write(this.#counted(times));
    this.#rest();
    return this.#writing;
  }

  /** A long gap is time in which this host was asleep or had no store, and nobody could play. */
  #counted(times: Times): Times {
    return later(times, Math.min(now() - this.#countedAt, 2 * beatOf(times)));
  }

  /** Brings the times up to now, from the store's if another host has written them. */
  #update({ battle, closed }: LoadedBattle): Times | undefined {
    const { hosted } = this;
    const { storedTimes: stored, times: own } = hosted;
    if (!stored || closed || this.host.isStopped()) return (hosted.times = undefined);
    const isNews = stored.stamp !== this.#stamp && !stored.stamp?.startsWith(this.#name);
    const before = own && !isNews ? this.#counted(own) : stored;
    this.#stamp = stored.stamp;
    this.#countedAt = now();
    if (before === stored) this.#storedAt = now();
    hosted.times = caughtUp(before, battle, hosted.seats);
    return hosted.times;
  }

  #follow(loaded: LoadedBattle): void {
    const times = this.#update(loaded);
    if (!times) return this.#rest();
    const [longest] = runningIn(times);
    const untilBeat = (): number => this.#storedAt + beatOf(times) - now();
    const isBehind = times.head !== this.hosted.storedTimes?.head;
    if (isBehind || (longest && untilBeat() <= 0)) this.#write(times);
    if (!longest) return this.#rest();
    this.#leave ??= this.host.hold();
    this.#wakeIn(Math.min(untilBeat(), times.deadline - longest.used));
  }

  #write(times: Times): void {
    const { store, onError } = this.host;
    const stamp = `${this.#name}-${++this.#writings}`;
    this.#storedAt = now();
    this.#writing = this.#writing
      .then(async () => {
        // A slow store gets only the latest.
        if (stamp !== `${this.#name}-${this.#writings}`) return;
        await store.keepTimes?.(this.hosted.id, { ...times, stamp });
      })
      .catch(onError);
  }

  #wakeIn(time: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#wake(), Math.max(0, time));
  }

  async #wake(): Promise<void> {
    try {
      await this.hosted.run((loaded) => this.#enforce(loaded));
    } catch (error) {
      const { times } = this.hosted;
      if (this.host.isStopped()) return;
      this.host.onError(error);
      if (times && this.#leave) this.#wakeIn(beatOf(times));
    }
  }

  #enforce(loaded: LoadedBattle): void {
    const times = this.#update(loaded);
    const seat = times && dueIn(times);
    if (!seat) return;
    const outcome = actFor(loaded.battle, seat);
    if ('events' in outcome) return;
    // The rules would only say the same again, so it is tried once in each deadline.
    this.hosted.times = later(times, -times.deadline);
    this.host.onError(
      new Error(`${nameOfSeat(seat)} is out of time, but play cannot go on: ${outcome.message}`),
    );
  }

  #rest(): void {
    clearTimeout(this.#timer);
    this.#leave?.();
    this.#leave = undefined;
  }
}
