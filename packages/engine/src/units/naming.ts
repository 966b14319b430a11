import type { Data } from 'enfilade/event-log';
import type * as z from 'zod/mini';
import type { View } from '../plugin/context.ts';
import { edited } from './edits.ts';
import { reworded, wordingsIn } from './mentions.ts';
import { UnitNames } from './queries.ts';

/** After these, a word is a noun, a weapon or a side. In quotes, it is what to type. */
const NOT_A_UNIT = /(?:"|(?:\b(?:an?|the|no|one|another|any|each|its|side)|'s) )$/i;

/** Puts units' names in place of their ids, so that no rule has to. */
export class Naming {
  readonly #view: View;
  readonly #names: ReadonlyMap<string, string>;

  constructor(view: View) {
    this.#view = view;
    this.#names = view.get(UnitNames, undefined) ?? new Map();
  }

  /** In words that a rule has already written, such as a refusal. */
  inProse(text: string): string {
    return reworded(text, this.#names.keys(), (id, before) =>
      NOT_A_UNIT.test(before) ? id : (this.#names.get(id) ?? id),
    );
  }

  /** In a payload that is about to be told. */
  inData(data: Data, schema?: z.core.$ZodType): Data {
    if (!this.#names.size) return data;
    const edits = wordingsIn(this.#view, data, schema).flatMap(({ text, path }) => {
      const instead = this.#names.get(text) ?? this.inProse(text);
      return path && instead !== text ? { path, instead } : [];
    });
    return edited(data, edits);
  }
}
