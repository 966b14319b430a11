import { combat, lessenHit, migrateFields, VesselForm, vesselOf, VesselSet } from 'enfilade/combat';
import { defineFields, defineRule } from 'enfilade/engine';
import * as z from 'zod';

const Coat = defineFields(VesselForm, { ablative: z.int().min(0).default(0) });

/** An outer coat takes each hit from outside, point for point, until it has burnt away. */
export const ablativeArmor = defineRule({
  id: 'ablative-armor',
  version: '2.0.0',
  migrations: [
    // Version 1.0.0 counted `plates`, of 5 points each.
    migrateFields({
      from: '1.0.0',
      vessel: { plates: { to: 'ablative', convert: (plates: number) => plates * 5 } },
    }),
  ],
  requires: [combat],
  defines: [Coat],
  rules: () => [
    lessenHit(function* ({ ship, amount, internal }, view) {
      const { ablative } = Coat.of(vesselOf(view, ship));
      if (internal || !ablative) return undefined;
      const by = Math.min(ablative, amount);
      yield VesselSet({ ship, fields: { ablative: ablative - by } });
      return { by, reason: 'ablative armor burns away' };
    }),
  ],
});
