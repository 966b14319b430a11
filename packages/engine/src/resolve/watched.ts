import type { View } from '../plugin/context.ts';
import type { Speaker } from './derived.ts';

/** The view that derived work is given. It tells when it is asked whose order is being judged. */
export class Watched {
  readonly #speaker: () => Speaker;

  constructor({ sender, player, ordered, ...rest }: View, speaker: () => Speaker) {
    this.#speaker = speaker;
    Object.assign(this, rest);
  }

  get sender(): View['sender'] {
    return this.#speaker().sender;
  }

  get player(): View['player'] {
    return this.#speaker().player;
  }

  get ordered(): View['ordered'] {
    return this.#speaker().ordered;
  }
}
