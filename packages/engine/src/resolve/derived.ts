import type { View } from '../plugin/context.ts';

/** What has been worked out from one state, as one sender sees it. */
export class Derived {
  readonly #results = new Map<unknown, Map<unknown, unknown>>();

  of<Subject, Result>(
    work: (view: View, subject: Subject) => Result,
    view: View,
    subject: Subject,
  ): Result {
    let results = this.#results.get(work);
    if (!results) this.#results.set(work, (results = new Map()));
    if (!results.has(subject)) results.set(subject, work(view, subject));
    return results.get(subject) as Result;
  }
}
