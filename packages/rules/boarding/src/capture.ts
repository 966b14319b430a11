import {
  defineGoal,
  isFighting,
  offer,
  RevealVessel,
  shipName,
  Vessels,
  VesselSurrendered,
  type Vessel,
} from 'enfilade/combat';
import { defineOrder, during, handle, mention, whole } from 'enfilade/engine';
import type { Context, Hook, Script, View, Whom } from 'enfilade/engine';
import { boxesOf } from 'enfilade/mechanics/damage-chart';
import {
  AfterFire,
  IMPULSES_IN_TURN,
  orderedTarget,
  shipInPlainSight,
} from 'enfilade/rulesets/impulse';
import * as z from 'zod/mini';
import { BoardersFought, BoardersLanded, inParties, ShipCaptured, type Force } from './events.ts';
import { Decks, MOST_PARTIES } from './state.ts';
import { checkTransport, partiesFree, enemyShips, transport, usesLeft } from './transporters.ts';

const PARTIES_TO_A_DIE = 10;

/** Boarding 6: the points that a die scores, by its roll and then by the parties that it is for. */
const POINTS = [
  [0, 0, 0, 0, 1, 1, 1, 1, 1, 1],
  [0, 0, 1, 1, 1, 1, 1, 2, 2, 2],
  [0, 1, 1, 1, 2, 2, 2, 2, 3, 3],
  [0, 1, 1, 2, 2, 2, 3, 3, 4, 4],
  [1, 1, 2, 2, 3, 3, 4, 4, 5, 5],
  [1, 1, 2, 2, 3, 4, 4, 5, 5, 6],
];

/** Boarding 7: what each control room costs while it has a box left. */
const CONTROL_ROOMS = Object.entries({
  bridge: 2,
  'flag-bridge': 2,
  'emergency-bridge': 2,
  'auxiliary-control': 2,
  security: 3,
});

/** The order `board` (boarding 5). */
export const Board = defineOrder('board', {
  about: 'Sends parties to an enemy ship, to fight for it as each turn ends.',
  schema: z.strictObject({ ship: shipName, target: shipName, parties: whole(1, MOST_PARTIES) }),
  units: ({ ship }) => [ship],
  tell: ({ ship, target, parties }) => `${ship} boards ${target} with ${inParties(parties)}.`,
});

/** The control points that take a ship. */
export const controlNeeded = (view: View, id: string): number =>
  CONTROL_ROOMS.reduce((sum, [room, cost]) => sum + (boxesOf(view, { id }, room) && cost), 0);

/** Boarding 6: a die for every full ten parties, and then one for any left over. */
function rollFor({ dice }: Context, whom: Whom, parties: number, who: string): Force {
  const force: Force = { parties, rolls: [], points: 0 };
  for (let left = parties; left > 0; left -= PARTIES_TO_A_DIE) {
    const group = Math.min(left, PARTIES_TO_A_DIE);
    const roll = dice.roll('1d6', 'boarding', `${inParties(group)} ${who}`, whom);
    force.rolls.push(roll);
    force.points += POINTS[roll - 1]?.[group - 1] ?? 0;
  }
  return force;
}

/** Boarding 6 and 7. */
function* fight(context: Context, vessel: Vessel): Script {
  const { id: ship } = vessel;
  const { parties, boarders: aboard } = Decks.of(context, ship);
  // The referee may have given the ship to its boarders' side.
  if (!aboard || !isFighting(vessel) || aboard.side === vessel.side) return;
  const { side } = aboard;
  const boarders = rollFor(context, side, aboard.parties, `boarding ${mention(ship)}`);
  const defenders = rollFor(context, vessel, parties, `defending ${mention(ship)}`);

  const survivors = boarders.parties - defenders.points;
  const beyondDefenders = boarders.points - defenders.parties;
  const controlPoints = survivors > 0 ? aboard.controlPoints + Math.max(0, beyondDefenders) : 0;
  const needed = controlNeeded(context, ship);
  const fought = yield BoardersFought(
    { ship, boarders, defenders, controlPoints, needed },
    aboard.event,
  );

  if (survivors <= 0 || beyondDefenders < 0 || controlPoints < needed) return;
  yield RevealVessel({ ship }, fought);
  const captured = yield ShipCaptured({ ship, side, parties: survivors }, fought);
  yield VesselSurrendered({ ship, to: side }, captured);
}

/** Boarding 5 to 7. */
export const capture: readonly Hook[] = [
  handle(Board, function* ({ parties, ...order }, context): Script {
    const ship = yield* shipInPlainSight(context, order.ship);
    const target = orderedTarget(context, order.target);
    checkTransport(context, { ship, target, parties });
    const { side } = ship;
    const { boarders } = Decks.of(context, target.id);
    if (boarders && boarders.side !== side) {
      context.refuse(
        `Side ${boarders.side} has ${inParties(boarders.parties)} on ${mention(target.id)} (boarding 5). Wait until none is left, or raid it.`,
      );
    }
    const sent = yield* transport(context, { ship, target, parties });
    if (sent === undefined) return;
    yield BoardersLanded({ ...order, side, parties }, [sent].concat(boarders?.event ?? []));
  }),
  offer(Board, 'target', enemyShips),
  offer(Board, 'parties', ({ ship }, view) => {
    const most = ship ? Math.min(partiesFree(view, ship.id), usesLeft(view, ship.id)) : 0;
    return most ? [most, Math.ceil(most / 2), 1] : [];
  }),

  during(AfterFire, ({ impulse }, context) =>
    impulse === IMPULSES_IN_TURN
      ? context.read(Vessels).map((vessel) => fight(context, vessel))
      : undefined,
  ),
];

/** Boarding 8. */
export const CaptureGoal = defineGoal('capture', {
  about: "That ship is this side's prize, by capture or by surrender, and is not destroyed.",
  holds: (ship, view, side) =>
    !ship.destroyed && ship.side === side && Decks.of(view, ship.id).prize === true,
  // The boarders' strength, against what they have still to overcome.
  progress(ship, view, side) {
    const { parties, boarders } = Decks.of(view, ship.id);
    if (boarders?.side !== side || !isFighting(ship)) return 0;
    const strength = boarders.parties + boarders.controlPoints;
    return (0.9 * strength) / (strength + parties + controlNeeded(view, ship.id));
  },
  met: 'is captured',
});
