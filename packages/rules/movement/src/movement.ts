import { PlainMovement } from 'enfilade/combat';
import { countAs, defaulted, defineRule, whole } from 'enfilade/engine';
import { impulse } from 'enfilade/rulesets/impulse';
import * as z from 'zod/mini';
import { boundaries } from './boundaries.ts';
import { candidates } from './candidates.ts';
import {
  MapLeft,
  Speed,
  SpeedFixed,
  SpeedOrdered,
  Steer,
  SteeringOrdered,
  SteeringWaited,
  UnitSlipped,
  UnitTurned,
} from './events.ts';
import { MovementFields } from './fields.ts';
import { edges, WIDEST } from './map.ts';
import { speeds } from './speeds.ts';
import { report } from './report.ts';
import { Courses, Helms } from './state.ts';
import { steering } from './steering.ts';
import { stepping } from './steps.ts';
import {
  AfterSteps,
  BeforeSteps,
  ChooseSpeed,
  MapSize,
  MayHaveSpeed,
  MayTurn,
  OrderedSpeed,
  OrderSpeed,
  OwnSpeed,
  TurnMode,
} from './tokens.ts';

const side = whole(1, WIDEST);
const plain = (): object => ({});

const definition = defineRule({
  id: 'movement',
  version: '2.0.0',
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
  }),
  // prettier-ignore
  defines: [
    MovementFields, Speed, Steer, Courses, Helms,
    SpeedOrdered, SpeedFixed, SteeringOrdered, SteeringWaited, UnitTurned, UnitSlipped, MapLeft,
    MayHaveSpeed, OrderSpeed, OrderedSpeed, ChooseSpeed, MayTurn, TurnMode,
    OwnSpeed, MapSize, BeforeSteps, AfterSteps,
    countAs(SpeedOrdered, PlainMovement, plain),
    countAs(SpeedFixed, PlainMovement, plain),
    countAs(SteeringOrdered, PlainMovement, plain),
    countAs(SteeringWaited, PlainMovement, plain),
    countAs(UnitTurned, PlainMovement, plain),
    countAs(UnitSlipped, PlainMovement, plain),
  ],

  rules: ({ map }) => [
    ...speeds,
    ...steering,
    stepping,
    ...edges(map),
    boundaries,
    ...report,
    ...candidates,
  ],
});

/** The type of `movement`, by which a plugin's declaration file refers to it. */
export type MovementModule = Readonly<typeof definition>;

/** Units fly by speed and turn mode, a hex at a time, as the impulses pass. */
export const movement: MovementModule = definition;
