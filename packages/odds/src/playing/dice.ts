import { seededDice, type DiceSource, type Rolls } from 'enfilade/engine';

/**
 * The dice of one trial of a sample. They go by purpose alone, so that two plans meet the same
 * luck whichever modules roll for them, and a total is not dealt again after a refused order.
 */
export function trialDice(seed: string, trial: number): DiceSource {
  // A simulation has nothing to hide, so it takes the quick generator whatever the seed.
  const source = seededDice(`${seed}/${trial}`, 'alea-1');
  const counts = new Map<string, number>();
  return ({ dice, purpose }) => {
    const nth = counts.get(purpose) ?? 0;
    counts.set(purpose, nth + 1);
    return source({ dice, by: 'odds', purpose, nth });
  };
}

/** Dice that fall as they did in an earlier trial. */
export function sameDice(drawn: readonly number[]): DiceSource {
  let next = 0;
  return ({ dice }) => drawn[next++] ?? dice.min;
}

/** Deals an order's scripted totals ahead of the dice. Unlike the engine, it lets some go unused. */
export class ScriptedDice {
  /** Whether a scripted total has met dice that cannot show it. */
  misfit = false;
  /** The order's totals that are still to be dealt, by purpose, with the next one last. */
  #unused: Map<string, number[]> | undefined;

  /** `drawn` is what the dice have given, from which the trial can be played again. */
  constructor(
    private readonly source: DiceSource,
    readonly drawn: number[] = [],
  ) {}

  /** Starts on the next order. */
  open(rolls: Rolls | undefined): void {
    this.#unused =
      rolls && new Map(Object.entries(rolls).map(([purpose, all]) => [purpose, all.toReversed()]));
  }

  readonly deal: DiceSource = (wanted) => {
    const { dice, purpose } = wanted;
    const given = this.#unused?.get(purpose)?.pop();
    if (given === undefined) {
      const total = this.source(wanted);
      this.drawn.push(total);
      return total;
    }
    if (Number.isInteger(given) && given >= dice.min && given <= dice.max) return given;
    this.misfit = true;
    return dice.min;
  };

  /** Whether the order has left any of its totals unused. */
  get leftOver(): boolean {
    return !!this.#unused && [...this.#unused.values()].some(({ length }) => length > 0);
  }
}
