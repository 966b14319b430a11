import { BattleOutcome, everyVessel, isFighting, sidesIn } from 'enfilade/combat';
import { isSetupError, Rulebook, type AnyRule, type Replay, type View } from 'enfilade/engine';
import { rules } from '../at-hand.ts';

/** A branch in which each side gives its own orders, and sees only its own view. */
export interface Game {
  /** Each side that the computer plays, with its captain's id. People play the others. */
  readonly captains: readonly (readonly [side: string, captain: string])[];
}

export const captainOf = (game: Game | undefined, side: string | undefined): string | undefined =>
  game?.captains.find(([each]) => each === side)?.[1];

export const peopleIn = (game: Game, state: View): string[] =>
  sidesIn(state).filter((side) => captainOf(game, side) === undefined);

export const hasShips = (state: View, side: string | undefined): boolean =>
  everyVessel(state).some((ship) => ship.side === side && isFighting(ship));

const canEnd = (rulebook: Rulebook): boolean =>
  rulebook.hooks('answer', BattleOutcome.id).length > 0;

/** A module at hand that would say who has won, if the battle has none. */
export function endingFor({ rulebook }: Replay): AnyRule | undefined {
  if (canEnd(rulebook)) return undefined;
  const loaded = rulebook.modules.map(({ rule }) => rule);
  return rules.find((rule) => {
    try {
      return !loaded.some(({ id }) => id === rule.id) && canEnd(new Rulebook([...loaded, rule]));
    } catch (error) {
      if (isSetupError(error)) return false;
      throw error;
    }
  });
}
