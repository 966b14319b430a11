import { fault, partAt, type Fitted } from './fitting/fitted.ts';
import { composed } from './fitting/spelling.ts';
import { quoted } from './mistakes.ts';
import type { Reading } from './reading.ts';

/** Each name in a field of these units that comes to the same as an earlier one. */
function* twins(
  units: Fitted,
  field: string,
  keyOf: (name: string) => string,
): Generator<{ name: string; first: string; spot: Fitted['spot'] }> {
  const seen = new Map<string, string>();
  for (const unit of units.parts?.values() ?? []) {
    const { value: name, spot } = partAt(unit, [field]);
    if (typeof name !== 'string') continue;
    const first = seen.get(keyOf(name));
    if (first === undefined) seen.set(keyOf(name), name);
    else yield { name, first, spot };
  }
}

/** The schemas see neither ids that only look the same, nor any twins beside some other faults. */
export function checkIds(reading: Reading, units: Fitted, what: 'ship' | 'weapon'): void {
  for (const { first, spot } of twins(units, 'id', composed)) {
    const message = `There is already a ${what} ${quoted(first)}. Give this one another id.`;
    fault(reading, spot, ['id'], () => message);
  }
}

/** "Blue" beside "blue" would make a third side in silence. */
export function checkSides(reading: Reading, ships: Fitted): void {
  const keyOf = (side: string): string => composed(side).trim().toLowerCase();
  for (const { name, first, spot } of twins(ships, 'side', keyOf)) {
    if (name === first) continue;
    const message = `${quoted(name)} would be a different side from ${quoted(first)}. Spell them alike, or further apart.`;
    fault(reading, spot, ['side'], () => message);
  }
}
