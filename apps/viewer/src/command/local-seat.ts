import type { Branch } from './branch.ts';
import type { Drafts } from './drafts.ts';
import { failureIn, seatAt, type PageSeat } from './seat.ts';
import { takingBack } from './take-back.ts';

/** Whoever sits at a branch now. `changed` is called after all that they do. */
export function localSeat(branch: Branch, drafts: Drafts, changed: () => void): PageSeat {
  const { battle, side } = branch;
  return seatAt(side === undefined ? battle : battle.side(side), {
    drafts,
    takeBack: takingBack(branch),
    async run(request) {
      const failure = failureIn(await request());
      if (!failure) changed();
      return failure;
    },
  });
}
