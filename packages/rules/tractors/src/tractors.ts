import { countAsPlain } from 'enfilade/combat';
import { answer, countAs, defineRule } from 'enfilade/engine';
import { movement } from 'enfilade/rules/movement';
import { LaunchSeeker } from 'enfilade/rules/seeking-weapons';
import { LinksOf, ReachedOut, UnitHeld } from 'enfilade/rulesets/impulse';
import { NegativeTractorLine, TractorLine } from './costs.ts';
import { ending } from './ending.ts';
import { Release, Tractor, TractorEnded, TractorRenewed, TractorTried } from './events.ts';
import { heldShips } from './held-ships.ts';
import { linking, MayTractor } from './linking.ts';
import { report } from './report.ts';
import { withSeekers } from './seekers.ts';
import { linksOf, TractorBeams } from './state.ts';
import { towing } from './towing.ts';

/** Tractor beams hold seekers and shuttles, and tow ships. */
export const tractors = defineRule({
  id: 'tractors',
  version: '1.0.0',
  since: '0.3.0',
  marksUnits: true,
  about: 'Tractor beams hold seekers and shuttles, and tow ships.',
  requires: [movement],
  after: ['energy', 'seeking-weapons'],
  // prettier-ignore
  defines: [
    Tractor, Release, TractorLine, NegativeTractorLine, TractorBeams, MayTractor,
    TractorTried, TractorRenewed, TractorEnded,
    countAs(TractorTried, ReachedOut, ({ ship, target }) => ({ ship, target })),
    countAs(TractorTried, UnitHeld, ({ ship, target, holds }) =>
      holds ? { holder: ship, held: target } : undefined,
    ),
    // A renewal changes nothing, so no side need stop for it.
    ...countAsPlain(TractorRenewed),
  ],

  rules: (_, { ownerOf }) => [
    ...linking,
    ...ending,
    ...towing,
    ...heldShips,
    ...(ownerOf(LaunchSeeker) ? withSeekers : []),
    answer(LinksOf, ({ id }, view) =>
      linksOf(view, id).map(({ holder, held }) => ({ holder, held })),
    ),
    ...report,
  ],
});
