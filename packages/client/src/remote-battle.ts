import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { newQueue } from '#internal/event-log';
import { Follower, SPECTATOR } from 'enfilade/engine';
import type { AnswerOptions, AnyRule, NeedsChoice, NeedsRoll, Option } from 'enfilade/engine';
import type { OrderArguments, OrderInput, OrderName, Outcome, SendOptions } from 'enfilade/engine';
import { messageOf } from 'enfilade/event-log';
import { createParser } from 'eventsource-parser';
import { BehaviorSubject, map, type Observable } from 'rxjs';
import { countingDown, type TimeLeft } from './time-left.ts';
import { isHostError, isPassing, type Transport } from './transport.ts';

/** How a seat stands with its host. */
export interface Connection {
  /**
   * `cut-off` mends itself. The last two are for good: `closed` by the referee, with every line in
   * hand, or `ended` by `disconnect`, a link that is no longer good or a fault at the host.
   */
  readonly status: 'connecting' | 'live' | 'cut-off' | 'closed' | 'ended';
  /** Why it is cut off or ended. */
  readonly message?: string;
}

/** An `Outcome`, as it comes from a host. Answer a question with the battle's own `answer`. */
export type RemoteOutcome =
  | Exclude<Outcome, NeedsRoll | NeedsChoice>
  | Omit<NeedsRoll, 'answer'>
  | Omit<NeedsChoice, 'answer'>;

/** What may go with an answer to a host. */
export interface RemoteAnswerOptions extends Omit<AnswerOptions, 'player'> {
  /** How many lines the seat's log had when this was decided. By default, as many as it has now. */
  readonly after?: number | undefined;
}

/** What may go with an order to a host. `rolls` and `table` are the referee's. */
export type RemoteOptions = Omit<SendOptions, 'side' | 'player' | 'trace'> & RemoteAnswerOptions;

const linesIn = (headers: Headers): number => Number(headers.get('Enfilade-Lines'));

/** A hosted battle, as one seat may see it and play it. It keeps up with the host by itself. */
export class RemoteBattle<Rules = AnyRule> extends Follower<Rules> {
  /** Whether this seat only watches what is public to every side. */
  readonly isSpectator: boolean = this.sender === SPECTATOR;
  /** Absent for the referee and for a spectator. */
  readonly side: string | undefined = this.isSpectator ? undefined : this.sender;
  /** The id of the captain that plays this seat, which can then only watch. */
  readonly captain: string | undefined;
  readonly #transport: Transport;
  readonly #inTurn = newQueue();
  readonly #connection = new BehaviorSubject<Connection>({ status: 'connecting' });
  /** The connection now, and at each change. */
  readonly connection$: Observable<Connection> = this.#connection.asObservable();
  readonly #time = new BehaviorSubject<(() => TimeLeft) | undefined>(undefined);
  /** `timeLeft` now, and whenever the host tells it anew. It does not tick. */
  readonly timeLeft$: Observable<TimeLeft | undefined> = this.#time.pipe(map((now) => now?.()));

  /** Use `connect`. */
  constructor(
    transport: Transport,
    log: string,
    rules: readonly AnyRule[],
    { captain, player }: Record<'captain' | 'player', string | undefined>,
  ) {
    super(log, rules, player);
    this.captain = captain;
    this.#transport = transport;
    void this.#stayConnected();
  }

  /** This seat's time at this moment, while it is connected to a battle that has a deadline. */
  get timeLeft(): TimeLeft | undefined {
    return this.#time.value?.();
  }

  get connection(): Connection {
    return this.#connection.value;
  }

  /**
   * Sends an order, and tries again with the same key until the host replies, so that it is carried
   * out once. The state then includes it. Rejects with a `HostError` if the host turns the request down.
   * Its `code` is 409 if the clock has moved, or a command was undone, since the order was decided.
   */
  send<Name extends OrderName<Rules>>(
    order: Name,
    ...[data, options]: OrderArguments<OrderInput<Rules, Name>, [options?: RemoteOptions]>
  ): Promise<RemoteOutcome> {
    return this.sendRaw(order, data, options);
  }

  /** `send`, for an order that the compiler has not seen. */
  sendRaw(order: string, data?: unknown, options: RemoteOptions = {}): Promise<RemoteOutcome> {
    const { key = freshKey(), after = this.#lines, note, choices, ask, rolls, table } = options;
    return this.#post('orders', { order, data, key, after, note, choices, ask, rolls, table });
  }

  /** Answers the question that waits, with a total or an option. It too is carried out once. */
  answer(value: Option, options: RemoteAnswerOptions = {}): Promise<RemoteOutcome> {
    const { key = freshKey(), after = this.#lines } = options;
    return this.#post('answers', { value, key, after });
  }

  /** The referee takes back the latest command, unless the battle has moved on meanwhile. */
  async undo(): Promise<void> {
    await this.#post('undo', { after: this.#lines });
  }

  /** The referee cancels the command that waits, unless the battle has moved on meanwhile. */
  async cancel(): Promise<void> {
    await this.#post('cancel', { after: this.#lines });
  }

  /** The referee closes the battle, and so shows every seat the whole log. With no outcome, it is abandoned. */
  async close(): Promise<void> {
    await this.#post('close', { after: this.#lines });
  }

  /** The whole log of a closed battle, with its seed and its secrets, for `verify`. */
  wholeLog(): Promise<string> {
    return this.#transport.ask('log?whole');
  }

  /** Stops following. What is still being sent rejects, and may or may not have been carried out. */
  disconnect(): void {
    this.#report({ status: 'ended', message: 'This seat is disconnected.' });
    this.#transport.hangUp();
  }

  get #isOver(): boolean {
    return ['closed', 'ended'].includes(this.connection.status);
  }

  get #lines(): number {
    return this.log.length + 1;
  }

  /** Requests go in the order given, so that a `ready` never overtakes the shot before it. */
  async #post(path: string, given: object): Promise<RemoteOutcome> {
    // The caller may change its data while this waits.
    const body = JSON.parse(JSON.stringify(given));
    return this.#inTurn(() => this.#request(path, body));
  }

  async #request(path: string, body: object): Promise<RemoteOutcome> {
    let lines = 0;
    const opened = (headers: Headers): void => void (lines = linesIn(headers));
    const reply = await this.#transport
      .askUntilAnswered(path, { body, opened })
      .catch(async (error) => {
        // The order was stale. Fetch the missed lines, so that the caller decides again on them.
        if (isHostError(error) && error.code === 409)
          await this.#fetchLines().catch(() => undefined);
        throw error;
      });
    if (this.#lines < lines) await this.#fetchLines();
    return JSON.parse(reply);
  }

  async #fetchLines(): Promise<void> {
    const after = this.#lines;
    const text = await this.#transport.askUntilAnswered(`log?after=${after}`);
    // The stream may bring some of them first.
    const missing = text.split('\n').slice(this.#lines - after);
    this.follow(missing.join('\n'));
  }

  async #stayConnected(): Promise<void> {
    for (let failures = 0; !this.#isOver; failures++) {
      let message = 'The server has stopped.';
      try {
        await this.#listen();
      } catch (error) {
        message = messageOf(error);
        if (!isHostError(error) || !isPassing(error)) this.#report({ status: 'ended', message });
      }
      if (this.#isOver) return;
      if (this.connection.status === 'live') failures = 0;
      this.#report({ status: 'cut-off', message });
      await this.#transport.pause(failures);
    }
  }

  #listen(): Promise<string> {
    let lines = 0;
    const reportIfLive = (): void => {
      if (this.#lines >= lines) this.#report({ status: 'live' });
    };
    const parser = createParser({
      onEvent: ({ id, data }) => {
        if (Number(id) > this.#lines) this.follow(`${data}\n`);
        reportIfLive();
      },
      onComment: (comment) => {
        if (comment === 'closed') this.#report({ status: 'closed' });
        const [, time] = /^time (.+)/.exec(comment) ?? [];
        if (time) this.#time.next(countingDown(JSON.parse(time)));
      },
    });
    return this.#transport.ask('events', {
      headers: { 'Last-Event-ID': `${this.#lines}` },
      opened(headers) {
        lines = linesIn(headers);
        reportIfLive();
      },
      take: (text) => parser.feed(text),
    });
  }

  #report(now: Connection): void {
    const { status, message } = this.connection;
    if (this.#isOver || (status === now.status && message === now.message)) return;
    // Time may not be running at a host that cannot be reached.
    if (now.status !== 'live' && this.#time.value) this.#time.next(undefined);
    this.#connection.next(now);
    if (!this.#isOver) return;
    this.#connection.complete();
    this.#time.complete();
  }
}

const freshKey = (): string => bytesToHex(randomBytes(12));
