import type { Replay, View } from 'enfilade/engine';
import { IsExpendable } from './expendables.ts';
import { everyVessel, isFighting } from './fleet.ts';
import { isOver } from './outcome.ts';
import { isReady, mustWait, ReadySides } from './ready-sides.ts';

/** The sides that have ships, present or still to arrive, in the order first listed. */
export function sidesIn(view: View): string[] {
  return [...new Set(everyVessel(view).map(({ side }) => side))];
}

/** Clock 3: the sides that the clock waits for. Ammunition is not waited for. */
export function sidesNotReady(view: View): string[] {
  const ships = everyVessel(view).filter(isFighting);
  const crewed = ships.filter((ship) => !view.get(IsExpendable, ship));
  const sides = new Set(crewed.map(({ side }) => side));
  return sidesIn(view).filter((side) => sides.has(side) && !isReady(view, side));
}

function awaitedIn(view: View): string[] {
  if (isOver(view)) return [];
  const known = sidesNotReady(view);
  if (known.length || view.viewer === undefined || !view.read(ReadySides).length) return known;
  // The clock has not moved, so it waits for a ship or an order that this view does not show.
  return sidesIn(view).filter((side) => side !== view.viewer && !mustWait(view, side));
}

/**
 * The sides that a battle waits for: the one that is asked a question, or else those that are not
 * ready. Give it a battle, a side's view or a replay. A bare state knows of no question.
 */
export function waitingFor(source: Replay | View, position?: number): string[] {
  if (!('log' in source)) return awaitedIn(source);
  const asks = source.waiting(position)?.asks;
  if (asks) return asks.side === undefined ? [] : [asks.side];
  return awaitedIn(source.at(position ?? source.log.length));
}
