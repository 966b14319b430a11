import type { PickedOrder } from 'enfilade/captains';
import type { Weapon } from 'enfilade/combat';
import { stepImpulses } from 'enfilade/rules/movement';
import { isTorpedo } from 'enfilade/rules/seeking-weapons';
import {
  bearing,
  hexAt,
  hexRange,
  IMPULSES_IN_TURN,
  offBow,
  reloadsUntil,
} from 'enfilade/rulesets/impulse';
import { isAccepted } from './accepted.ts';
import { headingOf, isLoaded, MAP, OVERLOAD_RANGE, placeOf, type Duel } from './duel.ts';
import { along, clamp, distance, headingTo, turnBetween, type Vector } from './plane.ts';

const SEEKER_WATCH = 3;

const [COLUMNS, ROWS] = MAP;
const [[LEFT, TOP], [RIGHT, BOTTOM]] = [placeOf(hexAt(1, 1)), placeOf(hexAt(COLUMNS, ROWS))];

/** A ship that draws off flies between these: a ring, with room to turn between it and the walls. */
const MARKS = [7, COLUMNS / 2, COLUMNS - 6].flatMap((column) =>
  [6, ROWS / 2, ROWS - 5]
    .filter((row) => column !== COLUMNS / 2 || row !== ROWS / 2)
    .map((row) => placeOf(hexAt(column, row))),
);

const onMap = ([x, y]: Vector): Vector => [clamp(x, LEFT, RIGHT), clamp(y, BOTTOM, TOP)];

/** It attacks while it is loaded or soon will be, unless it would rather outrun what is behind it. */
function attacks(duel: Duel): boolean {
  const { situation, style, ship, enemy, range, loads, seekers, impulse, oncoming } = duel;
  const loaded = loads.filter(isLoaded);
  const torpedoes = seekers.filter((seeker) => isTorpedo(situation.view, seeker));
  if (torpedoes.length && (!loaded.length || range > style.range + 2)) return false;
  if (!loads.length) return true;
  if (!loaded.length) {
    const armsNextTurn = loads.some(({ paid, of }) => of - paid <= 1);
    const impulsesToWait = IMPULSES_IN_TURN * (armsNextTurn ? 1 : 2) - impulse;
    return armsNextTurn && impulsesToWait <= range - style.range + (style.overloads ? 8 : -4);
  }
  const isChased = oncoming > 8 && offBow(bearing(ship, enemy.at)) > 120;
  const keepsAway = style.range > OVERLOAD_RANGE && loaded.every(({ type }) => type !== 'plasma');
  return !(keepsAway && isChased && range > OVERLOAD_RANGE && range < style.range);
}

/** Where the enemy will be when the ship has come to its range. One that is coming needs little lead. */
function lead({ enemy, enemySpeed, range, oncoming, closing, style }: Duel): Vector {
  const turns = Math.max(1, range - style.range / 2) / Math.max(closing, 16);
  const ahead = Math.min((enemySpeed - Math.max(0, oncoming)) * turns, range / 2);
  return onMap(along(placeOf(enemy.at), headingOf(enemy), ahead));
}

/** The mark that it can reach longest before whatever chases it. */
function refuge({ situation, ship, enemy, seekers }: Duel): Vector {
  const chaser = seekers.find((seeker) => isTorpedo(situation.view, seeker)) ?? enemy;
  const [here, there] = [placeOf(ship.at), placeOf(chaser.at)];
  const worth = (mark: Vector): number => {
    const turn = Math.abs(turnBetween(headingOf(ship), headingTo(here, mark)));
    return distance(there, mark) - 0.7 * distance(here, mark) - turn / 20;
  };
  return MARKS.filter((mark) => distance(here, mark) > 5).reduce((best, mark) =>
    worth(mark) > worth(best) ? mark : best,
  );
}

/** The turn or slip that it wants now. A heading that meets a wall within a few hexes counts for less. */
function steering(duel: Duel): { turn?: string; slip?: string } | undefined {
  const { ship, outlook, range } = duel;
  const [here, attacking] = [placeOf(ship.at), attacks(duel)];
  if (attacking && !range) return undefined;
  const goal = attacking ? lead(duel) : refuge(duel);
  const off = turnBetween(headingOf(ship), headingTo(here, goal));
  const cost = (turn: number): number => {
    const ahead = along(here, headingOf(ship) + turn, Math.min(4, distance(here, goal)));
    return Math.abs(turnBetween(turn, off)) + 30 * distance(ahead, onMap(ahead)) + (turn ? 10 : 0);
  };
  const turn = [0, -60, 60].reduce((best, each) => (cost(each) < cost(best) ? each : best));
  const hand = (degrees: number): string => (degrees < 0 ? 'left' : 'right');
  const [step = IMPULSES_IN_TURN] = outlook.steps;
  if (turn && outlook.turnsOn === step) return { turn: hand(turn) };
  const slips = attacking && range <= 12 && Math.abs(off) > 20 && Math.abs(off) < 120;
  return slips && outlook.slipsOn === step ? { slip: hand(off) } : undefined;
}

/** It steers only in the impulse before a step, so that no order stands until it is stale. */
export function steer(duel: Duel): PickedOrder | undefined {
  const { situation, ship, outlook, impulse } = duel;
  const [step = IMPULSES_IN_TURN] = outlook.steps;
  if (step !== impulse + 1 || situation.given.some(({ order }) => order === 'steer')) {
    return undefined;
  }
  const wanted = steering(duel);
  const order = { order: 'steer', data: { ship: ship.id, ...wanted } };
  return wanted && isAccepted(situation, order) ? order : undefined;
}

/** Stands ready until it may next turn, or until there may be something to fire at. */
export function standReady(duel: Duel): PickedOrder {
  const { situation, style, ship, range, outlook, enemySpeed, impulse, loads, seekers } = duel;
  const isCharged = ({ id, type, destroyed }: Weapon): boolean =>
    !destroyed && type.startsWith('phaser') && !reloadsUntil(situation.view, ship.id, id);
  const heavyRange = Math.max(style.range, OVERLOAD_RANGE) + 1;
  const watched = loads.some(isLoaded) ? heavyRange : ship.weapons.some(isCharged) ? 6 : 0;

  const soonest = Math.max(outlook.turnsOn ?? IMPULSES_IN_TURN, impulse + (range > 20 ? 4 : 2));
  const steps = [...outlook.steps, ...stepImpulses(enemySpeed)];
  const wakings = [
    (outlook.steps.find((step) => step >= soonest) ?? IMPULSES_IN_TURN) - 1,
    ...(range <= watched ? steps.flatMap((step) => [step - 1, step]) : []),
    // Speeds are sealed until impulse 1 ends.
    ...(range <= watched && impulse === 1 ? [2] : []),
    ...(seekers.some(({ at }) => hexRange(ship.at, at) <= SEEKER_WATCH) ? [impulse + 1] : []),
  ].filter((waking) => waking > impulse);
  const impulses = Math.min(IMPULSES_IN_TURN + 1, ...wakings) - impulse;
  const until = { range: watched, seeker: SEEKER_WATCH };
  return { order: 'ready', data: impulses > 1 ? { impulses, until } : {} };
}
