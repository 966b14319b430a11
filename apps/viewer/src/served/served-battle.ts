import type { Connection, RemoteBattle } from 'enfilade/client';
import type { Failure, Replay } from 'enfilade/engine';
import { messageOf } from 'enfilade/event-log';
import { tellMissing } from 'enfilade/scenario';
import { asapScheduler, auditTime, merge } from 'rxjs';
import { SafeStorage } from '../browser/storage.ts';
import { Store } from '../browser/store.ts';
import { BranchStore } from '../command/branch-store.ts';
import { Drafts } from '../command/drafts.ts';
import { seatName } from '../command/own-seat.ts';
import { failureIn, seatAt, type SeatRequest, type PageSeat } from '../command/seat.ts';
import { Session } from '../shell/session.ts';
import { storyOf } from '../story/story.ts';
import { wholeBattle } from './whole-log.ts';

/** What the page shows of a served battle. */
export interface ServedStatus {
  readonly session: Session;
  readonly connection: Connection;
  /** Whether something has been sent, and has had no reply yet. */
  readonly sending: boolean;
  /** Whether `session` is of the whole log of a closed battle. */
  readonly revealed: boolean;
  /** Why something other than an order has failed. */
  readonly failure?: string | undefined;
}

const refusal = (message: string): Failure => ({ status: 'refused', rule: 'host', message });

function sessionOf(replay: Replay, file: string, warnings: string[]): Session {
  const title = replay.log.header.title || 'A served battle';
  const story = storyOf(replay);
  const opened = { file, title, story, warnings, notes: [], flawed: false, unplayable: undefined };
  return new Session(opened, new BranchStore(replay.log.head));
}

/** Keeps a session up to date with a battle on a server. It draws nothing. */
export class ServedBattle extends Store<ServedStatus> {
  readonly #drafts: Drafts;

  constructor(
    readonly remote: RemoteBattle,
    readonly id: string,
  ) {
    const { missing, connection, isSpectator } = remote;
    const name = isSpectator ? 'spectator' : seatName(remote);
    const file = `battle-${id}${name === undefined ? '' : `-${name}`}.jsonl`;
    const session = sessionOf(remote, file, missing.map(tellMissing));
    super({ session, connection, sending: false, revealed: false });
    // Drafts are kept for this tab alone, since another tab may hold another seat's link.
    const storage = new SafeStorage(() => sessionStorage);
    this.#drafts = new Drafts(storage, `enfilade drafts ${id} ${name ?? ''}`);
    session.showSeat(this.#seat());
    // Lines that come together are drawn once.
    merge(remote.entries$, remote.connection$)
      .pipe(auditTime(0, asapScheduler))
      .subscribe(() => session.showSeat(this.#seat()));
    remote.connection$.subscribe((now) => {
      this.set({ connection: now });
      if (now.status === 'closed') void this.reveal();
    });
  }

  /** The referee closes the battle. */
  async close(): Promise<void> {
    this.#report(await this.#send(() => this.remote.close()));
  }

  /** Fetches a closed battle's whole log, and shows that in place of the seat's view. */
  async reveal(): Promise<void> {
    this.dismiss();
    try {
      const { battle, warnings } = wholeBattle(await this.remote.wholeLog(), this.remote);
      const session = sessionOf(battle, `battle-${this.id}.jsonl`, warnings);
      const watches = 'The battle is closed. This is its whole log, sealed orders included.';
      session.showSeat({ ...this.#seat(), view: battle, watches, powers: {} });
      this.set({ session, revealed: true });
    } catch (error) {
      this.set({ failure: messageOf(error) });
    }
  }

  dismiss(): void {
    this.set({ failure: undefined });
  }

  #whyItWatches(): string | undefined {
    const { connection, captain, isSpectator, missing } = this.remote;
    if (connection.status === 'closed') return 'The battle is closed.';
    if (connection.status === 'ended') return 'This is the battle as it last stood.';
    if (isSpectator)
      return 'You see what every side sees. The whole log comes once the battle is closed.';
    if (missing.length) return 'This page lacks some of the rules, so it can only watch.';
    return (
      captain &&
      `The captain "${captain}" plays ${seatName(this.remote)}. This link can only watch.`
    );
  }

  #seat(): PageSeat {
    return seatAt(this.remote, {
      drafts: this.#drafts,
      watches: this.#whyItWatches(),
      run: (request) => this.#send(request),
      onFailure: (failure) => this.#report(failure),
    });
  }

  /** One at a time, since a player who sees no reply presses again. The client retries by itself. */
  async #send(request: SeatRequest): Promise<Failure | undefined> {
    if (this.view.sending) return refusal('What you last sent is still on its way.');
    this.set({ sending: true, failure: undefined });
    const waited = !!this.remote.waiting();
    try {
      return failureIn(await request());
    } catch (error) {
      // The form or the prompt that would show the error has gone, so the page shows it.
      if (!!this.remote.waiting() !== waited) this.set({ failure: messageOf(error) });
      return refusal(messageOf(error));
    } finally {
      this.set({ sending: false });
    }
  }

  #report(failure: Failure | undefined): void {
    this.set({ failure: failure?.message });
  }
}
