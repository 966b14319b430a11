import { defaulted, defineRule, optional, whole, type AnyRule } from 'enfilade/engine';
import { impulse } from 'enfilade/rulesets/impulse';
import * as z from 'zod/mini';
import { boundaries } from './boundaries.ts';
import { candidates } from './candidates.ts';
import { events, Speed, Steer } from './events.ts';
import { MovementFields } from './fields.ts';
import { edges, WIDEST, withinWalls } from './map.ts';
import {
  AboutToStep,
  AfterImpacts,
  AfterSpeeds,
  AfterSteps,
  BeforeSteps,
  MovementOver,
  ShipsStepped,
} from './phases.ts';
import { speeds } from './speeds.ts';
import { report } from './report.ts';
import { Courses, Helms } from './state.ts';
import { steering } from './steering.ts';
import { stepping } from './steps.ts';
import {
  CarriedBy,
  ChangeSpeed,
  ChooseSpeed,
  FlightPlanForm,
  HasWalls,
  MapSize,
  MayHaveSpeed,
  MayTurn,
  MayTurnAtRest,
  OrderedSpeed,
  OrderSpeed,
  OwnSpeed,
  ResetCourse,
  SpeedChanges,
  SpeedLimits,
  StepDirection,
  SteppingSpeed,
  TurnInPlace,
  TurnMode,
} from './tokens.ts';
import { tactics } from './tactics.ts';
import { TurnUntil, until } from './until.ts';

const side = whole(1, WIDEST);

const definition = defineRule({
  id: 'movement',
  version: '2.0.0',
  since: '0.2.0',
  marksUnits: true,
  migrations: [
    {
      from: '1.0.0',
      corrected:
        'A moveCost such as 0.67 means the fraction that it is near, the first step after a whole turn at speed 0 is no slip (C4.36), and on a shield boundary the next step settles the default (D3.41).',
    },
  ],
  about: 'Units fly by speed and turn mode, a hex at a time, as the impulses pass.',
  requires: [impulse],
  options: z.strictObject({
    map: defaulted(
      z.tuple([side, side], { error: 'Give the columns and the rows, as in [42, 30].' }),
      [WIDEST, WIDEST],
      'Its columns and rows. The first hex is 0101.',
    ),
    // It has no default, so that the log of a battle without it stays as it always was.
    walls: optional(
      z.boolean(),
      'With true, a step off the map is lost, and no unit may withdraw. Left out, it is false.',
    ),
  }),
  // prettier-ignore
  defines: [
    MovementFields, FlightPlanForm, Speed, Steer, Courses, Helms, TurnUntil, ...events,
    MayHaveSpeed, OrderSpeed, OrderedSpeed, ChooseSpeed, MayTurn, TurnMode,
    SpeedLimits, SpeedChanges, ChangeSpeed, SteppingSpeed, StepDirection, CarriedBy,
    TurnInPlace, ResetCourse, MayTurnAtRest, OwnSpeed, MapSize, HasWalls,
    BeforeSteps, AboutToStep, ShipsStepped, AfterSteps, AfterImpacts, MovementOver, AfterSpeeds,
  ],

  rules: ({ map, walls }) => [
    ...speeds,
    ...steering,
    stepping,
    ...edges(map),
    ...(walls ? withinWalls : []),
    boundaries,
    ...until,
    ...report,
    ...candidates,
    tactics,
  ],
});

/** The type of `movement`, by which a plugin's declaration file refers to it. */
export type MovementModule = typeof definition & AnyRule;

/** Units fly by speed and turn mode, a hex at a time, as the impulses pass. */
export const movement: MovementModule = definition;
