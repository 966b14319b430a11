import { DamageDealt, isPresent, LandHit } from 'enfilade/combat';
import { definePoint, wholeSum, type PayloadOf, type Script, type View } from 'enfilade/engine';
import {
  moved,
  spanVessel,
  SpanVessels,
  type SpanVessel,
  type VesselsMoved,
} from 'enfilade/rulesets/span';
import { collisionDamage, collisionSpeed, enters, type Leg, type Speed } from './arithmetic.ts';
import { Debris, type DebrisField } from './state.ts';
import { DebrisEntered } from './tokens.ts';

/** Modify this to change what entering a field does to a ship. */
export const DebrisDamage = definePoint<{
  readonly vessel: SpanVessel;
  readonly field: DebrisField;
}>('debris-damage', {
  about: 'What entering a field does to a ship, before any armor.',
  basis: 'collision',
  combine: wholeSum,
});

interface CollisionOptions {
  readonly speed: Speed;
  readonly damageFactor: number;
  readonly armorApplies: boolean;
}

/** A ship has entered a field, at the Move that counts. */
interface Collision {
  readonly ship: string;
  readonly field: DebrisField;
  readonly move: number;
}

/** Where a placed field goes in this Round. */
export function driftOf({ id, at, heading, move }: DebrisField): Leg & { readonly id: string } {
  return { id, from: at, to: moved(at, heading, move) };
}

/**
 * Debris 4 and 5: every collision of one move, ships as listed and the oldest field first. All are
 * found before any hurts, so a wreck that this move makes is in nobody's way until the next.
 */
export function collisionsOf(
  { read }: View,
  { moves }: PayloadOf<typeof VesselsMoved>,
  fields: readonly DebrisField[],
  speed: Speed,
): Collision[] {
  if (!fields.length) return [];
  const legs = new Map(moves.map((leg) => [leg.ship, leg]));
  const legOf = ({ id, at }: Pick<DebrisField, 'id' | 'at'>): Leg =>
    legs.get(id) ?? { from: at, to: at };
  const tracks = fields.map((field) => ({ field, leg: (field.wreck ? legOf : driftOf)(field) }));

  const collisions: Collision[] = [];
  for (const vessel of read(SpanVessels)) {
    if (vessel.kind !== 'ship' || !isPresent(vessel)) continue;
    const course = { heading: vessel.heading, move: legs.has(vessel.id) ? vessel.move : 0 };
    for (const { field, leg } of tracks) {
      if (!enters(legOf(vessel), leg, field.radius)) continue;
      collisions.push({ ship: vessel.id, field, move: collisionSpeed(course, field, speed) });
    }
  }
  return collisions;
}

/** Debris 4: one field hurts one ship, unless an earlier one has destroyed it. */
export function* collide(
  view: View,
  { ship, field, move }: Collision,
  options: CollisionOptions,
): Script {
  const { speed, damageFactor: factor, armorApplies } = options;
  const vessel = spanVessel(view, ship);
  if (vessel.destroyed) return;
  const damage = view.reckon(DebrisDamage, { vessel, field }, collisionDamage(move, factor));
  const entered = yield DebrisEntered(
    { ship, field: { id: field.id, wreck: field.wreck }, speed, move, factor, damage },
    [view.read(Debris).moved, field.event].filter((event) => event !== undefined),
  );
  if (!damage.total) return;
  const hit = { ship, amount: damage.total };
  yield armorApplies ? LandHit({ ...hit, cause: 'debris' }, entered) : DamageDealt(hit, entered);
}
