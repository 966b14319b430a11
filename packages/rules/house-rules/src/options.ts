import { name, orderedDamage } from 'enfilade/combat';
import {
  defaulted,
  described,
  listOf,
  optional,
  parseDice,
  within,
  type Frozen,
} from 'enfilade/engine';
import * as z from 'zod/mini';

/** The moments at which a house rule can deal damage. */
export const MOMENTS = ['shot', 'hit', 'miss', 'loss', 'hull-loss', 'turn-end'] as const;

const HOW_MUCH = 'Give a whole number, or dice such as 1d6 or 2d6+1.';
const dice = z.string().check(z.refine((text) => parseDice(text) !== undefined, HOW_MUCH));
const amount = optional(z.union([orderedDamage, dice], { error: HOW_MUCH }));

const houseRule = z.strictObject({
  name: described(name, 'What narration calls it.'),
  when: optional(
    z.record(z.string(), z.unknown()),
    'Facts that must all hold. Left out, it always applies.',
  ),
  modify: optional(
    z.record(z.string(), within(-1000, 1000)),
    'What to add, by point, as in { gunnery-tn: -2 }.',
  ),
  refuse: optional(
    z.string().check(z.minLength(1), z.maxLength(500)),
    'Forbids the shot, for this reason.',
  ),
  on: optional(z.enum(MOMENTS), 'When the damage is dealt.'),
  damage: optional(
    z.strictObject({ firer: amount, target: amount, ship: amount }),
    'Who takes how much, past armor and shields: a number or dice.',
  ),
});

/** A rule written as data. */
export type HouseRule = Frozen<z.output<typeof houseRule>>;

export const options = z.strictObject({
  rules: defaulted(listOf(houseRule, 0, 200), [], 'Each has a name, a condition and one effect.'),
});
