import { countWhile } from '#internal/engine';
import type { Place } from '../scenario.ts';

/** A position in a file, or the file as a whole. */
export interface Spot {
  readonly source: Source;
  readonly at?: number | undefined;
}

/** A file's text, and the way from a position in it to a line and column. */
export class Source {
  readonly text: string;
  #lineStarts: number[] | undefined;

  constructor(
    readonly file: string,
    typed = '',
  ) {
    // People close a bracket right under the field that opened it. YAML wants it further in.
    this.text = typed.replace(/^\ufeff/, '').replace(/(?<![^\r\n]) *(?=[\]}])/g, '$& ');
  }

  placeOf(at: number | undefined): Place {
    const { file, text } = this;
    if (at === undefined) return { file };
    const starts = (this.#lineStarts ??= lineStartsOf(text));
    const line = countWhile(starts.length, (n) => (starts[n] ?? 0) <= at);
    const start = starts[line - 1] ?? 0;
    const indented = /^ +[\]}]/.test(text.slice(start, at + 1));
    return { file, line, column: at - start + (indented ? 0 : 1) };
  }
}

function lineStartsOf(text: string): number[] {
  const starts = [0];
  for (const ending = /\r\n?|\n/g; ending.test(text);) starts.push(ending.lastIndex);
  return starts;
}
