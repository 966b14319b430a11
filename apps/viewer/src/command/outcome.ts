import { BattleOutcome, canEnd, everyVessel, isFighting, isShip } from 'enfilade/combat';
import { showEnding } from 'enfilade/combat';
import type { Rulebook, View } from 'enfilade/engine';

/** How a battle has come out, if it has. Where no rule ends it, that is by the last side left. */
export function outcomeOf(
  state: View,
  rulebook: Rulebook,
): { side: string | undefined; words: string } | undefined {
  const ending = state.get(BattleOutcome, undefined);
  if (ending) return { side: ending.winner ?? undefined, words: showEnding(ending) };
  // A view may lack ships that are hidden.
  if (canEnd(rulebook) || state.viewer !== undefined) return undefined;
  const ships = everyVessel(state).filter((ship) => isShip(state, ship));
  const [side, rival] = new Set(ships.filter(isFighting).map((ship) => ship.side));
  if (side === undefined || rival !== undefined || ships.every((ship) => ship.side === side))
    return undefined;
  return { side, words: `${side} holds the field: no other side has a ship left fighting.` };
}
