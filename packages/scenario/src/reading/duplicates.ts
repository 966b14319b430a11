import { composed } from 'enfilade/engine';
import { quoted } from './mistakes.ts';
import type { ReadState } from './read-state.ts';
import { partAt, partsOf, reject, type Placed } from './values/placed.ts';

type Repeat = Readonly<{ name: string; first: string; spot: Placed['spot'] }>;

/** Each name in a field of these units that has the same key as an earlier one. */
function repeats(units: Placed, field: string, keyOf: (name: string) => string): Repeat[] {
  const seen = new Map<string, string>();
  return partsOf(units).flatMap((unit) => {
    const { value: name, spot } = partAt(unit, [field]);
    if (typeof name !== 'string') return [];
    const first = seen.get(keyOf(name));
    if (first === undefined) seen.set(keyOf(name), name);
    return first === undefined ? [] : { name, first, spot };
  });
}

export const idTaken = (what: 'ship' | 'weapon', id: string): string =>
  `There is already a ${what} ${quoted(id)}. Give this one another id.`;

/** Reports repeated ids. The schemas miss look-alikes, and stop looking once they find other faults. */
export function checkIds(readState: ReadState, units: Placed, what: 'ship' | 'weapon'): void {
  for (const { first, spot } of repeats(units, 'id', composed)) {
    reject(readState, spot, ['id'], idTaken(what, first));
  }
}

/** "Blue" beside "blue" would silently make a third side. */
export const sideKey = (side: string): string => composed(side).trim().toLowerCase();

export const sidesTooAlike = (name: string, first: string): string =>
  `${quoted(name)} would be a different side from ${quoted(first)}. Spell them alike, or further apart.`;

export function checkSides(readState: ReadState, ships: Placed): void {
  for (const { name, first, spot } of repeats(ships, 'side', sideKey)) {
    if (name !== first) reject(readState, spot, ['side'], sidesTooAlike(name, first));
  }
}
