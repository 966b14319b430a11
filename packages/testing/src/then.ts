import { reportOf, type Report } from 'enfilade/combat';
import type {
  Battle,
  Emission,
  EventType,
  Frozen,
  LoggedEvent,
  Option,
  Outcome,
} from 'enfilade/engine';
import { ExpectationError, expectSame } from './expectation.ts';

export function describeOutcome(outcome: Outcome): string {
  switch (outcome.status) {
    case 'done':
      return 'was carried out.';
    case 'needs-roll':
      return `needs another "${outcome.roll.purpose}" roll: ${outcome.message} Script it.`;
    case 'needs-choice':
      return `needs a "${outcome.choice.purpose}" choice of side ${outcome.side}: ${outcome.message} Script it.`;
    case 'refused':
      return `was refused by ${outcome.rule}: ${outcome.message}`;
    case 'fault':
      return `met a fault: ${outcome.message}`;
    default:
      return `was ${outcome.status}: ${outcome.message}`;
  }
}

/** A question: who is asked, for what, and in which words. Only the referee is no `side`. */
export type ExpectedQuestion = {
  readonly side?: string;
  readonly purpose: string;
  readonly label: string;
} & ({ readonly options: readonly Option[]; readonly default: Option } | { readonly dice: string });

/** What came of the order under test. Each `then…` compares exactly, and throws if it differs. */
export class Then {
  constructor(
    readonly battle: Battle,
    readonly outcome: Outcome,
  ) {}

  /** The order's events. It must have been carried out. */
  get events(): readonly LoggedEvent[] {
    return this.#expect('done').events;
  }

  /** The report after the order, which must have been carried out. */
  get report(): Report {
    this.#expect('done');
    return reportOf(this.battle.state);
  }

  /** The payloads of the order's events of one type. */
  eventsOf<Payload>(type: EventType<Payload>): Frozen<Payload>[] {
    const id = this.battle.rulebook.taken.idOf(type);
    return this.events.flatMap((event) =>
      event.type === id ? [event.data as Frozen<Payload>] : [],
    );
  }

  /** Exactly these events, in this order. */
  thenEvents(...expected: readonly Emission<object>[]): this {
    const bare = ({ type, data }: { type: string; data: object }): object => ({ type, data });
    expectSame('The events differ.', expected.map(bare), this.events.map(bare));
    return this;
  }

  /** Exactly these payloads, in this order, among the events of one type. */
  thenEventsOf<Payload>(type: EventType<Payload>, ...expected: readonly Frozen<Payload>[]): this {
    expectSame(`The "${type.id}" events differ.`, expected, this.eventsOf(type));
    return this;
  }

  /** Exactly these lines of narration, in this order. */
  thenTells(...expected: readonly string[]): this {
    const lines = this.events.flatMap((event) => this.battle.tell(event));
    const told = lines.filter(({ tone }) => tone !== 'quiet').map(({ text }) => text);
    expectSame('The narration differs.', expected, told);
    return this;
  }

  /** This module refused the order, in exactly these words. */
  thenRefused(rule: string, message: string): this {
    const refusal = this.#expect('refused');
    expectSame('The refusal differs.', [rule, message], [refusal.rule, refusal.message]);
    return this;
  }

  /** Events had overtaken the order, in exactly these words. */
  thenMoot(message: string): this {
    expectSame('The reason differs.', message, this.#expect('moot').message);
    return this;
  }

  /** The order was miswritten, in exactly these words. */
  thenInvalid(message: string): this {
    expectSame('The complaint differs.', message, this.#expect('invalid').message);
    return this;
  }

  /** The order waits, at exactly this question. */
  thenAsks(expected: ExpectedQuestion): this {
    const { outcome } = this;
    const side = 'side' in outcome && outcome.side !== undefined && { side: outcome.side };
    if (outcome.status === 'needs-roll') {
      const { purpose, dice, label } = outcome.roll;
      expectSame('The question differs.', expected, { ...side, purpose, dice, label });
    } else if (outcome.status === 'needs-choice') {
      const { by, ...choice } = outcome.choice;
      expectSame('The question differs.', expected, { ...side, ...choice });
    } else {
      throw new ExpectationError(`Expected a question, but the order ${describeOutcome(outcome)}`);
    }
    return this;
  }

  #expect<Status extends Outcome['status']>(status: Status): Extract<Outcome, { status: Status }> {
    if (this.outcome.status === status) return this.outcome as Extract<Outcome, { status: Status }>;
    throw new ExpectationError(
      `Expected the order to be ${status}, but it ${describeOutcome(this.outcome)}`,
    );
  }
}
