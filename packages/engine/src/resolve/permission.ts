import type { Asked, SentOrder } from 'enfilade/event-log';
import { abridged } from '../load/problems.ts';
import type { Rulebook } from '../load/rulebook.ts';
import { suggest } from '../load/suggest.ts';
import type { View, Whom } from '../plugin/context.ts';
import { PlayersFor, PlayerSides, SideOf } from '../plugin/built-in.ts';
import { invalid, type Invalid, type Refused } from './failure.ts';
import type { Transaction } from './transaction.ts';

/** Stands as the side of a spectator's view. No unit is of it, so it sees only what is public. */
export const SPECTATOR = '(spectator)';

/** Who sends an order or an answer: a side, one of its players, or with neither the referee. */
export interface Sender {
  readonly side?: string | undefined;
  readonly player?: string | undefined;
}

/** The units that an order is given to. One that only the referee may send has no such list. */
export const unitsOf = (
  { orders }: Rulebook,
  { order = '', data }: Partial<SentOrder>,
): readonly string[] | undefined => orders.get(order)?.type.units?.(data as never);

/** The players of a side, or of every side. */
const playersIn = (view: View, side?: string): string[] =>
  [...(view.get(PlayerSides, undefined) ?? [])].flatMap(([player, its]) =>
    its === (side ?? its) ? player : [],
  );

/** A sender in full: a player stands for their side too. */
export function senderIn(view: View, player: string, side?: string): Sender | Invalid {
  const its = side ?? view.get(PlayerSides, undefined)?.get(player);
  if (its !== undefined) return { side: its, player };
  const players = playersIn(view);
  const wayOut = players.length ? suggest(player, players) : 'Give a ship that "player" first.';
  return invalid([{ path: ['player'], message: `There is no player "${player}". ${wayOut}` }]);
}

/** Why a player cannot speak for a side, if they are not of it. */
export function notOfSide(view: View, side: string, player: string): string | undefined {
  const players = playersIn(view, side);
  if (players.includes(player)) return undefined;
  const wayOut = players.length ? suggest(player, players) : 'Send this as the side itself.';
  return `Side ${side} has no player "${player}". ${wayOut}`;
}

/** Why a side or a player may not send an order at all: it is the referee's, or for another's unit. */
export function forbidden(rulebook: Rulebook, view: View, sent: SentOrder): Refused | undefined {
  const { orders } = rulebook;
  const { order, side, player } = sent;
  const loaded = orders.get(order);
  if (side === undefined || !loaded) return undefined;
  const refuse = (message: string): Refused => ({
    status: 'refused',
    rule: loaded.module.id,
    message: abridged(message),
  });

  if (side === SPECTATOR) return refuse('A spectator only watches, and sends nothing.');
  const units = unitsOf(rulebook, sent);
  if (!units) {
    const own = [...orders].flatMap(([id, { type }]) => (type.units ? id : []));
    return refuse(`Only the referee may send "${order}". ${suggest('', own)}`);
  }
  const foreign = units.find((unit) => view.get(SideOf, unit) !== side);
  if (foreign !== undefined) {
    return refuse(`${foreign} is not a unit of side ${side}, which may order only its own.`);
  }
  if (player === undefined) return undefined;

  const stranger = notOfSide(view, side, player);
  if (stranger) return refuse(stranger);
  for (const unit of units) {
    const players = view.get(PlayersFor, { unit, order, units });
    if (players.includes(player)) continue;
    const senders = [...players, `side ${side}`].join(' or ');
    return refuse(`${unit} is not ${player}'s to order. Leave this to ${senders}.`);
  }
  return undefined;
}

/** The side that an order speaks for: its sender, or the side of the unit that the referee orders. */
export function speakerOf(
  rulebook: Rulebook,
  view: View,
  sent: Partial<SentOrder>,
): string | undefined {
  if (sent.side !== undefined) return sent.side;
  const [unit] = unitsOf(rulebook, sent) ?? [];
  return unit === undefined ? undefined : view.get(SideOf, unit);
}

export const sideOf = (whom: Whom | undefined): string | undefined =>
  typeof whom === 'object' ? whom?.side : whom;

/** Who is to answer a question. Where its rule names no unit, it concerns the one that was ordered. */
export function askedOf(view: View, order: string, whom: Whom | undefined): Asked {
  const side = sideOf(whom);
  const [ordered, ...more] = new Set(view.ordered);
  const named = typeof whom === 'object';
  const unit = named ? whom.id : more.length ? undefined : ordered;
  const its = named ? side : unit && view.get(SideOf, unit);
  const hasPlayers = unit && its && its === (side ?? its) && playersIn(view, its).length;
  const players = hasPlayers && view.get(PlayersFor, { unit, order: named ? whom.order : order });
  return { ...(side !== undefined && { side }), ...(players && { players }) };
}

/** Whether a seat may answer a question. The referee may answer any, and a side all of its own. */
export const mayAnswer = (asks: Asked, { side, player }: Sender): boolean =>
  side === undefined ||
  (side === asks.side && (player === undefined || (asks.players?.includes(player) ?? true)));

/** Whether a question is for a friend of the player who sent the order, so that the order cannot answer it. */
export function isForFriend(view: View, { order, player }: Transaction, whom?: Whom): boolean {
  return player !== undefined && askedOf(view, order, whom).players?.includes(player) === false;
}
