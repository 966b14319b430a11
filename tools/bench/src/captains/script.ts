import { defineCaptain } from 'enfilade/captains';
import { enemiesOf, isFighting, weaponsThatBear, type Vessel } from 'enfilade/combat';
import { countOf, SpanVessels } from 'enfilade/rulesets/span';
import { isAccepted } from './league/accepted.ts';

/**
 * A plain player under `span`. Each ship heads for the nearest enemy, closes to short range, and at
 * its own count fires all that bears at the nearest enemy that it can hit. It wastes no count.
 */
export const script = defineCaptain({
  id: 'script',
  order(situation) {
    const { view, side, given, mayWait } = situation;
    const fleet = view.read(SpanVessels);
    const own = fleet
      .filter((ship) => ship.side === side && isFighting(ship))
      .sort((one, other) => countOf(view, other) - countOf(view, one));

    for (const ship of own) {
      const [nearest] = enemiesOf(view, ship);
      const enemy = fleet.find(({ id }) => id === nearest?.id);
      if (!enemy || given.some(({ data }) => data.ship === ship.id)) continue;
      const [across, up] = [enemy.at[0] - ship.at[0], enemy.at[1] - ship.at[1]];
      const bearing = Math.round((Math.atan2(across, up) * 180) / Math.PI);
      const turn = ((bearing - ship.heading + 900) % 360) - 180;
      const heading =
        (ship.heading + Math.max(-ship.turnRate, Math.min(ship.turnRate, turn)) + 360) % 360;
      const gap = Math.hypot(across, up) - Math.min(...ship.weapons.map(({ range }) => range[0]));
      const move = Math.max(0, Math.min(ship.maxMove ?? Infinity, Math.ceil(gap)));
      const helm = { order: 'helm', data: { ship: ship.id, heading, move } };
      if (isAccepted(situation, helm)) return helm;
    }

    for (const firer of own) {
      const bears = (target: Vessel): boolean =>
        weaponsThatBear(view, { firer, target }).length > 0;
      const target = enemiesOf(view, firer).find(bears);
      if (!target) continue;
      const fire = { order: 'fire', data: { ship: firer.id, target: target.id, weapons: 'all' } };
      if (isAccepted(situation, fire)) return fire;
      if (mayWait) return { wait: true };
    }
    return { order: 'ready' };
  },
});
