import type {
  Answer,
  Dispatch,
  Entry,
  LoggedChoice,
  LoggedEvent,
  LoggedRoll,
  Option,
  Question,
} from 'enfilade/event-log';
import { overlaid } from '../dice/roller.ts';

/** A question, and its answer once it has one. */
export interface Exchange {
  readonly question: Question;
  answer?: Answer | undefined;
}

/** A command that waits for an answer, as the lines since its first question tell it. */
export class OpenCommand {
  readonly exchanges: Exchange[] = [];
  /** Rolls that followed an answer since taken back. Chance does not get to throw them again. */
  #takenBack: readonly LoggedRoll[] = [];

  constructor(
    readonly dispatch: Dispatch,
    private last: Exchange,
  ) {
    this.exchanges.push(last);
  }

  /** The question that waits. An answer with no line after it was cut short, and does not count. */
  get question(): Question {
    return this.last.question;
  }

  /** The answers to the questions before it. */
  get answers(): Option[] {
    return this.exchanges.slice(0, -1).flatMap(({ answer }) => answer?.value ?? []);
  }

  get lastAnswer(): Answer | undefined {
    return this.last.answer;
  }

  get events(): LoggedEvent[] {
    return this.exchanges.flatMap(({ question }) => question.events);
  }

  get choices(): LoggedChoice[] {
    return this.exchanges.flatMap(({ question }) => question.choices ?? []);
  }

  get rolls(): LoggedRoll[] {
    return this.exchanges.flatMap(({ question }) => question.rolls);
  }

  /** All that chance has decided for it. */
  get thrown(): LoggedRoll[] {
    return overlaid(this.#takenBack, this.rolls);
  }

  add(entry: Entry): void {
    if (entry.kind === 'answer') this.last.answer = entry;
    if (entry.kind === 'question') this.exchanges.push((this.last = { question: entry }));
    if (entry.kind !== 'take-back' || this.exchanges.length < 2) return;
    this.#takenBack = this.thrown;
    this.exchanges.pop();
    this.last = this.exchanges.at(-1) ?? this.last;
    this.last.answer = undefined;
  }
}

const GOES_ON: readonly string[] = ['question', 'answer', 'take-back', 'amendment'];

/** What waits after one more entry. */
export function waitingAfter(open: OpenCommand | undefined, entry: Entry): OpenCommand | undefined {
  if (entry.kind === 'question' && entry.opens) {
    return new OpenCommand(entry.opens, { question: entry });
  }
  open?.add(entry);
  return GOES_ON.includes(entry.kind) ? open : undefined;
}

/** The command that waits after a position of a log, if one does. */
export function openCommandAt(
  entryAt: (n: number) => Entry,
  position: number,
): OpenCommand | undefined {
  const lines: Entry[] = [];
  for (let n = position; n > 0; n--) {
    const entry = entryAt(n);
    if (!GOES_ON.includes(entry.kind)) break;
    lines.push(entry);
    if (entry.kind === 'question' && entry.opens) break;
  }
  return lines.reduceRight(waitingAfter, undefined);
}
