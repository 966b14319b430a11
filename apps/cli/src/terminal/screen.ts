import type { Writable } from 'node:stream';
import { tame } from 'enfilade/event-log';
import picocolors from 'picocolors';
import wrapAnsi from 'wrap-ansi';
import { widthOf } from './width.ts';

/** A stream that may be a terminal. */
export type OutputStream = Writable & { readonly isTTY?: boolean; readonly columns?: number };

export type Colors = ReturnType<typeof picocolors.createColors>;

const CHUNK = 64 * 1024;
const NARROWEST = 20;

/** Standard output or standard error: its width, its colours, and writing at the reader's pace. */
export class Screen {
  readonly colors: Colors;
  /** Infinite in a file or a pipe, where a line stays whole for the sake of grep. */
  readonly width: number;
  /** Why it can no longer be written: the reader has gone, or the disk is full. */
  failure: NodeJS.ErrnoException | undefined;
  readonly #outlet: OutputStream;

  constructor(outlet: OutputStream, env: NodeJS.ProcessEnv) {
    const { isTTY = false, columns } = outlet;
    this.#outlet = outlet;
    this.colors = picocolors.createColors(isTTY && !env.NO_COLOR && env.TERM !== 'dumb');
    this.width = (isTTY && columns) || Infinity;
    outlet.on('error', (error) => (this.failure ??= error));
  }

  /** Text that is safe to show, wrapped to the width, with its later lines indented by `hang`. */
  hanging(lead: string, text: string, hang = 0): string {
    if (this.width === Infinity) return lead + text;
    const indent = widthOf(lead);
    if (indent + widthOf(text) <= this.width) return lead + text;
    const room = Math.max(NARROWEST, this.width - indent - hang);
    const wrapped = wrapAnsi(text, room, { hard: true });
    return lead + wrapped.replaceAll('\n', `\n${' '.repeat(indent + hang)}`);
  }

  /** Any text, made safe to show and wrapped. */
  paragraph(text: string, indent = '', hang = 0): string {
    return this.hanging(indent, tame(text), hang);
  }

  /** Prints lines that are safe to show. It stops taking them from `blocks` once the stream has failed. */
  async print(...blocks: readonly Iterable<string>[]): Promise<void> {
    let chunk = '';
    for (const block of blocks) {
      for (const line of block) {
        chunk += `${line}\n`;
        if (chunk.length < CHUNK) continue;
        await this.#write(chunk);
        if (this.failure) return;
        chunk = '';
      }
    }
    await this.#write(chunk);
  }

  /** Prints any text, a paragraph to a line. */
  say(...paragraphs: readonly string[]): Promise<void> {
    return this.print(paragraphs.map((each) => this.paragraph(each)));
  }

  /** Prints one JSON value. */
  json(value: unknown): Promise<void> {
    return this.print(JSON.stringify(value, undefined, 2).split('\n').map(tame));
  }

  #write(text: string): Promise<void> {
    return new Promise((resolve) => {
      if (this.failure || !text) return resolve();
      this.#outlet.write(text, (error) => {
        this.failure ??= error ?? undefined;
        resolve();
      });
    });
  }
}
