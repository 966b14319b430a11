import { DamageOrder, sidesIn } from 'enfilade/combat';
import { useLayoutEffect, useId, useRef, useState, type ReactNode } from 'preact/compat';
import { captains } from '../at-hand.ts';
import { Select } from '../forms/Single.tsx';
import type { Session } from '../shell/session.ts';
import { SideMark } from '../shell/sides.tsx';

/** Asks who plays each side, to start a game or to change one. */
export function Players({
  session,
  onClose,
}: {
  readonly session: Session;
  onClose(): void;
}): ReactNode {
  const { story, position, branch } = session.view;
  const { playedOn } = session;
  const sides = sidesIn(playedOn?.battle.state ?? story.replay.at(position));
  const damage = story.replay.at(position).get(DamageOrder, undefined);
  const [seated, seat] = useState(
    () =>
      new Map(
        branch?.players?.captains ?? sides.slice(1).map((side) => [side, captains[0]?.id ?? '']),
      ),
  );
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const offers = captains.map(({ id: value }) => ({ value, label: `The computer: ${value}` }));
  const hasNoPlayer = sides.every((side) => seated.has(side));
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
          if (!hasNoPlayer) closeAnd(() => session.playAs({ captains: [...seated] }));
        }}
      >
        <h2 id={id}>Who plays?</h2>
        {sides.map((side, at) => (
          <div className="seat" key={side}>
            <SideMark side={side} />
            <label className="name" htmlFor={`${id}${at}`}>
              {side}
            </label>
            <Select
              id={`${id}${at}`}
              none="A player at this screen"
              offers={offers}
              value={seated.get(side)}
              onChange={(captain) => {
                const others = [...seated].filter(([each]) => each !== side);
                seat(new Map(captain === undefined ? others : [...others, [side, `${captain}`]]));
              }}
            />
          </div>
        ))}
        <p className={hasNoPlayer ? 'reason bad' : 'hint'} role="status">
          {hasNoPlayer
            ? 'Give at least one side to a player.'
            : 'Each player sees only what their side may see. A cover hides the screen between players.'}
        </p>
        {branch && !playedOn && (
          <p className="hint">The game starts a new branch, at the position shown.</p>
        )}
        <div className="actions">
          <button className="button primary" aria-disabled={hasNoPlayer}>
            {playedOn?.players ? 'Go on' : 'Start the game'}
          </button>
          <button className="button" type="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
        </div>
        <h3>Or see everything, and order every ship</h3>
        <div className="actions">
          <button
            className="button"
            type="button"
            onClick={() => closeAnd(() => session.referee())}
          >
            Be the referee
          </button>
          {damage !== undefined && (
            <button
              className="button"
              type="button"
              onClick={() => closeAnd(() => session.referee(damage))}
            >
              Just track damage
            </button>
          )}
        </div>
      </form>
    </dialog>
  );
}
