import type { ChoiceRequest, Dispatch, Option } from 'enfilade/event-log';
import type { Problem } from '../load/problems.ts';
import { notAnOption, optionNamed } from './answer.ts';

/** Answers given with an order, by purpose, in the order in which they are needed. */
export type Choices = NonNullable<Dispatch['choices']>;

/** An answer that came with an order, and could not be used. */
export interface UnusedAnswer extends Problem {
  /** Whether it could only have been meant for another side's choice. */
  readonly foreign?: boolean;
}

/** The choices of one command: first the answers that came with it, then a question or the default. */
export class Chooser {
  readonly #given: ReadonlyMap<string, readonly Option[]>;
  readonly #used = new Map<string, number>();
  /** The purposes for which somebody else has had to choose, and who that was. */
  readonly #foreign = new Map<string, string>();
  readonly #wrong = new Map<string, UnusedAnswer>();

  constructor(
    given: Choices = {},
    private readonly asked: readonly string[] = [],
    private readonly sender?: string,
  ) {
    this.#given = new Map(Object.entries(given));
  }

  /** The answer that came with the order, or else what to do without one. */
  pick(
    side: string,
    choice: ChoiceRequest,
    isForFriend: boolean,
  ): { readonly answer: Option } | 'ask' | 'default' {
    const { purpose, options } = choice;
    const otherwise = this.asked.includes(purpose) ? 'ask' : 'default';
    if (isForFriend || side !== (this.sender ?? side)) {
      this.#foreign.set(purpose, side === this.sender ? "a friend's" : "another side's");
      return otherwise;
    }
    const at = this.#used.get(purpose) ?? 0;
    const given = this.#given.get(purpose)?.[at];
    if (given === undefined || this.#wrong.has(purpose)) return otherwise;
    const answer = optionNamed(options, given);
    if (answer === undefined) {
      const message = notAnOption(choice, given);
      this.#wrong.set(purpose, { path: ['choices', purpose, at], message });
      return otherwise;
    }
    this.#used.set(purpose, at + 1);
    return { answer };
  }

  /** The answers that were no option and, once the command is over, those left over. */
  unused(finished: boolean): UnusedAnswer[] {
    return [...this.#given].flatMap(([purpose, answers]) => {
      const used = this.#used.get(purpose) ?? 0;
      const wrong = this.#wrong.get(purpose);
      if (wrong || !finished || used >= answers.length) return wrong ?? [];
      const spare = `"${answers[used]}"`;
      const foreign = this.#foreign.has(purpose);
      const message = foreign
        ? `Only the referee may give ${this.#foreign.get(purpose)} answers. Leave out ${spare}.`
        : `This order put ${used || 'no'} "${purpose}" choice${used > 1 ? 's' : ''}, so ${spare} is left over. Remove it, or move it to the order that resolves it. A choice of one option is never put.`;
      return { path: ['choices', purpose, used], message, foreign };
    });
  }
}
