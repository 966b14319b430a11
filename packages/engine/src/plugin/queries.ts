import { Link } from './link.ts';

/** A yes-or-no question that any module may `veto`. */
export interface Check<Subject> {
  readonly kind: 'check';
  readonly id: string;
  /** @internal */
  readonly link?: Link | undefined;
  readonly about: string;
  readonly '~subject'?: Subject;
}

/** Defines a check. Asking it changes nothing, so previews can ask too. */
export function defineCheck<Subject>(id: string, about = ''): Check<Subject> {
  return { kind: 'check', id, about, link: new Link() };
}

/** A question about the state that any module may `answer`. `Result` is what `get` gives for it. */
export interface Query<Input, Answer, Result = unknown> {
  readonly kind: 'query';
  readonly id: string;
  /** @internal */
  readonly link?: Link | undefined;
  readonly about: string;
  combine(answers: Answer[]): Result;
  /** The same query, whose answers come to one result in this way, such as `combine.last`. */
  combinedBy<Combined>(how: (answers: Answer[]) => Combined): Query<Input, Answer, Combined>;
  readonly '~types'?: { readonly input: Input; readonly answer: Answer };
}

/** Defines a query, whose result is the list of its answers. A replay can ask it too. */
export function defineQuery<Input, Answer>(id: string, about = ''): Query<Input, Answer, Answer[]> {
  const link = new Link();
  const combinedBy = <Result>(
    combine: (answers: Answer[]) => Result,
  ): Query<Input, Answer, Result> => ({ kind: 'query', id, about, link, combine, combinedBy });
  return combinedBy((answers) => answers);
}
