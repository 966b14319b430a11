import type { Sender } from '../resolve/permission.ts';
import type { SideView } from '../views/side-view.ts';
import type { Battle } from './battle.ts';

/** What a sender plays on: a player's view, or else a side's, or for the referee the battle itself. */
export function playedAs(battle: Battle, { side, player }: Sender): Battle | SideView {
  if (player !== undefined) return battle.player(player);
  return side === undefined ? battle : battle.side(side);
}
