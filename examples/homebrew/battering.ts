import { combat, DamageDealt, ShotFired } from 'enfilade/combat';
import { defineRule, react } from 'enfilade/engine';
import { filter, groupBy, map, mergeMap, skip, take } from 'rxjs';

/** The third shot to hit one ship in one command batters it for 4 more. */
export const battering = defineRule({
  id: 'battering',
  version: '1.0.0',
  requires: [combat],
  rules: () => [
    react(ShotFired, (shot$) =>
      shot$.pipe(
        filter(({ hit }) => hit),
        groupBy(({ target }) => target),
        mergeMap((hit$) => hit$.pipe(skip(2), take(1))),
        map(({ target }) => DamageDealt({ ship: target, amount: 4, reason: 'a battering' })),
      ),
    ),
  ],
});
