import { defineRule, guard } from 'enfilade/engine';
import { seekingWeapons } from 'enfilade/rules/seeking-weapons';
import { arming, SuicideLine, WeaselLine } from './arming.ts';
import { bays, Bays, ShuttleFields } from './bays.ts';
import { LaunchShuttle, ShuttleLaunched, WeaselVoided } from './events.ts';
import { launch, Launches } from './launch.ts';
import { presentation } from './presentation.ts';
import { Sorties } from './state.ts';
import { tactics } from './tactics.ts';
import { contact, weasels } from './weasels.ts';

/** Ships launch shuttles: plain ones, weasels that draw off seekers, and suicide shuttles. */
export const shuttles = defineRule({
  id: 'shuttles',
  version: '1.0.0',
  since: '0.3.0',
  marksUnits: true,
  about: 'Ships launch shuttles: plain ones, weasels that draw off seekers, and suicide shuttles.',
  requires: [seekingWeapons],
  after: ['energy'],
  // prettier-ignore
  defines: [
    ShuttleFields, LaunchShuttle, WeaselLine, SuicideLine,
    Bays, Sorties, ShuttleLaunched, WeaselVoided, ...Launches.tokens,
  ],
  rules: (_, loading) => [
    ...launch,
    ...bays,
    ...arming(loading),
    ...weasels,
    ...contact(loading),
    ...presentation,
    ...tactics,
    guard([ShuttleLaunched]),
  ],
});
