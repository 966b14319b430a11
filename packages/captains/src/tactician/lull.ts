import { Clock, Ready } from 'enfilade/combat';
import type { View } from 'enfilade/engine';
import type { PickedOrder } from '../captain.ts';
import type { Lookahead } from './lookahead.ts';
import { quarryOf } from './position.ts';

/** A lull is this many turns in which the side has found nothing to do. */
const LULL = 2;
/** Even a side with no weapons searches once in this many turns, in case a rule has armed it. */
const RECHECK = 8;

/** Whether the side has given no order but `ready` for that long. */
export const inLull = ({ situation, ticksInTurn }: Lookahead): boolean =>
  situation.isIdleFor(LULL * ticksInTurn);

/** `ready` for the rest of the turn, with no search, if the side has no weapons and nothing moves. */
export function sitOut(look: Lookahead): PickedOrder | undefined {
  const { view, ticksInTurn, ticksLeft, appraiser } = look;
  const turn = view.get(Clock, undefined)?.turn ?? 0;
  const armed = look.fleet().some(({ weapons }) => weapons.some((each) => !each.destroyed));
  if (armed || ticksInTurn === 1 || turn % RECHECK === 0 || !inLull(look)) return undefined;

  const trial = look.trial();
  look.pass(trial, ticksLeft);
  const ranges = (state: View): string =>
    look
      .fleet(state)
      .map((ship) => quarryOf(look, state, ship)[0]?.range)
      .join();
  const { state } = trial;
  if (ranges(state) !== ranges(view) || appraiser.worth(state) !== appraiser.worth(view)) {
    return undefined;
  }
  const data = ticksLeft > 1 ? { impulses: ticksLeft } : {};
  return { order: Ready.id, data, reason: 'it can do no harm as things stand' };
}
