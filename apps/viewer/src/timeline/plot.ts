import { nameOf } from 'enfilade/combat';
import { byId, grouped } from 'enfilade/engine';
import type { LogIndex, Story } from '../story/story.ts';
import { countUpTo } from '../story/series.ts';

/** Some ships whose damage is drawn as one line: a side, or the chosen ship. */
export interface Plotted {
  readonly name: string;
  readonly side: string;
  readonly ships: readonly string[];
  readonly alone?: boolean;
}

/** Every side, and then the chosen ship. */
export function plottedIn({ replay, index }: Story, chosen: string | undefined): Plotted[] {
  const sides = [...grouped(index.ships, ({ side }) => side)].map(([side, ships]) => {
    return { name: side, side, ships: ships.map(({ id }) => id) };
  });
  const ship = chosen === undefined ? undefined : byId(index.ships, chosen);
  if (!ship) return sides;
  const name = nameOf(replay.state, ship.id);
  return [...sides, { name, side: ship.side, ships: [ship.id], alone: true }];
}

/** The positions at which to read a log of some length: each of them, or `most` evenly spread. */
export function samplesOf(length: number, most: number): number[] {
  const steps = Math.min(length, most);
  return Array.from({ length: steps + 1 }, (_, at) => Math.round((at * length) / (steps || 1)));
}

/** All the damage that some ships have taken by a position. */
export function damageTo(index: LogIndex, ships: readonly string[], position: number): number {
  return ships.reduce((sum, ship) => sum + (index.pastOf(ship, position)?.damage ?? 0), 0);
}

/** Where the next Round or turn starts, or the latest that started before this position. */
export function turnFrom({ turns, length }: LogIndex, position: number, way: 1 | -1): number {
  const { positions } = turns;
  return way > 0
    ? (positions[countUpTo(positions, position)] ?? length)
    : (positions[countUpTo(positions, position - 1) - 1] ?? 0);
}

/** The starts of Rounds or turns, thinned so that they are at least `gap` positions apart. */
export function ticksOf({ turns }: LogIndex, gap: number): { position: number; turn: number }[] {
  let next = 0;
  return turns.positions.flatMap((position, at) => {
    if (position < next) return [];
    next = position + gap;
    return { position, turn: turns.values[at] ?? 0 };
  });
}
