import { DamageOrder, nameOfSeat, sideOfPlayer } from 'enfilade/combat';
import { useLayoutEffect, useId, useRef, useState, type ReactNode } from 'preact/compat';
import { captains } from '../at-hand.ts';
import { Select } from '../forms/controls.tsx';
import { Button } from '../shell/buttons.tsx';
import type { Session } from '../shell/session.ts';
import { SideMark } from '../shell/sides.tsx';
import { peopleIn, seatsIn } from './game.ts';

/** Asks who takes each seat, to start a game or to change one. */
export function Players({
  session,
  onClose,
}: {
  readonly session: Session;
  onClose(): void;
}): ReactNode {
  const { story, position, branch } = session.view;
  const { playedOn } = session;
  const state = playedOn?.battle.state ?? story.replay.at(position);
  const seats = seatsIn(state);
  const damage = story.replay.at(position).get(DamageOrder, undefined);
  const [seated, seat] = useState(
    () =>
      new Map(
        branch?.players?.captains ??
          seats
            .filter(({ side }) => side !== seats[0]?.side)
            .map((each) => [nameOfSeat(each), captains[0]?.id ?? '']),
      ),
  );
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const offers = captains.map(({ id: value }) => ({ value, label: `The computer: ${value}` }));
  // A side's captain plays for its players too.
  const isCovered = (name: string): boolean => seated.has(sideOfPlayer(state, name) ?? '');
  const game = { captains: [...seated].filter(([name]) => !isCovered(name)) };
  const hasNoPlayer = !peopleIn(game, state).length;
  const closeAnd = (act: () => void): void => {
    dialog.current?.close();
    onClose();
    act();
  };

  return (
    <dialog className="players" ref={dialog} aria-labelledby={id} onClose={onClose}>
      <form
        onSubmit={(submit) => {
          submit.preventDefault();
          if (!hasNoPlayer) closeAnd(() => session.playAs(game));
        }}
      >
        <h2 id={id}>Who plays?</h2>
        {seats.map(({ side, player: name = side }, at) => (
          <div className="seat" key={name}>
            <SideMark side={side} />
            <label className="name" htmlFor={`${id}${at}`}>
              {name}
            </label>
            <Select
              id={`${id}${at}`}
              none="A player at this screen"
              offers={offers}
              disabled={isCovered(name)}
              value={seated.get(side) ?? seated.get(name)}
              onChange={(captain) => {
                const others = [...seated].filter(([each]) => each !== name);
                seat(new Map(captain === undefined ? others : [...others, [name, captain]]));
              }}
            />
          </div>
        ))}
        <p className={hasNoPlayer ? 'reason bad' : 'hint'} role="status">
          {hasNoPlayer
            ? 'Give at least one seat to a player.'
            : 'Each player sees only what their side may see. A cover hides the screen between sides.'}
        </p>
        {branch && !playedOn && (
          <p className="hint">The game starts a new branch, at the position shown.</p>
        )}
        <div className="actions">
          <button className="button primary" aria-disabled={hasNoPlayer}>
            {playedOn?.players ? 'Go on' : 'Start the game'}
          </button>
          <Button onClick={() => dialog.current?.close()}>Cancel</Button>
        </div>
        <h3>Or see everything, and order every ship</h3>
        <div className="actions">
          <Button onClick={() => closeAnd(() => session.referee())}>Be the referee</Button>
          {damage !== undefined && (
            <Button onClick={() => closeAnd(() => session.referee(damage))}>
              Just track damage
            </Button>
          )}
        </div>
      </form>
    </dialog>
  );
}
