import { countAs, defineRule, guard } from 'enfilade/engine';
import { impulse, ReachedOut } from 'enfilade/rulesets/impulse';
import { Board, capture, CaptureGoal } from './capture.ts';
import { events, PartiesSent } from './events.ts';
import { Raid, Raids, raids } from './raids.ts';
import { report } from './report.ts';
import { DropShield, RaiseShield, shields } from './shields.ts';
import { BoardingFields, Decks } from './state.ts';
import { TransporterLine } from './transporters.ts';

/** Dropped shields, transporters, raids, boarding fights and capture. */
export const boarding = defineRule({
  id: 'boarding',
  version: '1.0.0',
  since: '0.3.0',
  marksUnits: true,
  about: 'Marines beam through a dropped shield, to raid a ship or to capture it.',
  requires: [impulse],
  after: ['energy'],
  defines: [
    DropShield,
    RaiseShield,
    Raid,
    Board,
    BoardingFields,
    TransporterLine,
    CaptureGoal,
    Decks,
    ...events,
    ...Raids.tokens,
    countAs(PartiesSent, ReachedOut, ({ ship, target }) => ({ ship, target })),
  ],
  rules: () => [guard(events), ...shields, ...raids, ...capture, ...report],
});
