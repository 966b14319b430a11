import { newQueue } from '#internal/event-log';
import { HOST_LIMITS } from './limits.ts';
import { Refusal } from './refusal.ts';

const { burst, requestsPerSecond } = HOST_LIMITS;

/** What one seat may still ask of the host. */
export class RateLimiter {
  #requests: number = burst;
  #counted = performance.now();
  #streams = 0;
  /** Starts a seat's work once its last is done, so that another seat waits behind one piece at most. */
  readonly inTurn = newQueue();

  constructor(private readonly mostStreams: number) {}

  get streams(): number {
    return this.#streams;
  }

  takeRequest(): void {
    const now = performance.now();
    const earned = ((now - this.#counted) / 1000) * requestsPerSecond;
    this.#requests = Math.min(burst, this.#requests + earned);
    this.#counted = now;
    if (this.#requests < 1) {
      const limit = `${requestsPerSecond} requests a second, or ${burst} at once`;
      throw new Refusal(429, `A seat may make ${limit}. Wait a second, and try again.`);
    }
    this.#requests--;
  }

  /** Counts an open stream, and gives the function to call when it ends. */
  takeStream(): () => void {
    if (this.#streams >= this.mostStreams) {
      throw new Refusal(429, `A seat may have ${this.mostStreams} event streams open. Close one.`);
    }
    this.#streams++;
    return () => void this.#streams--;
  }
}
