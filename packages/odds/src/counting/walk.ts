import type { DiceSource, DiceSpec } from 'enfilade/engine';
import { trialDice } from '../playing/dice.ts';
import type { Player } from '../playing/player.ts';
import { ODDS_LIMITS } from '../question.ts';
import { count, emptyTally, scale, type Tally } from './tally.ts';
import { waysOf } from './ways.ts';

/** A roll with totals still to try, and the totals that lead up to it. */
interface Fork {
  readonly before: readonly number[];
  readonly max: number;
  next: number;
}

const gcd = (a: bigint, b: bigint): bigint => (b ? gcd(b, a % b) : a);

/**
 * Plays every way in which the totals can fall. Each roll that is met adds its other totals to
 * the count of known paths. Early rolls add the most, so they are explored first: a tree with too
 * many paths is then given up after only a small part of it.
 */
export class Walk {
  readonly tally: Tally = emptyTally();
  /** The paths played, and those known to exist. */
  walked = 0;
  known = 1;
  tooLarge = false;
  /** By depth. */
  readonly #forks: Fork[][] = Array.from({ length: ODDS_LIMITS.rollsOnPath }, () => []);
  readonly #ways = new Map<string, bigint[]>();
  /** The weight that stands for certainty. */
  #whole = 1n;

  constructor(private readonly player: Player) {}

  /** Walks until the tree is done or found too large, and pauses after each path. */
  *paths(): Generator<void, void, void> {
    for (let start = this.#next(); start && !this.tooLarge; start = this.#next()) {
      this.#play(start);
      yield;
    }
  }

  #next(): number[] | undefined {
    if (!this.walked) return [];
    const level = this.#forks.find((forks) => forks.length);
    const fork = level?.at(-1);
    if (!fork) return undefined;
    if (fork.next === fork.max) level?.pop();
    return [...fork.before, fork.next++];
  }

  #play(totals: number[]): void {
    const rolled: DiceSpec[] = [];
    // The least total over and over could keep a rule rolling for ever.
    let onward: DiceSource | undefined;
    const result = this.player.play((wanted) => {
      if (!this.tooLarge && rolled.length === totals.length) this.#branch(totals, wanted.dice);
      if (this.tooLarge) return (onward ??= trialDice('walk', 0))(wanted);
      return totals[rolled.push(wanted.dice) - 1] as number;
    });
    if (!this.tooLarge) count(this.tally, result, this.walked, this.#weigh(rolled, totals));
    this.walked++;
  }

  #branch(totals: number[], { min, max }: DiceSpec): void {
    const level = this.#forks[totals.length];
    this.known += max - min;
    this.tooLarge = !level || this.known > ODDS_LIMITS.paths;
    if (max > min) level?.push({ before: [...totals], max, next: min + 1 });
    totals.push(min);
  }

  #weigh(rolled: readonly DiceSpec[], totals: readonly number[]): bigint {
    let [ways, outOf] = [1n, 1n];
    rolled.forEach((dice, at) => {
      const each = this.#ways.get(dice.notation) ?? waysOf(dice);
      this.#ways.set(dice.notation, each);
      ways *= each[(totals[at] ?? 0) - dice.min] ?? 0n;
      outOf *= BigInt(dice.sides) ** BigInt(dice.count);
    });
    if (this.#whole % outOf) {
      const factor = outOf / gcd(this.#whole, outOf);
      this.#whole *= factor;
      scale(this.tally, factor);
    }
    return ways * (this.#whole / outOf);
  }
}
