import { hasFleet } from '#internal/combat';
import { BattleOutcome, Clock, isReady, nameOfSeat, seatsAwaited } from 'enfilade/combat';
import { UsualReady, waitingFor, whoseMove, whyWoken } from 'enfilade/combat';
import type { Live } from 'enfilade/engine';
import type { ReactNode } from 'preact/compat';
import { Button, LinkButton } from '../shell/buttons.tsx';
import type { Session } from '../shell/session.ts';
import { SideMark } from '../shell/sides.tsx';
import { outcomeOf } from './outcome.ts';
import { moveInWords, namesOf, seatName } from './own-seat.ts';
import { hasShips } from './game.ts';
import type { PageSeat } from './seat.ts';
import { ONCE } from './use-focus.ts';

function headline({ view, watches }: PageSeat): string {
  const name = seatName(view);
  const { words, isOwn } = moveInWords(view, !watches);
  if (name === undefined && !watches) {
    const isChoice = view.waiting()?.asks.choice !== undefined;
    return isChoice ? `${namesOf(whoseMove(view))} must choose` : 'You are the referee';
  }
  if (isOwn) return `${words}, ${name}`;
  return name === undefined || hasShips(view.state, name) ? words : `${name} has no ship left`;
}

/** Who is waited for, now and behind a higher count, as far as the strip does not say so otherwise. */
function awaitedInWords({ view }: PageSeat, said: string, thinking?: string): string {
  const movers = whoseMove(view);
  const names = movers.map(nameOfSeat);
  const later = seatsAwaited(view).filter((each) => !names.includes(nameOfSeat(each)));
  const isSaid =
    said.endsWith(` ${namesOf(movers)}`) ||
    names.every((name) => name === thinking || said.endsWith(`, ${name}`)) ||
    view.waiting()?.asks.choice;
  const now = isSaid ? '' : ` · waiting for ${namesOf(movers)}`;
  return later.length ? `${now} · then ${namesOf(later)}` : now;
}

/** Why a `ready` for several impulses has stopped here. */
function whyStopped({ state, sender: side, playedBy: player }: Live): string | undefined {
  if (side === undefined || isReady(state, player ?? side)) return undefined;
  const { turn = 1, moment } = state.get(Clock, undefined) ?? {};
  const isNewTurn = turn > 1 && moment === 1 && state.get(UsualReady, { side, player }).impulses;
  return isNewTurn ? 'A new turn has begun.' : whyWoken(state, { side, player });
}

interface Props {
  readonly session: Session;
  readonly seat: PageSeat;
  /** More to keep in sight beside it. */
  readonly children?: ReactNode;
}

/** Whose move it is, or who has won. */
export function Turn({ session, seat, children }: Props): ReactNode {
  const { branch, captains } = session.view;
  const { state, sender } = seat.view;
  const ending = state.get(BattleOutcome, undefined);
  const outcome = hasFleet(state) ? outcomeOf(state, seat.view.rulebook) : undefined;
  const side = outcome ? outcome.side : seatName(seat.view) && sender;
  const others = seatsAwaited(seat.view)
    .map(nameOfSeat)
    .filter((each) => each !== seatName(seat.view) && branch?.people.includes(each));
  const isOpen = !ending && !seat.view.waiting();
  const done = (isOpen && branch ? branch.people : []).filter(
    (each) => each !== seatName(seat.view) && isReady(state, each),
  );
  const said = outcome?.words ?? headline(seat);
  const stopped = !ending && !seat.watches && whyStopped(seat.view);
  return (
    <div className={ending ? 'turn over' : 'turn'} {...ONCE}>
      {side !== undefined && <SideMark side={side} />}
      <div>
        <p className="whose" role="status" tabIndex={-1}>
          {said}
        </p>
        <p className="hint">
          {state.get(Clock, undefined)?.label}
          {awaitedInWords(seat, said, captains.thinking)}
          {captains.thinking && <span className="thinks"> · {captains.thinking} is thinking…</span>}
        </p>
      </div>
      {children}
      {others.map((other) => (
        <Button key={other} onClick={() => session.change((game) => game.handTo(other))}>
          Hand to {other}
        </Button>
      ))}
      {done.map((other) => (
        <LinkButton key={other} onClick={() => session.change((game) => game.handBackTo(other))}>
          Back to {other}
        </LinkButton>
      ))}
      {stopped && <p className="reason stopped">{stopped}</p>}
      {captains.resting && (
        <p className="reason" role="alert">
          The captains have played long with no player left, and nobody has won.{' '}
          <LinkButton onClick={() => session.retryCaptains()}>Let them play on</LinkButton>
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
          <LinkButton onClick={() => session.retryCaptains()}>try again</LinkButton>
          <details>
            <summary>Why (this may show its sealed orders)</summary>
            {captains.trouble.cause}
          </details>
        </div>
      )}
    </div>
  );
}
