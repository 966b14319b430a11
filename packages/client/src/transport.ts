import { messageOf } from 'enfilade/event-log';

/** A seat's link, or the battle's address and the seat's token. */
export type SeatAddress = string | { readonly api: string; readonly token: string };

/** The host turned a request down, or could not be reached. */
export class HostError extends Error {
  override readonly name = 'HostError';

  /** `code` is the HTTP status, or one that fits. It is absent if no reply came. */
  constructor(
    message: string,
    readonly code?: number,
  ) {
    super(message);
  }
}

/** Whether an error is a `HostError`, from any copy of this package. */
export function isHostError(error: unknown): error is HostError {
  return (error as Partial<Error> | undefined)?.name === 'HostError';
}

/** Whether asking again may go better. A proxy gives 502 or 504 while the host is down. */
export const isPassing = ({ code }: HostError): boolean =>
  code === undefined || [408, 429, 502, 503, 504].includes(code);

/** Milliseconds. A host sends something at least every 15 seconds. */
const [SILENCE, FIRST_PAUSE, LONGEST_PAUSE] = [40_000, 100, 3000];

/** The host's limit. It hangs up on a far larger body, which the client would then retry for ever. */
const BODY_BYTES = 256 * 1024;

function jsonOf(body: object): string {
  const json = JSON.stringify(body);
  if (new Blob([json]).size <= BODY_BYTES) return json;
  throw new HostError(`A body may have ${BODY_BYTES / 1024} KiB. Send a smaller order.`, 413);
}

function seatAt(address: SeatAddress): Exclude<SeatAddress, string> {
  if (typeof address !== 'string') return address;
  const [, base, id, token] = /^(https?:.*)\/play\/([\w-]+)[^#]*#(\w+)$/.exec(address.trim()) ?? [];
  if (token) return { api: `${base}/battles/${id}`, token };
  throw new HostError(
    'This is not a whole link to a seat. Copy all of it, with the part after #.',
    400,
  );
}

interface RequestOptions {
  readonly body?: object;
  readonly headers?: Record<string, string>;
  /** Hears the reply's headers. */
  readonly opened?: (headers: Headers) => void;
  /** Takes the reply's text as it comes. Without it, the text is gathered. */
  readonly take?: (text: string) => void;
}

/** Carries one seat's requests to its host. */
export class Transport {
  readonly #seat: Exclude<SeatAddress, string>;
  readonly #fetch: (request: Request) => Promise<Response>;
  /** What to call on hanging up. */
  readonly #underWay = new Set<() => void>();
  #hungUp = false;

  constructor(address: SeatAddress, send = (request: Request) => fetch(request)) {
    this.#seat = seatAt(address);
    this.#fetch = send;
  }

  /** Makes one request, and gives the reply's text. */
  async ask(path: string, { body, headers, opened, take }: RequestOptions = {}): Promise<string> {
    if (this.#hungUp) throw new HostError('This seat is disconnected. Connect again.', 499);
    const stop = new AbortController();
    let reader: ReadableStreamDefaultReader<string> | undefined;
    const abort = (): void => {
      stop.abort();
      reader?.cancel().catch(() => undefined);
    };
    // A connection that died in a laptop's sleep never says so.
    let silence = setTimeout(abort, SILENCE);
    this.#underWay.add(abort);
    try {
      const request = new Request(`${this.#seat.api}/${path}`, {
        ...(body && { method: 'POST', body: jsonOf(body) }),
        headers: {
          Authorization: `Bearer ${this.#seat.token}`,
          ...(body && { 'Content-Type': 'application/json' }),
          ...headers,
        },
        signal: stop.signal,
      });
      const response = await this.#fetch(request).catch(cutOff);
      if (!response.ok) throw await refusalIn(response);
      opened?.(response.headers);
      reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
      for (let text = ''; ;) {
        const piece = stop.signal.aborted ? undefined : await reader?.read().catch(cutOff);
        if (stop.signal.aborted) cutOff('it has gone silent');
        if (!piece || piece.done) return text;
        clearTimeout(silence);
        silence = setTimeout(abort, SILENCE);
        if (take) take(piece.value);
        else text += piece.value;
      }
    } catch (error) {
      abort();
      throw error;
    } finally {
      clearTimeout(silence);
      this.#underWay.delete(abort);
    }
  }

  /** `ask`, again and again until the host answers or `hangUp` is called. */
  async askUntilAnswered(path: string, options?: RequestOptions): Promise<string> {
    for (let failures = 0; ; failures++) {
      try {
        return await this.ask(path, options);
      } catch (error) {
        if (!isHostError(error) || !isPassing(error)) throw error;
        await this.pause(failures);
      }
    }
  }

  /** Waits longer after each failure. */
  pause(failures: number): Promise<void> {
    return new Promise((resolve) => {
      const done = (): void => {
        clearTimeout(timer);
        this.#underWay.delete(done);
        resolve();
      };
      const wait = Math.min(LONGEST_PAUSE, FIRST_PAUSE * 2 ** failures);
      const timer = setTimeout(done, this.#hungUp ? 0 : wait);
      this.#underWay.add(done);
    });
  }

  hangUp(): void {
    this.#hungUp = true;
    for (const stop of this.#underWay) stop();
  }
}

function cutOff(cause: unknown): never {
  throw new HostError(`The server cannot be reached: ${messageOf(cause)}.`);
}

/** Replaces the host's message for a 401, which names a header that a player never sees. */
const ENDED =
  'This link has been ended, or was miscopied, or its battle is deleted. Ask the referee for a new link.';

async function refusalIn(response: Response): Promise<HostError> {
  const body = (await response.json().catch(() => undefined)) as { message?: string } | undefined;
  const message = response.status === 401 ? ENDED : body?.message;
  return new HostError(message ?? `The server replied ${response.status}.`, response.status);
}
