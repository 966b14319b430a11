import { openCommandAt } from '#internal/engine';
import type { Battle, Sender } from 'enfilade/engine';
import type { Answer, Dispatch } from 'enfilade/event-log';
import { isAlike } from '../forms/values.ts';
import type { Branch } from './branch.ts';

/** Sends an undone command again, with these answers for as long as it asks what it did. */
function askAgain(battle: Battle, { order, data, ...options }: Dispatch, answers: Answer[]): void {
  battle.sendRaw(order, data, options);
  // An order that was once cancelled resumes with the answers of that try.
  while (battle.takeBack());
  for (const { n, value, side, player } of answers) {
    const [was, is] = [battle.waiting(n - 1), battle.waiting()];
    if (!isAlike(was?.asks, is?.asks)) return;
    battle.answer(value, { side, player });
  }
}

/**
 * How to take back the last answer that a person gave, with all that the computer has done since.
 * A roll can be taken back until a person gives another order. A choice can only be taken back by
 * whoever made it, while its command waits. The log shows it all.
 */
export function takingBack(branch: Branch): (() => void) | undefined {
  const { battle, game, people, sitting, settled } = branch;
  const isPerson = ({ side, player = side }: Sender): boolean =>
    !game || (player !== undefined && people.includes(player));
  for (let n = battle.log.length, commands = 0; n > 0;) {
    const entry = battle.log.entry(n);
    const isDone = entry.kind === 'command';
    if (isDone && n <= settled) return undefined;
    if (isDone) commands++;
    const waitedAt = isDone ? n - 1 : n;
    const open = openCommandAt(battle, waitedAt);
    if (!open) {
      if (!isDone || isPerson(entry)) return undefined;
      n--;
      continue;
    }
    const [sent, exchanges] = [open.dispatch, [...open.answered, open]];
    const answers = exchanges.flatMap(({ answer }) => answer ?? []);
    const at = answers.findLastIndex(isPerson);
    const last = answers[at];
    if (!last) {
      if (isPerson(sent)) return undefined;
      n = (open.answered[0] ?? open).question.n - 1;
      continue;
    }
    const isRoll = battle.waiting(last.n - 1)?.asks.roll !== undefined;
    const isOwn = sitting === undefined || sitting === (last.player ?? last.side);
    if (!isRoll && (commands || !isOwn)) return undefined;
    if (!commands) return () => answers.slice(at).forEach(() => battle.takeBack());
    return () => {
      for (let left = commands; left > 0; left--) battle.undo();
      askAgain(battle, sent, answers.slice(0, at));
    };
  }
  return undefined;
}
