import {
  combine,
  defineFields,
  defineQuery,
  modify,
  optional,
  veto,
  type Adjustment,
  type Hook,
} from 'enfilade/engine';
import * as z from 'zod/mini';
import { leftToReferee } from './candidates.ts';
import { AttackForm } from './forms.ts';
import { name, rating } from './schemas.ts';
import { MayAttack, Shift, type Engagement } from './shots.ts';

/** The field `modifier` of an attack. */
export const ModifierFields = defineFields(AttackForm, {
  modifier: optional(
    z.strictObject({ amount: rating, reason: name }),
    "The referee's only: a change to the chance to hit. More is easier.",
  ),
});

/** A ruleset answers `true` if it puts `refereesModifier` on a point of its own. */
export const AppliesModifier = defineQuery<void, true>(
  'applies-modifier',
  "Whether the ruleset applies the referee's modifier itself. If not, it comes off the shift.",
).combinedBy(combine.any);

/** The referee's modifier on an attack, for a point at which more is easier. */
export function refereesModifier({ attack }: Pick<Engagement, 'attack'>): Adjustment | undefined {
  const { modifier } = ModifierFields.of(attack);
  return modifier?.amount ? modifier : undefined;
}

/** Combat 8: the referee changes an attack's chance to hit. */
export const modifiers: readonly Hook[] = [
  leftToReferee(AttackForm, 'modifier'),
  veto(MayAttack, ({ attack }, { sender }) =>
    sender !== undefined && ModifierFields.of(attack).modifier
      ? 'Only the referee may give an attack a "modifier" (combat 8). Leave it out.'
      : undefined,
  ),
  modify(Shift, (shot, { get }) => {
    const modifier = refereesModifier(shot);
    if (!modifier || get(AppliesModifier, undefined)) return undefined;
    return { amount: -modifier.amount, reason: modifier.reason };
  }),
];
