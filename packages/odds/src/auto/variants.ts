import { SetupError, suggest } from 'enfilade/engine';
import { Match } from './match.ts';
import type { AutoOddsOptions, AutoPlan } from './question.ts';
import { battlesAt } from './vary.ts';

/** The battles that each trial plays on one seed. `vs`, `forbid` and `vary` only choose these. */
export interface Variants {
  /** The battle as it was given comes first. */
  readonly matches: readonly [Match, ...Match[]];
  /** Whether the second is set beside the first. */
  readonly compared: boolean;
  /** Each value of a sweep, with the place of its match. */
  readonly sweep: readonly { readonly value: number; readonly at: number }[];
}

function variantsAsked(battle: AutoPlan['battle'], options: AutoOddsOptions): Variants {
  const { orders, captains, rules, vs, forbid = {}, vary } = options;
  const match = (plan: AutoPlan, more = {}): Match => new Match(plan, { captains, rules, ...more });
  const plan = { battle, orders };
  if (!vary) {
    const compared = vs !== undefined || Object.values(forbid).flat().length > 0;
    const others = compared ? [match(vs ?? plan, { forbid, vs: vs !== undefined })] : [];
    return { matches: [match(plan), ...others], compared, sweep: [] };
  }
  if (vs) throw new SetupError([{ path: ['vary'], message: 'Give "vary" or "vs", not both.' }]);
  const battles = battlesAt(battle, vary);
  const others = [...battles.values()].filter((each) => each !== battle);
  const varied = (each: AutoPlan['battle']): Match => match({ battle: each, orders }, { forbid });
  const sweep = [...battles].map(([value, each]) => ({ value, at: 1 + others.indexOf(each) }));
  return { matches: [varied(battle), ...others.map(varied)], compared: false, sweep };
}

export function variantsOf(battle: AutoPlan['battle'], options: AutoOddsOptions): Variants {
  const variants = variantsAsked(battle, options);
  const sides = variants.matches.flatMap((each) => each.sides);
  for (const side of Object.keys(options.captains ?? {}).filter((each) => !sides.includes(each))) {
    const message = `There is no side "${side}". ${suggest(side, sides)}`;
    throw new SetupError([{ path: ['captains', side], message }]);
  }
  return variants;
}
