import { seededDice, type DiceSource } from 'enfilade/engine';

const GOLDEN = (Math.sqrt(5) - 1) / 2;
/** With more dice than this in a roll, their sum is near its mean anyway. */
const FEW = 3;

/** The same dice, with each roll as far above the mean as it was below. A pair cancels much luck. */
export const mirrored =
  (source: DiceSource): DiceSource =>
  (wanted) =>
    wanted.dice.min + wanted.dice.max - source(wanted);

/** Dice whose runs are spread evenly over the faces, so that a volley does about what it should. */
export function evenDice(start: number): DiceSource {
  const many = seededDice(String(start));
  return (wanted) => {
    const { count, sides, min } = wanted.dice;
    if (count > FEW) return many(wanted);
    // Rolls for two purposes must not rise and fall together.
    let rest = (start * (1 + 2 * (wanted.purpose.length % 3)) + wanted.nth * GOLDEN) % 1;
    let total = min;
    for (let die = 0; die < count; die++) {
      total += Math.floor(rest * sides);
      rest = (rest * sides) % 1;
    }
    return total;
  };
}

/** Where in each quarter of a die's faces a sample's rolls fall. */
const PLACES = [0.5, 0.75, 0.25];
const QUARTERS = [0, 2, 1, 3];

/** Even dice on which any four single dice in a row show the same, so that no side is the luckier. */
export function fairDice(sample: number, start: number): DiceSource {
  const even = evenDice(start + sample * GOLDEN);
  return (wanted) => {
    const { count, sides, min } = wanted.dice;
    if (count > 1) return even(wanted);
    const quarter = QUARTERS[(wanted.nth + sample) % 4] ?? 0;
    return min + Math.floor((sides * (quarter + (PLACES[sample % 3] ?? 0))) / 4);
  };
}
