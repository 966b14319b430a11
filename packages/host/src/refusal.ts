import type { BattleStore } from './battle-store.ts';

type Code = 400 | 401 | 403 | 404 | 409 | 410 | 413 | 429 | 500 | 503;

/** Why a request gets no further. Its message is for the seat, and its cause for the operator. */
export class Refusal extends Error {
  constructor(
    readonly code: Code,
    message: string,
    cause?: unknown,
  ) {
    super(message, { cause });
  }
}

export const badToken = (): Refusal =>
  new Refusal(
    401,
    'This needs "Authorization: Bearer TOKEN", with the token of a seat in this battle. Ask the referee for a new link.',
  );

export const deleted = (): Refusal =>
  new Refusal(410, 'This battle has been deleted from the server. Ask whoever runs it.');

/** Waits for the store. What it says of a failure may name paths or count lines, so no seat hears it. */
export function fromStore<Result>(store: BattleStore, work: Promise<Result>): Promise<Result> {
  return work.catch((cause: unknown) => {
    if (store.isLasting?.(cause)) {
      const message = "The server's store of battles needs mending. Tell whoever runs it.";
      throw new Refusal(500, message, cause);
    }
    const message = 'The server cannot reach its store of battles. Try again, with the same key.';
    throw new Refusal(503, message, cause);
  });
}
