import { seededDice, type DiceSource, type Rolls } from 'enfilade/engine';

/** Totals by purpose. */
export type Script = ReadonlyMap<string, readonly number[]>;

export const scriptOf = (rolls: Rolls | undefined): Script | undefined =>
  rolls && new Map(Object.entries(rolls));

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
  readonly #source: DiceSource;
  #script: Script | undefined;
  #used: Map<string, number> | undefined;

  /** `drawn` is what the dice have given, from which the trial can be played again. */
  constructor(
    source: DiceSource,
    readonly drawn: number[] = [],
  ) {
    this.#source = source;
  }

  /** Starts on the next order. */
  open(script: Script | undefined): void {
    this.#script = script;
    this.#used = script && new Map();
  }

  readonly deal: DiceSource = (wanted) => {
    const { dice, purpose } = wanted;
    const at = this.#used?.get(purpose) ?? 0;
    const given = this.#script?.get(purpose)?.[at];
    if (given === undefined) {
      const total = this.#source(wanted);
      this.drawn.push(total);
      return total;
    }
    this.#used?.set(purpose, at + 1);
    if (Number.isInteger(given) && given >= dice.min && given <= dice.max) return given;
    this.misfit = true;
    return dice.min;
  };

  /** Whether the order has left any of its totals unused. */
  get leftOver(): boolean {
    if (!this.#script) return false;
    for (const [purpose, totals] of this.#script) {
      if ((this.#used?.get(purpose) ?? 0) < totals.length) return true;
    }
    return false;
  }
}
