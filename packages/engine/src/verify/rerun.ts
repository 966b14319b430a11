import type { Answer, Command, Dispatch, Entry, Question } from 'enfilade/event-log';
import { Battle } from '../battle/battle.ts';
import { defined, lineFor } from '../battle/lines.ts';
import type { RulePeriod } from '../battle/periods.ts';
import { byPurpose } from '../grouped.ts';
import { refusal } from '../questions/replies.ts';
import type { Failure } from '../resolve/failure.ts';
import { parseOrder } from '../resolve/parse-order.ts';
import { forbidden } from '../resolve/permission.ts';
import {
  entryDifference,
  eventDifference,
  halted,
  withCorrections,
  type Difference,
} from './differences.ts';

/** What must have come with a command that asked no question. */
function dispatchBehind({ order, data, side, note, rolls, choices }: Command): Dispatch {
  const thrown = rolls.filter(({ from }) => from === 'table');
  const given = {
    rolls: byPurpose(thrown, ({ total }) => total),
    choices: choices && byPurpose(choices, ({ answer }) => answer),
  };
  // The referee may have rolled from the seed what the battle leaves to the table.
  return { order, data, side, note, ...given, table: [] };
}

/** Format 1 recorded neither that an order was secret nor that a roll decided nothing. */
function inFormat1({ secretTo, ...line }: Command | Question): Command | Question {
  return { ...line, rolls: line.rolls.map(({ unclaimed, ...roll }) => roll) };
}

/** A battle that is given a log's entries to play again, and keeps each that it agrees with. */
export class Rerun extends Battle {
  again(entry: Entry, period: RulePeriod): Difference | undefined {
    switch (entry.kind) {
      case 'amendment':
        return void this.keep({
          ...this.periods.amendment(period.termsToday),
          reseeds: entry.reseeds,
        });
      case 'command':
      case 'question':
        return this.#run(entry, period);
      case 'answer':
        return this.#take(entry);
      case 'take-back':
        return entryDifference(entry, this.takeBack());
      case 'resume':
        return entryDifference(entry, undefined);
      default:
        return entryDifference(entry, this[entry.kind]());
    }
  }

  #take(entry: Answer): Difference | undefined {
    const admitted = this.admitAnswer(entry.value, entry.side);
    if ('status' in admitted) return halted(entry, admitted);
    return entryDifference(entry, this.keep({ ...entry, value: admitted.value }));
  }

  /** The order that a line tells of, if its sender could have sent it then. */
  #dispatchOf(line: Command | Question): Dispatch | Failure {
    const { open, rulebook } = this;
    if (open)
      return open.lastAnswer
        ? open.dispatch
        : refusal(rulebook, 'A question had yet to be answered.');
    const sent = line.kind === 'command' ? dispatchBehind(line) : line.opens;
    if (!sent) return refusal(rulebook, 'No command was waiting.');
    const parsed = parseOrder(rulebook, sent.order, sent.data);
    if (parsed.status !== 'parsed') return parsed;
    const dispatch = defined({ ...sent, data: parsed.data });
    return this.chosenRolls(dispatch) ?? forbidden(rulebook, this.state, dispatch) ?? dispatch;
  }

  #run(line: Command | Question, period: RulePeriod): Difference | undefined {
    const dispatch = this.#dispatchOf(line);
    // No correction of a rule excuses an order that its sender could never have sent.
    if ('status' in dispatch && dispatch.status === 'refused') return halted(line, dispatch);
    const difference =
      'status' in dispatch ? halted(line, dispatch) : this.#compare(line, dispatch, period.format);
    return difference && withCorrections(difference, period);
  }

  #compare(line: Command | Question, dispatch: Dispatch, format: number): Difference | undefined {
    const { open } = this;
    const objection = open ? undefined : this.objectionTo(dispatch);
    if (objection) return halted(line, objection);

    const before = line.kind === 'question' ? open : undefined;
    const answers = open?.lastAnswer && [...open.answers, open.lastAnswer.value];
    const made = this.attempt(dispatch, {
      answers,
      saved: true,
      thrown: [...(before?.rolls ?? []), ...line.rolls],
    });
    const { halt } = made;
    const short = halt && (halt.status !== 'asks' || line.kind === 'command');
    const difference = eventDifference(line, made.events.slice(before?.events.length), !short);
    if (difference) return difference;
    if (short) return halted(line, halt);

    const now = this.together(() =>
      this.keep(lineFor(line.n, dispatch, made, open, line.key), made),
    );
    const written = format === 1 ? inFormat1(now) : now;
    return entryDifference({ ...line, events: [] }, { ...written, events: [] });
  }
}
