import type { Connection, RemoteBattle, RemoteOutcome } from 'enfilade/client';
import type { Failure } from 'enfilade/engine';
import { messageOf } from 'enfilade/event-log';
import { tellMissing } from 'enfilade/scenario';
import { asapScheduler, auditTime, BehaviorSubject, merge } from 'rxjs';
import { BranchStore } from '../command/branch-store.ts';
import { Drafts } from '../command/drafts.ts';
import type { Seat } from '../command/seat.ts';
import type { Opened } from '../opening/opened.ts';
import { Session } from '../shell/session.ts';
import { storyOf } from '../story/chronicle.ts';
import { wholeBattle } from './whole-log.ts';

/** How a seat at a served battle stands. */
export interface Standing {
  readonly session: Session;
  readonly connection: Connection;
  /** Whether something has been sent, and has had no reply yet. */
  readonly sending: boolean;
  /** Whether `session` is of the whole log of a closed battle. */
  readonly revealed: boolean;
  /** Why something other than an order has failed. */
  readonly trouble?: string | undefined;
}

const refusal = (message: string): Failure => ({ status: 'refused', rule: 'host', message });

const sessionOf = (opened: Opened): Session =>
  new Session(opened, new BranchStore(() => localStorage, opened.story.replay.log.head));

/** A seat at a served battle, which keeps a session up with the host. It draws nothing. */
export class Sitting {
  readonly standing$: BehaviorSubject<Standing>;
  readonly #drafts: Drafts;

  constructor(
    readonly remote: RemoteBattle,
    readonly id: string,
  ) {
    const { side, log, missing, connection } = remote;
    // They stay with the tab, as the link to the seat does.
    this.#drafts = new Drafts(() => sessionStorage, `enfilade drafts ${id} ${side ?? ''}`);
    const session = sessionOf({
      file: `battle-${id}${side === undefined ? '' : `-${side}`}.jsonl`,
      title: log.header.title || 'A served battle',
      story: storyOf(remote),
      warnings: missing.map(tellMissing),
      notes: [],
      flawed: false,
      unplayable: undefined,
    });
    this.standing$ = new BehaviorSubject<Standing>({
      session,
      connection,
      sending: false,
      revealed: false,
    });
    session.sit(this.#seat());
    // Lines that come together are drawn once.
    merge(remote.entries$, remote.connection$)
      .pipe(auditTime(0, asapScheduler))
      .subscribe(() => session.sit(this.#seat()));
    remote.connection$.subscribe((now) => {
      this.#set({ connection: now });
      if (now.status === 'closed') void this.reveal();
    });
  }

  /** The referee closes the battle. */
  close(): Promise<void> {
    return this.#attempt(() => this.remote.close());
  }

  /** Fetches a closed battle's whole log, and shows that in place of the seat's view. */
  reveal(): Promise<void> {
    const { title } = this.standing$.value.session.opened;
    this.#set({ trouble: undefined });
    return this.remote
      .wholeLog()
      .then((text) => {
        const { battle, warnings } = wholeBattle(text, this.remote);
        const file = `battle-${this.id}.jsonl`;
        const about = { notes: [], flawed: false, unplayable: undefined };
        const session = sessionOf({ ...about, file, title, story: storyOf(battle), warnings });
        const watches = 'The battle is closed. This is its whole log, sealed orders included.';
        session.sit({ ...this.#seat(), view: battle, watches, powers: {} });
        this.#set({ session, revealed: true });
      })
      .catch((error: unknown) => this.#set({ trouble: messageOf(error) }));
  }

  dismiss(): void {
    this.#set({ trouble: undefined });
  }

  get #waits(): boolean {
    return this.remote.waiting() !== undefined;
  }

  #whyItWatches(): string | undefined {
    const { connection, captain, side, missing } = this.remote;
    if (connection.status === 'closed') return 'The battle is closed.';
    if (connection.status === 'ended') return 'This is the battle as it last stood.';
    if (missing.length) return 'This page lacks some of the rules, so it can only watch.';
    return captain && `The captain "${captain}" plays ${side}. This link can only watch.`;
  }

  #seat(): Seat {
    const { remote } = this;
    const referees = remote.side === undefined;
    return {
      view: remote,
      drafts: this.#drafts,
      watches: this.#whyItWatches(),
      send: ({ order, data }) => this.#send(() => remote.sendRaw(order, data)),
      answer: (value) => this.#send(() => remote.answer(value)),
      powers: {
        ...(referees &&
          remote.inForce().length > 0 && { undo: () => this.#attempt(() => remote.undo()) }),
        ...(referees && remote.waiting() && { cancel: () => this.#attempt(() => remote.cancel()) }),
      },
    };
  }

  /** One at a time, since a player who sees no reply presses again. The client retries by itself. */
  async #send(request: () => Promise<RemoteOutcome | void>): Promise<Failure | undefined> {
    if (this.standing$.value.sending) return refusal('What you last sent is still on its way.');
    this.#set({ sending: true, trouble: undefined });
    const waited = this.#waits;
    try {
      const outcome = await request();
      return outcome && !('events' in outcome) ? outcome : undefined;
    } catch (error) {
      // The form or the prompt that would say so is no longer shown.
      if (this.#waits !== waited) this.#set({ trouble: messageOf(error) });
      return refusal(messageOf(error));
    } finally {
      this.#set({ sending: false });
    }
  }

  async #attempt(request: () => Promise<void>): Promise<void> {
    const failure = await this.#send(request);
    this.#set({ trouble: failure?.message });
  }

  #set(changes: Partial<Standing>): void {
    this.standing$.next({ ...this.standing$.value, ...changes });
  }
}
