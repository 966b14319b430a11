import type { Battle, Failure, Outcome } from 'enfilade/engine';
import type { Branch } from './branch.ts';
import type { Power, Seat } from './seat.ts';

/** The latest answer that stands in the command that waits. */
function lastAnswer(battle: Battle): { readonly side?: string | undefined } | undefined {
  let takenBack = 0;
  for (let n = battle.waiting() ? battle.log.length : 0; n > 0; n--) {
    const entry = battle.log.entry(n);
    if (entry.kind === 'question' && entry.opens) break;
    if (entry.kind === 'take-back') takenBack++;
    if (entry.kind === 'answer' && takenBack-- === 0) return entry;
  }
  return undefined;
}

/** Whoever sits at a branch now. `changed` is called after all that they do. */
export function localSeat({ battle, side }: Branch, changed: () => void): Seat {
  const view = side === undefined ? battle : battle.side(side);
  const after = async (outcome: Outcome): Promise<Failure | undefined> => {
    if (!('events' in outcome)) return outcome;
    return void changed();
  };

  const answer = lastAnswer(battle);
  const may: Record<Power, boolean> = {
    undo: side === undefined && battle.canUndo,
    redo: side === undefined && battle.canRedo,
    cancel: side === undefined && !!battle.waiting(),
    takeBack: answer !== undefined && (side === undefined || answer.side === side),
  };
  const powers = (Object.keys(may) as Power[])
    .filter((power) => may[power])
    .map((power) => [power, async () => battle[power]() && changed()]);

  return {
    view,
    send: async ({ order, data }) => after(view.sendRaw(order, data)),
    answer: async (value) => after(view.answer(value)),
    powers: Object.fromEntries(powers),
  };
}
