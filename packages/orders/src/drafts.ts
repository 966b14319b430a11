import type { Data } from 'enfilade/engine';
import type { Field } from './fields.ts';
import type { FieldValues } from './values.ts';

/** An order with more optional fields, such as `set`, is a long form: its variants are not listed. */
const MOST_SETTINGS = 12;

/** An order's fields, filled in. */
export interface Draft {
  readonly data: Data;
  /** Whether it has a value that is worth trying only if no likely one is accepted. */
  readonly unlikely: boolean;
  /** Whether it names a ship that no module offered. */
  readonly lastResort: boolean;
}

/** A draft up to some field. */
interface PartDraft extends Draft {
  readonly next: number;
}

/**
 * Every way to fill in the fields, the likely ones first. Among those, the earlier that a draft's
 * values stand in their fields, the earlier it comes. So the first few already vary each field, and
 * a caller that stops there never pays for the product of them all.
 */
export function* draftsOf(
  fields: readonly Field[],
  start: Data,
  values: FieldValues,
): Generator<Draft> {
  const isLongForm = fields.filter(({ required }) => !required).length > MOST_SETTINGS;
  // Each is indexed by rank: the sum of the positions of a draft's values in their fields' lists.
  const likely: PartDraft[][] = [[{ data: start, next: 0, unlikely: false, lastResort: false }]];
  const unlikely: PartDraft[][] = [];

  function branch(draft: PartDraft, field: Field, rank: number): void {
    const found = values.of(field, draft.data);
    const add = (value: unknown, at: number, isUnlikely: boolean, lastResort = false): void => {
      const filled = {
        data: value === undefined ? draft.data : { ...draft.data, [field.name]: value },
        next: draft.next + 1,
        unlikely: draft.unlikely || isUnlikely,
        lastResort: draft.lastResort || lastResort,
      };
      ((filled.unlikely ? unlikely : likely)[rank + at] ??= []).push(filled);
    };
    const isExtra = isLongForm && !field.required && !found.offered;
    found.likely.forEach((value, at) => add(value, at, isExtra && at > 0));
    found.unlikely.forEach((value, at) =>
      add(value, found.likely.length + at, true, found.offered),
    );
  }

  for (const ranks of [likely, unlikely]) {
    for (let rank = 0; rank < ranks.length; rank++) {
      for (const draft of ranks[rank] ?? []) {
        const field = fields[draft.next];
        if (field) branch(draft, field, rank);
        else yield draft;
      }
    }
  }
}
