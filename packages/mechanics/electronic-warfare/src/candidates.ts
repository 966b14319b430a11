import { offer, sensorRatingOf } from 'enfilade/combat';
import type { Hook } from 'enfilade/engine';
import { Ew, ewOf } from './tokens.ts';

/** Clause 1: all ECM, all ECCM, the least ECM for each shift, or the setting as it stands. */
export const candidates: readonly Hook[] = [
  offer(Ew, 'ecm', ({ ship }, view) => {
    if (!ship) return undefined;
    const rating = sensorRatingOf(view, ship);
    return [rating, 4, 1, ewOf(view, ship.id).ecm].filter((ecm) => ecm > 0 && ecm <= rating);
  }),
  offer(Ew, 'eccm', ({ ship, chosen: { ecm = 0 } }, view) => {
    if (!ship) return undefined;
    const now = ewOf(view, ship.id);
    const rest = sensorRatingOf(view, ship) - Number(ecm);
    return [rest, ecm === now.ecm ? now.eccm : 0].filter((eccm) => eccm > 0);
  }),
];
