import { VesselDestroyed } from 'enfilade/combat';
import { answer, byId, defineRule, modify, react } from 'enfilade/engine';
import { Drifts, GunneryTn, span, spanVessel, VesselsMoved } from 'enfilade/rulesets/span';
import { filter, map, mergeMap } from 'rxjs';
import * as z from 'zod';
import { touches } from './arithmetic.ts';
import { collide, collisionsOf, driftOf } from './collisions.ts';
import { refereeing } from './referee.ts';
import { Debris, debrisIn, DebrisInPlay, fieldsOf, wreckOf } from './state.ts';
import { ClearDebris, DebrisCleared, DebrisDamage, DebrisDrifted } from './tokens.ts';
import { DebrisEntered, DebrisPlaced, PlaceDebris, WreckLeft } from './tokens.ts';
import { radius, showField, speed } from './schemas.ts';

/** Wrecks drift on. They spoil fire through them, and hurt the ships that fly into them. */
export const debris = defineRule({
  id: 'debris',
  version: '1.0.0',
  about: 'Wrecks drift on, spoil fire through them, and hurt the ships that fly into them.',
  requires: [span],
  options: z.strictObject({
    radius: radius
      .default(0.5)
      .describe('Of a wreck, and of a field placed without one, in Spans.'),
    penalty: z.int().min(0).max(100).default(2).describe('What a field takes off a Gunnery TN.'),
    stack: z.boolean().default(false).describe('Whether each field in the way takes it off again.'),
    damageFactor: z.number().min(0).max(100).default(2).describe('Damage for each Span of Move.'),
    speed: speed.default('ship').describe('Whose Move a collision goes by.'),
    armorApplies: z.boolean().default(false).describe('Whether AV comes off that damage.'),
    wrecks: z.boolean().default(true).describe('Whether destroyed vessels leave fields.'),
  }),
  defines: [
    ...[PlaceDebris, ClearDebris, Debris, DebrisInPlay, DebrisDamage],
    ...[WreckLeft, DebrisPlaced, DebrisCleared, DebrisDrifted, DebrisEntered],
  ],

  rules: ({ radius, penalty, stack, wrecks, ...terms }) => [
    answer(DebrisInPlay, (_, view) => fieldsOf(view, { wrecks, radius })),

    // Clause 1: a destroyed vessel leaves wreckage, which goes on moving.
    react(VesselDestroyed, (destroyed$, view) =>
      destroyed$.pipe(
        filter(() => wrecks),
        map(({ ship }) => WreckLeft(wreckOf(spanVessel(view, ship), radius))),
      ),
    ),
    answer(Drifts, (vessel, { read }) => {
      const isWreck = wrecks && byId(read(Debris).fields, vessel.id);
      return isWreck && wreckOf(vessel, radius).move > 0 ? true : undefined;
    }),

    modify(GunneryTn, ({ firer, target }, view) =>
      debrisIn(view)
        .filter((field) => touches({ from: firer.at, to: target.at }, field))
        .slice(0, stack ? undefined : 1)
        .map((field) => ({ amount: -penalty, reason: `through ${showField(field)}`, clause: '3' })),
    ),

    // Clauses 4 and 5: placed fields move with the vessels, and each one entered hurts.
    react(VesselsMoved, (moved$, view) =>
      moved$.pipe(
        mergeMap((moved) => {
          const fields = debrisIn(view);
          const moves = fields.filter(({ wreck, move }) => !wreck && move > 0).map(driftOf);
          return [
            ...(moves.length ? [DebrisDrifted({ moves })] : []),
            ...collisionsOf(view, moved, fields, terms.speed).map((each) =>
              collide(view, each, terms),
            ),
          ];
        }),
      ),
    ),

    ...refereeing(radius),
  ],
});
