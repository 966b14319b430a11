import { hashOf, NO_HASH, seal, sealedLine, SEAL_LENGTH } from './chain.ts';
import { FORMAT, type Entry, type Header } from './entries.ts';
import { excessOf, insistOnLimits } from './limits.ts';
import { LogError } from './log-error.ts';
import { fromLaterRelease, isEntry, recordOn } from './shapes.ts';
import { withoutRolls } from './without-rolls.ts';

/** A log, for reading only. Line 0 is the header, and line n is entry n. */
export interface ReadonlyLog {
  readonly header: Header;
  /** The format that the header names. An amendment may raise it. */
  readonly format: number;
  /** The number of entries. */
  readonly length: number;
  /** The hash of the last line. */
  readonly head: string;
  line(n: number): string;
  /** Where entry n stood in the file that was read, blank lines counted. */
  lineNumber(n: number): number;
  /** A fresh copy of entry n. With `rolls` false they may be left out, which is a third quicker. */
  entry(n: number, rolls?: boolean): Entry;
  /** Whether entry n is a command, without the cost of parsing it. */
  isCommand(n: number): boolean;
  /** The file's text from line `from` on. */
  text(from?: number): string;
  /** A log of its own with the first n entries. */
  upTo(n: number): Log;
}

/** Lines whose chain is known to be whole. */
export interface WholeLines {
  readonly count: number;
  at(n: number): string;
  lineNumber(n: number): number;
}

const COMMAND_OPENING = '{"kind":"command"';

/** A longer line is kept as bytes, which lie off the heap. */
const LONGEST_ON_HEAP = 2000;
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** An append-only log. It keeps its lines as text, and parses an entry when asked for it. */
export class Log implements ReadonlyLog {
  readonly header: Header;
  readonly format: number;
  readonly #read: WholeLines;
  readonly #appended: (string | Uint8Array)[] = [];
  #head: string;

  /** Use `Log.start` or `readLog`. */
  constructor(header: Header, format: number, read: WholeLines) {
    this.format = format;
    this.header = header;
    this.#read = read;
    this.#head = hashOf(read.at(read.count - 1));
  }

  /** A log that has only its header. */
  static start(header: Header, format = FORMAT): Log {
    const line = seal({ enfilade: format, ...header }, NO_HASH);
    insistOnLimits(line, 0);
    return new Log(header, format, { count: 1, at: () => line, lineNumber: () => 1 });
  }

  get length(): number {
    return this.#read.count + this.#appended.length - 1;
  }

  get head(): string {
    return this.#head;
  }

  /** Adds the next entry. Past a limit, it throws a `LogError` and adds nothing. */
  append(entry: Entry): void {
    if (entry.n !== this.length + 1) {
      throw new RangeError(`The next entry is number ${this.length + 1}, not ${entry.n}.`);
    }
    const { line, hash } = sealedLine(JSON.stringify(entry), this.#head);
    insistOnLimits(line, entry.n);
    this.#appended.push(line.length > LONGEST_ON_HEAP ? encoder.encode(line) : line);
    this.#head = hash;
  }

  line(n: number): string {
    if (!Number.isInteger(n)) throw this.#noSuch(n);
    const { count } = this.#read;
    const line = n >= 0 && n < count ? this.#read.at(n) : this.#appended[n - count];
    if (line === undefined) throw this.#noSuch(n);
    return typeof line === 'string' ? line : decoder.decode(line);
  }

  lineNumber(n: number): number {
    const last = Math.min(n, this.#read.count - 1);
    return this.#read.lineNumber(last) + n - last;
  }

  entry(n: number, rolls = true): Entry {
    if (n === 0) throw this.#noSuch(n);
    const line = this.line(n);
    const excess = excessOf(line);
    const wanted = rolls ? line : withoutRolls(line, line.length - SEAL_LENGTH);
    const record = excess ? undefined : recordOn(wanted);
    if (isEntry(record) && record.n === n) {
      // A repeated key could make a line open as a command and parse as something else.
      if (record.kind === 'command' || !line.startsWith(COMMAND_OPENING)) return record;
    }
    throw new LogError(
      fromLaterRelease(record) ??
        `This line is ${excess ?? `not entry ${n} as the log format has it`}. Restore the file from a copy, or fork it at command ${n - 1}.`,
      this.lineNumber(n),
    );
  }

  isCommand(n: number): boolean {
    return this.line(n).startsWith(COMMAND_OPENING) || this.entry(n).kind === 'command';
  }

  text(from = 0): string {
    let text = '';
    for (let n = from; n <= this.length; n++) text += `${this.line(n)}\n`;
    return text;
  }

  upTo(n: number): Log {
    if (!Number.isInteger(n) || n < 0 || n > this.length) throw this.#noSuch(n);
    return new Log(this.header, this.format, {
      count: n + 1,
      at: (at) => this.line(at),
      lineNumber: (at) => this.lineNumber(at),
    });
  }

  #noSuch(n: number): LogError {
    const range = this.length ? `Its commands are 1 to ${this.length}.` : 'It has none yet.';
    return new LogError(`The log has no command ${n}. ${range}`);
  }
}
