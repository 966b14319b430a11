import type { Data } from 'enfilade/event-log';
import type { Rulebook } from '../load/rulebook.ts';
import type { View } from '../plugin/context.ts';
import type { Declaration } from './declarations.ts';
import { edited } from './edits.ts';
import { hasMarks, reworded } from './marks.ts';
import { isIdOf, mentionsIn } from './mentions.ts';
import { UnitNames } from './queries.ts';

// Logs hold no marks, and a module need not mark its text, so there an id is told from an ordinary
// word by its neighbours. A wrong guess only shows an id for a name, or a name for a word: what is
// hidden from a side never depends on these patterns.

/** Any text is full of numbers, single letters and these words. */
const TOO_COMMON = /^(?:[\d.]+|[a-z]|an|the|at|in|to|of|on|it|is|no|or|and)$/i;

/** After one of these, a word is a noun, a weapon or a side: `the wreck`, `otter's gun`. */
const BEFORE_A_NOUN = /(?:\b(?:an?|the|no|one|another|any|each|its|side)|'s) $/i;

/** Before one of these, even a common word is a name: `a may fire`, `the wreck of the.` */
const AFTER_A_NAME = /^(?:[,.]|$| (?:is|has|of|at|and|would|may|holds) )/;

/** Whether an unmarked word that is also an id stands for that unit. One in quotes is what to type. */
function standsForUnit(id: string, before: string, after: string): boolean {
  if (after[0] === '"' || BEFORE_A_NOUN.test(before.slice(-12))) return false;
  if (after[0] === "'" || !TOO_COMMON.test(id)) return true;
  return /^[a-z]/.test(id) && AFTER_A_NAME.test(after);
}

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
   * and so is any whose author may have left one unmarked.
   */
  inProse(text: string, marked = false): string {
    const nameOf = (id: string): string | undefined => this.#names.get(id);
    const words = marked && hasMarks(text) ? [] : [...this.#names.keys()];
    return reworded(text, nameOf, words, (id, before, after) =>
      standsForUnit(id, before, after) ? nameOf(id) : id,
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
