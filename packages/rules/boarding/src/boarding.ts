import { countAs, defineRule, guard, type AnyRule } from 'enfilade/engine';
import { impulse, ReachedOut } from 'enfilade/rulesets/impulse';
import { Board, capture, CaptureGoal } from './capture.ts';
import {
  BoardersFought,
  BoardersLanded,
  PartiesSent,
  RaidRolled,
  ShieldDropped,
  ShieldRaised,
  ShipCaptured,
  TransportBlocked,
} from './events.ts';
import { Raid, Raids, raids } from './raids.ts';
import { report } from './report.ts';
import { DropShield, RaiseShield, shields } from './shields.ts';
import { BoardingFields, Decks } from './state.ts';
import { TransporterLine } from './transporters.ts';

const events = [
  ShieldDropped,
  ShieldRaised,
  PartiesSent,
  TransportBlocked,
  RaidRolled,
  BoardersLanded,
  BoardersFought,
  ShipCaptured,
];

const definition = defineRule({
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

/** The type of `boarding`, by which a plugin's declaration file refers to it. */
export type BoardingModule = typeof definition & AnyRule;

/** Dropped shields, transporters, raids, boarding fights and capture. */
export const boarding: BoardingModule = definition;
