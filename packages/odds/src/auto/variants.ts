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

export function variantsOf(battle: AutoPlan['battle'], options: AutoOddsOptions): Variants {
  const { orders, captains = {}, rules, vs, forbid = {}, vary } = options;
  const match = (plan: AutoPlan, more = {}): Match => new Match(plan, { captains, rules, ...more });
  const plan = { battle, orders };
  let variants: Variants;
  if (vary) {
    if (vs) throw new SetupError([{ path: ['vary'], message: 'Give "vary" or "vs", not both.' }]);
    const battles = battlesAt(battle, vary);
    const others = [...battles.values()].filter((each) => each !== battle);
    variants = {
      matches: [
        match(plan, { forbid }),
        ...others.map((each) => match({ battle: each, orders }, { forbid })),
      ],
      compared: false,
      sweep: [...battles].map(([value, each]) => ({ value, at: 1 + others.indexOf(each) })),
    };
  } else {
    const compared = vs !== undefined || Object.values(forbid).flat().length > 0;
    const others = compared ? [match(vs ?? plan, { forbid, vs: vs !== undefined })] : [];
    variants = { matches: [match(plan), ...others], compared, sweep: [] };
  }

  const sides = variants.matches.flatMap((each) => each.sides);
  for (const side of Object.keys(captains).filter((each) => !sides.includes(each))) {
    const message = `There is no side "${side}". ${suggest(side, sides)}`;
    throw new SetupError([{ path: ['captains', side], message }]);
  }
  return variants;
}
