import type { DiceRecord, Dispatch, LoggedRoll } from 'enfilade/event-log';
import { byPurpose } from '../grouped.ts';
import { LIMITS } from '../limits.ts';

export const TOO_MANY_QUESTIONS = `One command may ask at most ${LIMITS.questionsInCommand} questions, and this needs more. Send the order with its "rolls" and "choices", or in smaller parts, or leave more to the battle's own dice.`;

/** How many of these rolls would be asked for: the table's, less those that came with the order. */
export function rollsToAsk(
  rolls: readonly LoggedRoll[],
  table: DiceRecord['table'],
  given: Dispatch['rolls'] = {},
): number {
  return Object.entries(byPurpose(rolls, ({ total }) => total))
    .filter(([purpose]) => table === 'all' || table?.includes(purpose))
    .reduce(
      (sum, [purpose, { length }]) => sum + Math.max(0, length - (given[purpose]?.length ?? 0)),
      0,
    );
}
