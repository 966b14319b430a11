import { BoxOf, combat, lessenHit, named, VesselForm, vesselOf } from 'enfilade/combat';
import { defineFields, defineRule } from 'enfilade/engine';
import * as z from 'zod';

const Rating = defineFields(VesselForm, { pointDefence: z.int().min(0).max(6).default(0) });

/** A ship shoots down a weapon's hit, unless it is a beam's, on 1d6 at or under its rating. */
export const pointDefence = defineRule({
  id: 'point-defence',
  version: '1.0.0',
  requires: [combat],
  rolls: { flak: '1d6 for each hit that could be shot down' },
  defines: [Rating],
  rules: () => [
    lessenHit(({ ship, amount, source }, context) => {
      const target = vesselOf(context, ship);
      const rating = Rating.of(target).pointDefence;
      const weapon = source && named(vesselOf(context, source.ship).weapons, source.weapon);
      if (!rating || !weapon || context.get(BoxOf, weapon)?.kind === 'phaser') return undefined;
      const roll = context.dice.roll('1d6', 'flak', `${ship}'s point defence`, target);
      return roll <= rating ? { by: amount, reason: `point defence rolls ${roll}` } : undefined;
    }),
  ],
});
