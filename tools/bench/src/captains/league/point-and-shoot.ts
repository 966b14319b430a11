import { defineCaptain } from 'enfilade/captains';
import { enemiesOf, isFighting, Vessels, weaponsThatBear, type Vessel } from 'enfilade/combat';
import { along, clamp, cosine, distance, headingTo, turnBetween, type Vector } from './plane.ts';

/** A ship of examples/drift. */
interface Drifter extends Vessel {
  readonly at: Vector;
  readonly velocity: Vector;
  readonly heading: number;
  readonly thrust: number;
  readonly hull: number;
}

const [BEST_RANGE, FIGHTING_RANGE] = [5, 12];
const MOST_TURN = 90;

const coasted = ({ at, velocity }: Drifter): Vector => [at[0] + velocity[0], at[1] + velocity[1]];

/** Far off, it burns toward a speed that it can shed again. In a fight it keeps its bow on the enemy. */
function plot(ship: Drifter, enemy: Drifter): { turn: number; burn: number } {
  const [here, there] = [coasted(ship), coasted(enemy)];
  const pace = clamp((distance(ship.at, there) - BEST_RANGE) / 3, 0, ship.thrust);
  const goal = along(ship.at, headingTo(ship.at, there), pace);
  const [toGoal, miss] = [headingTo(here, goal), distance(here, goal)];
  const points = miss < 2 || distance(here, there) <= FIGHTING_RANGE;
  const wanted = turnBetween(ship.heading, points ? headingTo(here, there) : toGoal);
  const turn = Math.round(clamp(wanted, -MOST_TURN, MOST_TURN)) + 0;
  const useful = miss * cosine(turnBetween(ship.heading + turn, toGoal));
  return { turn, burn: clamp(Math.round(useful), 0, ship.thrust) };
}

/** For examples/drift: slow down, point, and shoot at the weakest enemy that most beams reach. */
export const pointAndShoot = defineCaptain({
  id: 'point-and-shoot',
  order({ view, side, given }) {
    const own = view.read(Vessels).filter((ship) => ship.side === side && isFighting(ship));
    const enemiesFor = (ship: Drifter): Drifter[] => {
      const toughness = ({ hull, at }: Drifter): number =>
        hull * Math.max(1, Math.ceil(distance(ship.at, at) / 6));
      return (enemiesOf(view, ship) as Drifter[]).sort((a, b) => toughness(a) - toughness(b));
    };
    for (const firer of own as Drifter[]) {
      const target = enemiesFor(firer).find(
        (target) => weaponsThatBear(view, { firer, target }).length,
      );
      if (target)
        return { order: 'fire', data: { ship: firer.id, target: target.id, weapons: 'all' } };
    }
    for (const ship of own as Drifter[]) {
      const [enemy] = enemiesFor(ship);
      if (enemy && !given.some(({ order, data }) => order === 'plot' && data.ship === ship.id))
        return { order: 'plot', data: { ship: ship.id, ...plot(ship, enemy) } };
    }
    return { order: 'ready' };
  },
});
