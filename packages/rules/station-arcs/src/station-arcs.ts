import { builtOf, counted } from 'enfilade/combat';
import { defaulted, defineRule, mention, veto, type View } from 'enfilade/engine';
import { MayFire, span, SpanWeaponFields, type SpanVessel } from 'enfilade/rulesets/span';
import * as z from 'zod/mini';
import { allowance, showAllowance } from './allowance.ts';
import { share, StationArcFields } from './fields.ts';
import { arcOf, CALLED, countByArc, limitsOf, USUAL, valueOf } from './limits.ts';
import type { Arc, ArcTerms, Share } from './limits.ts';
import { presentation } from './presentation.ts';

const ID = 'station-arcs';

const builtByArc = (view: View, id: string): Record<Arc, number> =>
  countByArc(builtOf(view, id).weapons.map(SpanWeaponFields.of));

type Shares = ArcTerms & Record<Arc, Share>;

/** The shares that hold for a vessel, if it is limited at all. */
function sharesOf(vessel: SpanVessel, options: Shares): Shares | undefined {
  const own = vessel.kind === 'station' && (StationArcFields.of(vessel).stationArcs ?? true);
  if (typeof own === 'boolean') return own ? options : undefined;
  const { fixed = options.fixed, turret = options.turret } = own;
  return { ...options, fixed, turret };
}

/** A station cannot turn, so only a share of its weapons bears on any one target. */
export const stationArcs = defineRule({
  id: ID,
  version: '2.0.0',
  since: '0.1.0',
  marksUnits: true,
  migrations: [
    {
      from: '1.0.0',
      corrected:
        'Limits go by the weapons that a station was built with, and a share of 0 allows none even with atLeastOne.',
    },
  ],
  about: 'A station fires only a share of its fixed and turreted weapons at one target in a Round.',
  requires: [span],
  options: z.strictObject({
    fixed: defaulted(share, USUAL.fixed, 'The share of fixed weapons that bears on a target.'),
    turret: defaulted(share, USUAL.turret, 'The share of turrets that bears on a target.'),
    atLeastOne: defaulted(
      z.boolean(),
      true,
      'Whether a limit below 1 is raised to 1, unless the share is 0.',
    ),
  }),
  defines: [StationArcFields],

  rules: (options) => [
    veto(MayFire, (shot, view) => {
      const { firer, weapon, alongside, named } = shot;
      const arc = arcOf(weapon);
      const shares = sharesOf(firer, options);
      if (!arc || !shares) return undefined;

      // Clause 3: neither a loss nor a correction alters the limits.
      const built = view.derive(builtByArc, firer.id);
      const limits = limitsOf(built, shares);
      const left = allowance(view, firer, shot.target.id, limits);
      if (alongside.filter((each) => arcOf(each) === arc).length < left[arc]) return undefined;

      const all = counted(built[arc], CALLED[arc]);
      const why = [
        limits[arc] || !valueOf(shares[arc])
          ? `${mention(firer.id)} may fire ${limits[arc] || 'none'} of its ${all} at one target in a Round (${ID} 1).`
          : `${shares[arc]} of ${mention(firer.id)}'s ${all} rounds down to none (${ID} 3). The option atLeastOne would allow one.`,
      ];
      if (weapon.mount !== arc) why.push(`An energy lance counts as fixed (${ID} 2).`);
      if (named) why.push(showAllowance(view, shot, left));
      return why.join(' ');
    }),
    presentation((view, vessel) => {
      const shares = sharesOf(vessel, options);
      return shares && limitsOf(view.derive(builtByArc, vessel.id), shares);
    }),
  ],
});
