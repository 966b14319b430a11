// What a view's own seat may do, and who is waited for, as that view shows it.
import { Fire, listed, nameOfSeat, whoseMove, type SideSeat } from 'enfilade/combat';
import { mayAnswer, PlayersFor, SPECTATOR, type Live, type Waiting } from 'enfilade/engine';
import { seatsIn } from './game.ts';

/** The player or else the side whose view it is. The referee and a spectator have no name. */
export const seatName = ({ playedBy, sender }: Live): string | undefined =>
  sender === SPECTATOR ? undefined : (playedBy ?? sender);

/** Whether a view's player, if it has one, may give a ship an order. A lent ship takes only attacks. */
export const mayOrder = (
  { playedBy, state }: Live,
  unit: string,
  order: string = Fire.id,
): boolean => playedBy === undefined || state.get(PlayersFor, { unit, order }).includes(playedBy);

/** The question that waits, unless it is for somebody else. */
export function ownQuestion(view: Live): Waiting['asks'] | undefined {
  const asks = view.waiting()?.asks;
  return asks && mayAnswer(asks, { side: view.sender, player: view.playedBy }) ? asks : undefined;
}

/** Whether a seat's move is this view's. A side whose ships all have players can only play for them. */
export function isOwnMove(view: Live, seat: SideSeat): boolean {
  const name = seatName(view);
  if (nameOfSeat(seat) === name) return true;
  return seat.side === name && !seatsIn(view.state).some((each) => nameOfSeat(each) === name);
}

export const namesOf = (seats: readonly SideSeat[]): string => listed(seats.map(nameOfSeat));

/** `Your move`, or `Waiting for red`. A link that only watches has no move. */
export function moveInWords(view: Live, plays: boolean): { words: string; isOwn: boolean } {
  const movers = whoseMove(view);
  const asks = view.waiting()?.asks;
  const isOwn = plays && movers.some((seat) => isOwnMove(view, seat));
  const own = `Your ${asks?.choice ? 'choice' : asks ? 'roll' : 'move'}`;
  return { isOwn, words: isOwn ? own : `Waiting for ${namesOf(movers) || 'the referee'}` };
}
