import { defineCaptain, type Captain } from 'enfilade/captains';
import { duelIn, type Style } from './duel.ts';
import { launch, shootSeekers, shootShip } from './guns.ts';
import { standReady, steer } from './helm.ts';
import { allocate } from './power.ts';

/** A script for one cruiser under `impulse`, with `energy` and `seeking-weapons`. */
const duellist = (id: string, style: Style): Captain =>
  defineCaptain({
    id,
    order(situation) {
      const duel = duelIn(situation, style);
      if (!duel) return { order: 'ready' };
      return (
        allocate(duel) ??
        steer(duel) ??
        launch(duel) ??
        shootSeekers(duel) ??
        shootShip(duel) ??
        standReady(duel)
      );
    },
  });

export const overloadAt4 = duellist('overload-4', { range: 4, overloads: true });
export const overloadAt2 = duellist('overload-2', { range: 2, overloads: true });
export const holdRange = duellist('range-15', { range: 15, overloads: false });
export const plasmaAndRun = duellist('plasma', { range: 9, overloads: false });
