import { BattleOutcome, Clock, listed, showEnding, waitingFor } from 'enfilade/combat';
import type { ReactNode } from 'preact/compat';
import type { Session } from '../shell/session.ts';
import { SideMark } from '../shell/sides.tsx';
import { hasShips } from './game.ts';
import type { PageSeat } from './seat.ts';

function whoseMove({ view, watches }: PageSeat): string {
  const { sender, state } = view;
  const awaited = waitingFor(view);
  const asked = view.waiting()?.asks;
  if (sender === undefined)
    return asked?.choice ? `${asked.side} must choose` : 'You are the referee';
  if (!watches && awaited.includes(sender))
    return `Your ${asked?.choice ? 'choice' : asked ? 'roll' : 'move'}, ${sender}`;
  if (!hasShips(state, sender)) return `${sender} has no ship left`;
  return `Waiting for ${listed(awaited) || 'the referee'}`;
}

/** Whose move it is, or who has won. */
export function Turn({ session, seat }: { session: Session; seat: PageSeat }): ReactNode {
  const { branch, captains } = session.view;
  const { state, sender } = seat.view;
  const ending = state.get(BattleOutcome, undefined);
  const side = ending ? (ending.winner ?? undefined) : sender;
  const others = waitingFor(seat.view).filter(
    (each) => each !== sender && branch?.people.includes(each),
  );
  const thinks = captains.thinking === undefined ? '' : ` · ${captains.thinking} is thinking…`;
  return (
    <div className={ending ? 'turn over' : 'turn'}>
      {side !== undefined && <SideMark side={side} />}
      <div>
        <p className="whose" role="status" tabIndex={-1}>
          {ending ? showEnding(ending) : whoseMove(seat)}
        </p>
        <p className="hint">
          {state.get(Clock, undefined)?.label}
          {thinks}
        </p>
      </div>
      {others.map((other) => (
        <button
          key={other}
          className="button"
          onClick={() => session.change((game) => game.handTo(other))}
        >
          Hand to {other}
        </button>
      ))}
      {captains.resting && (
        <p className="reason" role="alert">
          The captains have played long with no player left, and nobody has won.{' '}
          <button className="link" onClick={() => session.retryCaptains()}>
            Let them play on
          </button>
        </p>
      )}
      {branch?.game && !ending && !waitingFor(branch.battle).length && (
        <p className="reason" role="alert">
          No side has a move, and the rules name no winner. To go on, be the referee under Players.
        </p>
      )}
      {captains.trouble && (
        <div className="reason bad" role="alert">
          {captains.trouble.notice} Choose another under Players, or{' '}
          <button className="link" onClick={() => session.retryCaptains()}>
            try again
          </button>
          <details>
            <summary>Why (this may show its sealed orders)</summary>
            {captains.trouble.cause}
          </details>
        </div>
      )}
    </div>
  );
}
