import type { Captain, Situation } from 'enfilade/captains';
import type { Simulator } from 'enfilade/engine';

/** A command that is logged and shown to each side costs as much as this many that are simulated. */
export const COMMAND = 30;

/** The work that the trials have between them unless told otherwise: see docs/odds.md. */
const BUDGET = 12_000_000;
const [FEWEST_PLAYED, MOST_PLAYED] = [4, 10_000];

/** How many trials fit the budget, once the first have done enough work to tell. */
export function trialsFor(played: number, work: number): number | undefined {
  if (work < BUDGET / 10 && played < 100) return undefined;
  const fit = Math.floor((BUDGET * played) / Math.max(1, work));
  return Math.max(FEWEST_PLAYED, played, Math.min(MOST_PLAYED, Number(fit.toPrecision(2))));
}

/** The methods of a simulator and its trials that run rules or copy a state. */
const SIMULATES = new Set<PropertyKey>(['objectionTo', 'send', 'run', 'trial', 'simulator']);
const BRANCHES = new Set<PropertyKey>(['trial', 'simulator']);

function watched<Target extends object>(target: Target, count: () => void): Target {
  return new Proxy(target, {
    get(_, key) {
      const value: unknown = Reflect.get(target, key);
      if (typeof value !== 'function') return value;
      return (...given: unknown[]) => {
        if (SIMULATES.has(key)) count();
        const result = value.apply(target, given);
        return BRANCHES.has(key) ? watched(result, count) : result;
      };
    },
  });
}

/** The same captain, with a call of `count` for each order that it simulates or has listed. */
export function metered(captain: Captain, count: (orders?: number) => void): Captain {
  const counting = (situation: Situation): Situation => ({
    ...situation,
    simulator: watched<Simulator>(situation.simulator, count),
    orders(options) {
      const listed = situation.orders(options);
      count(listed.length);
      return listed;
    },
  });
  return {
    ...captain,
    order: (situation) => captain.order(counting(situation)),
    choose: (choice, situation, waiting) => captain.choose(choice, counting(situation), waiting),
  };
}
