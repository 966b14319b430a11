import { attempt } from '#internal/event-log';

/** The browser's storage, which may be full or forbidden. What it refuses is held in memory. */
export class SafeStorage {
  readonly #unsaved = new Map<string, string>();

  /** It takes a function, since even naming a forbidden storage throws. */
  constructor(private readonly storage = (): Storage => localStorage) {}

  /** Whether a reload would lose something that was written here. */
  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  keysUnder(prefix: string): string[] {
    const saved = attempt(() =>
      Array.from({ length: this.storage().length }, (_, at) => this.storage().key(at) ?? ''),
    );
    const all = new Set([...(saved ?? []), ...this.#unsaved.keys()]);
    return [...all].filter((key) => key.startsWith(prefix));
  }

  readText(key: string): string {
    return this.#unsaved.get(key) ?? attempt(() => this.storage().getItem(key)) ?? '';
  }

  /** False if the browser would not save it. */
  writeText(key: string, text: string): boolean {
    this.#unsaved.set(key, text);
    attempt(() => {
      this.storage().setItem(key, text);
      this.#unsaved.delete(key);
    });
    return !this.#unsaved.has(key);
  }

  read<Value>(key: string): Value | undefined {
    return attempt(() => JSON.parse(this.readText(key)) as Value);
  }

  write(key: string, value: unknown): boolean {
    return this.writeText(key, JSON.stringify(value));
  }

  remove(key: string): void {
    this.#unsaved.delete(key);
    attempt(() => this.storage().removeItem(key));
  }
}
