import { LOG_TOO_LARGE, READING_LIMITS } from './limits.ts';
import { ScenarioError } from './mistakes.ts';
import type { Mistake } from './scenario.ts';
import type { Spot } from './text/source.ts';

const EXCESS = {
  bytes: (most: number) =>
    `This is more than ${most / 1e6} MB of text, the most that is read at once. Put later orders in files of their own.`,
  logBytes: () => LOG_TOO_LARGE,
  marks: (most: number) =>
    `This has more than ${most} commas, colons, dashes and brackets, the most that are read at once. Put later orders in files of their own.`,
  aliases: (most: number) => `This has more than ${most} aliases, which is the limit. Use fewer.`,
  values: (most: number) =>
    `With its aliases, ship files and counts spelt out, this comes to more than ${most} values, which is the limit. Use fewer.`,
  shipFiles: (most: number) =>
    `This names more than ${most} ship files, which is the limit. Put several ships in one.`,
};

/** A function puts off the work of wording it, such as a search for a typo, until it is needed. */
export type Message = string | (() => string);

export const textOf = (message: Message): string =>
  typeof message === 'string' ? message : message();

/** Through aliases, one mistake can be met any number of times. */
const MOST_REPEATS = 20_000;

/** The mistakes found and the limits used up, while a file and those that it names are read. */
export class ReadState {
  readonly #mistakes = new Map<string, Mistake>();
  readonly #spent = { bytes: 0, logBytes: 0, marks: 0, aliases: 0, values: 0, shipFiles: 0 };
  #complaints = 0;

  constructor(private readonly file: string) {}

  /** How many times a mistake has been met. */
  get complaints(): number {
    return this.#complaints;
  }

  /** Notes a mistake, once for each place and text. For a function, `about` stands for its text. */
  complain(spot: Spot, message: Message, about = ''): void {
    const key = `${spot.source.file}:${spot.at}:${typeof message === 'string' ? message : about}`;
    if (!this.#mistakes.has(key)) {
      if (this.#mistakes.size === READING_LIMITS.mistakes) this.#giveUp();
      this.#mistakes.set(key, { ...spot.source.placeOf(spot.at), message: textOf(message) });
    }
    if (++this.#complaints > MOST_REPEATS) this.#giveUp();
  }

  /** Notes a mistake that leaves nothing more to read. */
  refuse(spot: Spot, message: string): never {
    this.complain(spot, message);
    return this.stop();
  }

  /** Uses up some of a limit. */
  spend(limit: keyof typeof EXCESS, amount: number, spot: Spot): void {
    this.#spent[limit] += amount;
    const most = READING_LIMITS[limit];
    if (this.#spent[limit] > most) this.refuse(spot, EXCESS[limit](most));
  }

  /** Throws the mistakes found. */
  stop(): never {
    throw new ScenarioError(this.#sorted());
  }

  /** Returns the result, or throws if there were mistakes. */
  finish<Result>(result: Result): Result {
    return this.#complaints ? this.stop() : result;
  }

  #giveUp(): never {
    const message = 'Reading stopped after these mistakes. Mend them to see any others.';
    throw new ScenarioError([...this.#sorted(), { file: this.file, message }]);
  }

  #sorted(): Mistake[] {
    const mistakes = [...this.#mistakes.values()];
    const files = [this.file, ...mistakes.map(({ file }) => file)];
    return mistakes.sort(
      (a, b) =>
        files.indexOf(a.file) - files.indexOf(b.file) ||
        (a.line ?? 0) - (b.line ?? 0) ||
        (a.column ?? 0) - (b.column ?? 0),
    );
  }
}
