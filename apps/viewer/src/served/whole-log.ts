import { loadBattle, type Battle, type Live } from 'enfilade/engine';
import { rules } from '../at-hand.ts';

const ANOTHER =
  'This log is not the battle that you were shown: your view of it differs. Ask whoever runs the server.';

/** A closed battle. Another log might verify too, so it must also give the view that the seat had. */
export function wholeBattle(text: string, seat: Live): { battle: Battle; warnings: string[] } {
  const battle = loadBattle(text, { rules });
  const seen = seat.sender === undefined ? battle : battle.side(seat.sender);
  return { battle, warnings: seen.log.head === seat.log.head ? [] : [ANOTHER] };
}
