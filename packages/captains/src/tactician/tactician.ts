import { defineCaptain, type Captain } from '../captain.ts';
import { bestOption } from './choices.ts';
import { Lookahead } from './lookahead.ts';
import { Planner } from './planner.ts';
import { orderInWholeTurn } from './whole-turn.ts';

/** What `tacticianWith` takes. */
export interface TacticianOptions {
  readonly id?: string;
  /** The orders and ticks that it may simulate in each search of a decision. By default, 1100. */
  readonly budget?: number;
}

/** A tactician that thinks more, or less. */
export function tacticianWith({ id = 'tactician', budget = 1100 }: TacticianOptions): Captain {
  return defineCaptain({
    id,
    about: 'Plays plans out in the simulator, and follows the one that does best.',
    order(situation) {
      const look = new Lookahead(situation, budget);
      return look.ticksInTurn > 1 ? new Planner(look).decide() : orderInWholeTurn(look);
    },
    choose: bestOption,
  });
}

/** The captain that plans. It knows no rule by name, so it plays homebrew ones too. */
export const tactician: Captain = tacticianWith({});

/** The tactician on a small budget, for many battles. */
export const quick: Captain = {
  ...tacticianWith({ id: 'quick', budget: 250 }),
  about: 'The tactician, with a quarter of the thought.',
};
