import { MapMarkers, Surroundings, VesselDestroyed } from 'enfilade/combat';
import { answer, defaulted, defineRule, modify, when, whole, within } from 'enfilade/engine';
import {
  Drifts,
  GunneryTn,
  planePoint,
  showPosition,
  span,
  spanVessel,
  VesselsMoved,
} from 'enfilade/rulesets/span';
import * as z from 'zod/mini';
import { touches } from './arithmetic.ts';
import { collide, collisionsOf, driftOf, DebrisDamage } from './collisions.ts';
import { refereeing } from './referee.ts';
import { Debris, debrisIn, DebrisInPlay, entryOf, fieldsOf, wreckOf } from './state.ts';
import {
  ClearDebris,
  DebrisCleared,
  DebrisDrifted,
  DebrisEntered,
  DebrisPlaced,
  PlaceDebris,
  WreckLeft,
} from './tokens.ts';
import { radius, showField, speed } from './schemas.ts';

/** Wrecks drift on. They spoil fire through them, and hurt the ships that fly into them. */
export const debris = defineRule({
  id: 'debris',
  version: '1.0.0',
  since: '0.1.0',
  marksUnits: true,
  about: 'Wrecks drift on, spoil fire through them, and hurt the ships that fly into them.',
  requires: [span],
  options: z.strictObject({
    radius: defaulted(radius, 0.5, 'Of a wreck, and of a field placed without one, in Spans.'),
    penalty: defaulted(whole(0, 100), 2, 'What a field takes off a Gunnery TN.'),
    stack: defaulted(z.boolean(), false, 'Whether each field in the way takes it off again.'),
    damageFactor: defaulted(within(0, 100), 2, 'Damage for each Span of Move.'),
    speed: defaulted(speed, 'ship', 'Whose Move a collision goes by.'),
    armorApplies: defaulted(z.boolean(), false, 'Whether AV comes off that damage.'),
    wrecks: defaulted(z.boolean(), true, 'Whether destroyed vessels leave fields.'),
  }),
  defines: [
    PlaceDebris,
    ClearDebris,
    Debris,
    DebrisInPlay,
    DebrisDamage,
    WreckLeft,
    DebrisPlaced,
    DebrisCleared,
    DebrisDrifted,
    DebrisEntered,
  ],

  rules: ({ radius, penalty, stack, wrecks, ...options }) => [
    answer(DebrisInPlay, (_, view) => fieldsOf(view, { wrecks, radius })),

    // Clause 1: a destroyed vessel leaves wreckage, which goes on moving.
    when(VesselDestroyed, ({ ship }, view) =>
      wrecks ? WreckLeft(wreckOf(spanVessel(view, ship), radius)) : undefined,
    ),
    answer(Drifts, (vessel, { read }) => {
      const isWreck = wrecks && entryOf(read(Debris), vessel.id);
      return isWreck && wreckOf(vessel, radius).move > 0 ? true : undefined;
    }),

    modify(GunneryTn, ({ firer, target }, view) => {
      const line = { from: firer.at, to: target.at };
      const crossed = debrisIn(view).filter((field) => touches(line, field));
      if (!crossed.length) return undefined;
      return crossed
        .slice(0, stack ? undefined : 1)
        .map((field) => ({ amount: -penalty, reason: `through ${showField(field)}`, clause: '3' }));
    }),

    // Clauses 4 and 5: placed fields move with the vessels, and each one entered hurts.
    when(VesselsMoved, function* (moved, view) {
      const fields = debrisIn(view);
      const collisions = collisionsOf(view, moved, fields, options.speed);
      const moves = fields.filter(({ wreck, move }) => !wreck && move > 0).map(driftOf);
      if (moves.length) yield DebrisDrifted({ moves });
      for (const each of collisions) yield collide(view, each, options);
    }),

    ...refereeing(radius),

    answer(MapMarkers, (_, view) =>
      debrisIn(view).map(({ id, wreck, at, radius, event }) => ({
        shape: 'debris' as const,
        label: wreck ? `The wreck of ${id}` : id,
        ship: wreck ? id : undefined,
        at: planePoint(at),
        radius,
        event,
      })),
    ),
    answer(Surroundings, (_, view) =>
      debrisIn(view).map((field) => {
        const drift = field.move ? `, heading ${field.heading} at Move ${field.move}` : '';
        return `Debris: ${showField(field)} at ${showPosition(field.at)}, radius ${field.radius}${drift}`;
      }),
    ),
  ],
});
