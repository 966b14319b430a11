import type { Failure, Outcome } from 'enfilade/engine';
import type { Branch } from './branch.ts';
import type { Drafts } from './drafts.ts';
import type { Power, Seat } from './seat.ts';
import { takingBack } from './take-back.ts';

/** Whoever sits at a branch now. `changed` is called after all that they do. */
export function localSeat(branch: Branch, drafts: Drafts, changed: () => void): Seat {
  const { battle, side } = branch;
  const view = side === undefined ? battle : battle.side(side);
  const after = async (outcome: Outcome): Promise<Failure | undefined> => {
    if (!('events' in outcome)) return outcome;
    return void changed();
  };

  const referees = side === undefined;
  const ways: Record<Power, (() => unknown) | false | undefined> = {
    undo: referees && battle.canUndo && (() => battle.undo()),
    redo: referees && battle.canRedo && (() => battle.redo()),
    cancel: referees && battle.waiting() && (() => battle.cancel()),
    takeBack: takingBack(branch),
  };
  const powers = Object.entries(ways).flatMap(([power, act]) => {
    const use = async (): Promise<void> => {
      if (act) act();
      changed();
    };
    return act ? [[power, use]] : [];
  });

  return {
    view,
    drafts,
    send: async ({ order, data }) => after(view.sendRaw(order, data)),
    answer: async (value) => after(view.answer(value)),
    powers: Object.fromEntries(powers),
  };
}
