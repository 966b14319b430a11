import { defineRule, mention, veto } from 'enfilade/engine';
import { ableToFire, MayEvade, MayFire, showWeapons, span } from 'enfilade/rulesets/span';
import { bringsToBear, isCrippled } from './crippled.ts';

const ID = 'immobile-ships';

/** A ship that cannot move can neither aim its fixed weapons nor dodge. */
export const immobileShips = defineRule({
  id: ID,
  version: '1.0.0',
  since: '0.1.0',
  marksUnits: true,
  about: 'An immobile ship fires no fixed weapons, and its pilot cannot evade.',
  requires: [span],

  rules: () => [
    veto(MayFire, (shot, view) => {
      const { firer, target, weapon, named } = shot;
      if (bringsToBear(firer, weapon)) return undefined;
      const why = `${mention(firer.id)} is immobile, and cannot bring its fixed ${weapon.id} to bear (${ID} 1).`;
      if (!named) return why;
      const others = showWeapons(ableToFire(view, shot, firer.weapons));
      return `${why} At ${mention(target.id)} it may still fire ${others || 'nothing in this Round'}.`;
    }),

    veto(MayEvade, ({ target }) =>
      isCrippled(target)
        ? `${mention(target.id)} is immobile, and cannot evade (${ID} 2).`
        : undefined,
    ),
  ],
});
