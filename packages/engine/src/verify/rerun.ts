import type { Command, Dispatch, Entry, Question } from 'enfilade/event-log';
import type { Battle } from '../battle/battle.ts';
import { defined, lineFor } from '../battle/lines.ts';
import { checkAnswer, forbiddenRolls, objectionTo } from '../battle/objections.ts';
import { refusal } from '../battle/refusal.ts';
import type { RulePeriod } from '../battle/periods.ts';
import { byPurpose } from '../grouped.ts';
import { progressOf } from '../questions/open-command.ts';
import type { Failure } from '../resolve/failure.ts';
import { parseOrder } from '../resolve/parse-order.ts';
import { forbidden } from '../resolve/permission.ts';
import {
  entryDifference,
  eventDifference,
  notAllowed,
  withCorrections,
  type Difference,
} from './differences.ts';

/** What must have come with a command that asked no question. */
function dispatchBehind({ order, data, side, player, note, rolls, choices }: Command): Dispatch {
  const thrown = rolls.filter(({ from }) => from === 'table');
  const given = {
    rolls: byPurpose(thrown, ({ total }) => total),
    choices: choices && byPurpose(choices, ({ answer }) => answer),
  };
  // The referee may have rolled from the seed what the battle leaves to the table.
  return { order, data, side, player, note, ...given, table: [] };
}

/** Format 1 recorded neither that an order was secret nor that a roll decided nothing. */
function inFormat1({ secretTo, ...line }: Command | Question): Command | Question {
  return { ...line, rolls: line.rolls.map(({ unclaimed, ...roll }) => roll) };
}

/** Plays one entry of a log again in a battle, and says how today's rules differ from it. */
export function rerun(battle: Battle, entry: Entry, period: RulePeriod): Difference | undefined {
  switch (entry.kind) {
    case 'amendment': {
      const { reseeds } = entry;
      return void battle.runner.keep({ ...battle.periods.amendment(period.termsToday), reseeds });
    }
    case 'command':
    case 'question': {
      const sent = dispatchToRerun(battle, entry);
      // No correction of a rule excuses an order that its sender could never have sent.
      if ('status' in sent && sent.status === 'refused') return notAllowed(entry, sent);
      const difference =
        'status' in sent ? notAllowed(entry, sent) : compare(battle, entry, sent, period);
      return difference && withCorrections(difference, period);
    }
    case 'answer': {
      const checked = checkAnswer(battle, entry.value, entry);
      if ('status' in checked) return notAllowed(entry, checked);
      return entryDifference(entry, battle.runner.keep({ ...entry, value: checked.value }));
    }
    case 'take-back':
      return entryDifference(entry, battle.takeBack());
    case 'resume':
      return entryDifference(entry, undefined);
    default:
      return entryDifference(entry, battle[entry.kind]());
  }
}

/** The order that a line tells of, if its sender could have sent it then. */
function dispatchToRerun(battle: Battle, line: Command | Question): Dispatch | Failure {
  const { open, rulebook } = battle;
  if (open?.answer) return open.dispatch;
  if (open) return refusal(battle, 'A question had yet to be answered.');
  const sent = line.kind === 'command' ? dispatchBehind(line) : line.opens;
  if (!sent) return refusal(battle, 'No command was waiting.');
  const parsed = parseOrder(rulebook, sent.order, sent.data);
  if (parsed.status !== 'parsed') return parsed;
  const dispatch = defined({ ...sent, data: parsed.data });
  return (
    forbiddenRolls(battle, dispatch) ?? forbidden(rulebook, battle.state, dispatch) ?? dispatch
  );
}

/** Runs an order, and keeps its line if the events agree with the log's. */
function compare(
  battle: Battle,
  line: Command | Question,
  dispatch: Dispatch,
  { format }: RulePeriod,
): Difference | undefined {
  const { open, runner } = battle;
  const { side } = dispatch;
  const objection = !open && side !== undefined && objectionTo(battle.seenBy(side), dispatch);
  if (objection) return notAllowed(line, objection);

  // A question's line holds only what is new since the last, and a command's holds everything.
  const before = open && line.kind === 'question' ? progressOf(open) : undefined;
  const thrown = [...(before?.rolls ?? []), ...line.rolls];
  const made = runner.attempt(dispatch, { answer: open?.answer?.value, saved: true, thrown });
  const { halt } = made;
  const short = halt && (halt.status !== 'asks' || line.kind === 'command');
  const difference = eventDifference(line, made.events.slice(before?.events.length), !short);
  if (difference) return difference;
  if (short) return notAllowed(line, halt);

  const now = runner.keep(lineFor(line.n, dispatch, made, open, line.key), made);
  const written = format === 1 ? inFormat1(now) : now;
  return entryDifference({ ...line, events: [] }, { ...written, events: [] });
}
