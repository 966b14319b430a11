import { defineCaptain } from 'enfilade/captains';
import { CourseAhead, isFighting, weaponsThatBear } from 'enfilade/combat';
import { countOf, SpanVessels, type SpanVessel } from 'enfilade/rulesets/span';
import { isAccepted } from './accepted.ts';
import { clamp, distance, headingTo, turnBetween } from './plane.ts';

/** The share of its damage that a weapon keeps at short, medium and long range. */
const SHARES = [1, 0.7, 0.45];

/** The lower, the sooner these ships would destroy the target. */
function toughness(target: SpanVessel, firers: readonly SpanVessel[]): number {
  const shares = firers.flatMap(({ at, weapons }) => {
    const away = distance(at, target.at);
    return weapons.map(({ range }) => SHARES[range.findIndex((most) => away <= most)] ?? 2 / away);
  });
  return target.hull / shares.reduce((sum, share) => sum + share, 0);
}

/**
 * Under `span`, every ship fires at the enemy that the fleet would soonest destroy, of those that it
 * bears on. Once the firing is over, all steer for short range of where that enemy will be.
 */
export const focusFire = defineCaptain({
  id: 'focus-fire',
  order(situation) {
    const { view, side, given, mayWait } = situation;
    const fleet = view.read(SpanVessels).filter(isFighting);
    const own = fleet
      .filter((ship) => ship.side === side)
      .sort((one, other) => countOf(view, other) - countOf(view, one));
    const enemies = fleet
      .filter((ship) => ship.side !== side)
      .sort((one, other) => toughness(one, own) - toughness(other, own));

    for (const firer of own) {
      const target = enemies.find((target) => weaponsThatBear(view, { firer, target }).length);
      if (!target) continue;
      const fire = { order: 'fire', data: { ship: firer.id, target: target.id, weapons: 'all' } };
      if (isAccepted(situation, fire)) return fire;
      if (mayWait) return { wait: true };
    }

    const [focus] = enemies;
    if (!focus) return { order: 'ready' };
    // Helm orders are public, so it is better to give them last.
    if (mayWait) return { wait: true };
    // A course is drawn with y downward.
    const ahead = view.get(CourseAhead, focus)?.at(-1)?.at;
    const goal = ahead ? ([ahead[0], -ahead[1]] as const) : focus.at;
    for (const { id, at, heading: now, turnRate, maxMove = Infinity, weapons } of own) {
      if (given.some(({ order, data }) => order === 'helm' && data.ship === id)) continue;
      const wanted = Math.round(turnBetween(now, headingTo(at, goal)));
      const heading = (now + clamp(wanted, -turnRate, turnRate) + 360) % 360;
      const gap = distance(at, goal) - Math.min(...weapons.map(({ range }) => range[0]));
      const move = Math.abs(wanted) > turnRate + 45 ? 0 : clamp(Math.ceil(gap + 0.5), 0, maxMove);
      const helm = { order: 'helm', data: { ship: id, heading, move } };
      if (isAccepted(situation, helm)) return helm;
    }
    return { order: 'ready' };
  },
});
