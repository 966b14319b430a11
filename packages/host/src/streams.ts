import { fromEvent, merge, type Observable } from 'rxjs';
import { storedFor, type HostedBattle, type Stored, type LoadedBattle } from './hosted-battle.ts';
import { HOST_LIMITS } from './limits.ts';
import type { Seat } from './seats.ts';
import { timeLeftFor } from './times.ts';

/** Milliseconds between the comments that keep a stream alive. Their timing tells nothing of play. */
const HEARTBEAT = 15_000;
/** Characters that are made ready for a reader at a time. */
const CHUNK = 32 * 1024;

const encoder = new TextEncoder();

/** A reader's place in a log. A slow reader costs only this, and no queue of lines. */
class LogCursor {
  constructor(
    public stored: Stored,
    /** How many lines have been read, the header among them. */
    private read: number,
  ) {}

  get isBehind(): boolean {
    return this.read <= this.stored.length;
  }

  next(show: (line: string, number: number) => string): string {
    let text = '';
    while (this.isBehind && text.length < CHUNK) {
      text += show(this.stored.log.line(this.read), ++this.read);
    }
    return text;
  }
}

/** A log's lines after the first `after`, as JSON Lines. */
export function logStream(stored: Stored, after: number): ReadableStream<Uint8Array> {
  const cursor = new LogCursor(stored, after);
  return new ReadableStream({
    pull(controller) {
      const text = cursor.next((line) => `${line}\n`);
      if (text) controller.enqueue(encoder.encode(text));
      else controller.close();
    },
  });
}

interface Listener {
  readonly hosted: HostedBattle;
  readonly seat: Seat;
  readonly after: number;
  /** Tells that the client has gone. */
  readonly signal: AbortSignal;
  readonly stopped$: Observable<void>;
  readonly ended: () => void;
}

/** A seat's lines as server-sent events, until the battle, the token or the reading ends. */
export function eventStream(loaded: LoadedBattle, listener: Listener): ReadableStream<Uint8Array> {
  const { hosted, seat, after, signal, stopped$, ended } = listener;
  const cursor = new LogCursor(storedFor(loaded.battle, seat), after);
  let { closed } = loaded;
  let [heartbeatDue, over, cancelled] = [true, false, false];
  /** A seat's time changes only with its own log, so it is told again only with new lines. */
  let timeToldAt: number | undefined;
  let time = '';
  let wake = (): void => undefined;
  let unread: ReturnType<typeof setTimeout> | undefined;

  const following = hosted.settled$.subscribe((now) => {
    if (!hosted.holds(seat)) return end();
    cursor.stored = storedFor(now.battle, seat);
    closed = now.closed;
    const left = timeToldAt !== cursor.stored.length && timeLeftFor(hosted.times, seat);
    if (left) [time, timeToldAt] = [`: time ${JSON.stringify(left)}\n\n`, cursor.stored.length];
    if (closed || cursor.isBehind || left) wake();
  });
  const heartbeat = setInterval(() => {
    heartbeatDue = true;
    wake();
  }, HEARTBEAT);
  function end(): void {
    if (over) return;
    over = true;
    following.unsubscribe();
    clearInterval(heartbeat);
    clearTimeout(unread);
    ended();
    wake();
  }
  following.add(merge(fromEvent(signal, 'abort'), stopped$, hosted.lost$).subscribe(end));
  following.add(hosted.rechecks$.subscribe());
  if (signal.aborted) end();

  function nextText(): string {
    const events = cursor.next((line, id) => `id: ${id}\ndata: ${line}\n\n`);
    if (events) return events;
    if (closed) {
      end();
      return ': closed\n\n';
    }
    const comment = time || (heartbeatDue ? ':\n\n' : '');
    [time, heartbeatDue] = ['', false];
    return comment;
  }

  return new ReadableStream({
    async pull(controller) {
      clearTimeout(unread);
      while (!over) {
        const text = nextText();
        // Not every server tells of a client that has gone, and none tells of one that has paused.
        if (text && !over) unread = setTimeout(end, HOST_LIMITS.pauseSeconds * 1000);
        if (text) return controller.enqueue(encoder.encode(text));
        await new Promise<void>((resolve) => (wake = resolve));
      }
      if (!cancelled) controller.close();
    },
    cancel() {
      cancelled = true;
      end();
    },
  });
}
