import {
  answer,
  byId,
  defineEvent,
  defineFields,
  defineState,
  optional,
  PlayersFor,
  PlayerSides,
  say,
  SetupProblems,
  SPECTATOR,
  when,
  type Context,
  type Hook,
  type Output,
  type View,
} from 'enfilade/engine';
import * as z from 'zod/mini';
import { VesselSet } from './events.ts';
import { VesselArrived, VesselExpected, VesselRevealed } from './fleet-events.ts';
import { VesselSurrendered } from './fleet-events.ts';
import { everyVessel, vesselOf, Vessels } from './fleet.ts';
import { VesselForm, VesselProblems, type Vessel } from './forms.ts';
import { VesselReport } from './report.ts';
import { expectedVessels, shipsIn } from './roster.ts';
import { name, shipName } from './schemas.ts';

/** The field `player` of a vessel (crews 1). */
export const PlayerFields = defineFields(VesselForm, {
  player: optional(name, 'Who gives its orders, where several people share a side.'),
});

/** The player whose vessel this is, if it has one. */
export const playerOf = (vessel: Vessel): string | undefined => PlayerFields.of(vessel).player;

const PlayerJoined = defineEvent('player-joined', {
  about: 'A correction has given a vessel to a player whom the battle did not have.',
  schema: z.object({ ship: shipName, side: z.string(), player: z.string() }),
  tell: ({ player, side }) => say.quiet(`${player} joins side ${side}.`),
});

type Player = { id: string; side: string };

function meet(players: Player[], { vessel }: { readonly vessel: Vessel }): void {
  const id = playerOf(vessel);
  if (id !== undefined && !byId(players, id)) players.push({ id, side: vessel.side });
}

/** A player stays of their side for good, even with no ship left, since they have seen its secrets. */
const Players = defineState<Player[]>('players', {
  initial: () => [],
  reducers: (on) => [
    on(PlayerJoined, (players, { player: id, side }) => players.push({ id, side })),
    on.peek(VesselArrived, meet),
    on(VesselExpected, meet),
    on(VesselRevealed, meet),
  ],
});

export const hasPlayers = ({ read }: View): boolean => read(Players).length > 0;

/** The players of a side, in the order that they joined. A view has those that it has met. */
export const playersOf = ({ read }: View, side: string): string[] =>
  read(Players)
    .filter((player) => player.side === side)
    .map(({ id }) => id);

/** The side that a player is of. */
export const sideOfPlayer = ({ read }: View, player: string): string | undefined =>
  byId(read(Players), player)?.side;

/** Crews 1: what is wrong with a vessel's player or its side, among these sides and players. */
function clash(
  vessel: Vessel,
  sides: readonly { readonly side: string }[],
  sideOf: (player: string) => string | undefined,
): string | undefined {
  const player = playerOf(vessel);
  const isSide = player !== undefined && sides.some(({ side }) => side === player);
  if (isSide || sideOf(vessel.side) !== undefined) {
    return `"${isSide ? player : vessel.side}" would name both a side and a player (crews 1). Give one of them another name.`;
  }
  const side = player === undefined ? vessel.side : (sideOf(player) ?? vessel.side);
  if (side === vessel.side) return undefined;
  return `${player} plays for side ${side}, and cannot have a ship of side ${vessel.side} too (crews 1). Give that ship another "player", or none.`;
}

function check(vessel: Vessel, context: Context): void {
  if (playerOf(vessel) === undefined && !hasPlayers(context)) return;
  const sides = [...everyVessel(context), ...context.read(Players)];
  const reason = clash(vessel, sides, (player) => sideOfPlayer(context, player));
  if (reason) context.refuse(reason);
}

/** Crews 1: a ship that has changed sides loses its player. */
function leaveBehind({ ship }: { readonly ship: string }, view: View): Output {
  const vessel = vesselOf(view, ship);
  const player = playerOf(vessel);
  const hasLeft = player !== undefined && sideOfPlayer(view, player) !== vessel.side;
  return hasLeft ? VesselSet({ ship, fields: {}, cleared: ['player'] }) : undefined;
}

function afterCorrection(
  { ship, fields }: { readonly ship: string; readonly fields: object },
  context: Context,
): Output {
  const left = 'side' in fields && !('player' in fields) && leaveBehind({ ship }, context);
  if (left) return left;
  const vessel = vesselOf(context, ship);
  const player = playerOf(vessel);
  check(vessel, context);
  if (player === undefined || sideOfPlayer(context, player) !== undefined) return undefined;
  return PlayerJoined({ ship, side: vessel.side, player });
}

/** A vessel that has entered, or is still to arrive. */
export const anyVessel = (view: View, id: string): Vessel | undefined =>
  byId(view.read(Vessels), id) ?? byId(expectedVessels(view), id);

export const playerTokens = [PlayerFields, PlayerJoined, Players];

/** Crews 1 to 3. */
export const players: readonly Hook[] = [
  answer(PlayerSides, (_, { read }) => new Map(read(Players).map(({ id, side }) => [id, side]))),
  answer(PlayersFor, ({ unit }, view) => {
    const vessel = anyVessel(view, unit);
    const player = vessel && playerOf(vessel);
    return player === undefined ? undefined : [player];
  }),

  answer(VesselProblems, ({ side }) =>
    side === SPECTATOR
      ? [{ path: ['side'], message: 'This name is kept for spectators. Give the side another.' }]
      : undefined,
  ),
  answer(VesselReport, (vessel) => {
    const player = playerOf(vessel);
    return player === undefined ? undefined : { player };
  }),

  answer(SetupProblems, (setup) => {
    const ships = shipsIn(setup);
    if (ships.every((ship) => playerOf(ship) === undefined)) return undefined;
    const sideOf = (player: string): string | undefined =>
      ships.find((ship) => playerOf(ship) === player)?.side;
    return ships.flatMap((ship, at) => {
      const message = playerOf(ship) !== undefined && clash(ship, ships, sideOf);
      return message ? { path: ['ships', at, 'player'], message } : [];
    });
  }),
  when(VesselArrived, ({ vessel }, context) => check(vessel, context)),
  when(VesselExpected, ({ vessel }, context) => check(vessel, context)),
  when(VesselSet, afterCorrection),
  when(VesselSurrendered, leaveBehind),
];
