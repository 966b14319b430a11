import type { Data } from 'enfilade/event-log';
import type { Rulebook } from '../load/rulebook.ts';
import type { View } from '../plugin/context.ts';
import type { Declaration } from './declarations.ts';
import { edited } from './edits.ts';
import { hasMarks, reworded } from './marks.ts';
import { isIdOf, mentionsIn } from './mentions.ts';
import { UnitNames } from './queries.ts';

/** Any text is full of numbers and single letters. */
const TOO_COMMON = /^(?:[\d.]+|[a-z])$/i;

/** Puts units' names in place of their ids, so that no rule has to. */
export class Naming {
  readonly #view: View;
  readonly #names: ReadonlyMap<string, string>;

  constructor(view: View) {
    this.#view = view;
    this.#names = view.get(UnitNames, undefined) ?? new Map();
  }

  /**
   * In a refusal, a reason or a label. Text with no marks, as all in a log is, is searched for ids,
   * and so is any whose author may have left one unmarked. An id in quotes is what to type.
   */
  inProse(text: string, marked = false): string {
    const nameOf = (id: string): string | undefined => this.#names.get(id);
    const words = marked && hasMarks(text) ? [] : [...this.#names.keys()];
    return reworded(text, nameOf, words, (id, after) =>
      after[0] === '"' || (TOO_COMMON.test(id) && after[0] !== "'") ? id : nameOf(id),
    );
  }

  /** In a payload that is about to be told. */
  inData(rulebook: Rulebook, data: Data, declaration: Declaration): Data {
    if (!this.#names.size) return data;
    const edits = mentionsIn(rulebook, this.#view, data, declaration).flatMap((mention) => {
      const { text, path, kind } = mention;
      const isId = kind === 'id' || isIdOf(this.#names, mention);
      const instead = isId ? (this.#names.get(text) ?? text) : this.inProse(text);
      return path && instead !== text ? { path, instead } : [];
    });
    return edited(data, edits);
  }
}
