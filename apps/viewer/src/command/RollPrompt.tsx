import { useState, type ReactNode } from 'react';
import type { Session } from '../shell/session.ts';
import type { Waiting } from './branch.ts';

interface Props {
  readonly session: Session;
  readonly waiting: Waiting;
  readonly trouble: string | undefined;
}

/** Asks for the total of the next roll that an order needs. */
export function RollPrompt({ session, waiting, trouble }: Props): ReactNode {
  const { asked, answers } = waiting;
  const [typed, setTyped] = useState('');
  return (
    <form
      className="prompt"
      noValidate
      onSubmit={(submit) => {
        submit.preventDefault();
        if (typed) session.play((branch) => branch.answer(Number(typed)));
        setTyped('');
      }}
    >
      <label className="field">
        <strong aria-live="polite">{asked.message}</strong>
        <span>
          Total, from {asked.roll.min} to {asked.roll.max}
        </span>
        <input
          type="number"
          autoFocus
          min={asked.roll.min}
          max={asked.roll.max}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      {trouble && (
        <p className="reason bad" role="alert">
          {trouble}
        </p>
      )}
      <div className="actions">
        <button className="button primary">Enter</button>
        <button
          className="button"
          type="button"
          onClick={() => session.play((branch) => branch.rollTheRest())}
        >
          Roll the rest for me
        </button>
        <button
          className="button"
          type="button"
          onClick={() => session.play((branch) => branch.cancel())}
        >
          Cancel
        </button>
      </div>
      {answers.length > 0 && (
        <p className="roll">
          So far{' '}
          {answers.map(({ total, purpose }, at) => (
            <b key={at} className="die" title={purpose}>
              {total}
            </b>
          ))}
        </p>
      )}
    </form>
  );
}
