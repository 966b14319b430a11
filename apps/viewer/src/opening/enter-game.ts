import { isOver } from 'enfilade/combat';
import type { Session } from '../shell/session.ts';
import { GAMES } from './listed.ts';

/** The captain that answers at once, even on a phone. **Players** offers the others. */
const OPPONENT = 'quick';

/** Starts a listed game at its setup, unless the session shows one that still goes on. */
export function enterGame(session: Session, example: string): void {
  const { branch } = session.view;
  const game = GAMES.find((each) => each.example === example);
  if (!game || (branch?.game && !isOver(branch.battle.state))) return;
  session.go({});
  session.playAs({ captains: [[game.enemy, OPPONENT]] });
}
