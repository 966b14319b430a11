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
