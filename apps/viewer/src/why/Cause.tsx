import { listed } from 'enfilade/combat';
import type { Link, Snapshot } from 'enfilade/engine';
import type { ReactNode } from 'preact/compat';
import { illustrationsOf } from '../map/board.ts';
import { Steps } from './Steps.tsx';
import { Working } from './Working.tsx';

const ORIGINS = { seed: 'seeded', table: 'thrown at the table', chance: 'left to chance' };

interface Props {
  readonly link: Link;
  readonly state: Snapshot;
}

/** One event of a chain, with its dice, its choices and its working. */
export function Cause({ link, state }: Props): ReactNode {
  const { event, lines, rolls, choices, reckonings } = link;
  const from = event.causes.length ? `, from ${listed(event.causes.map(String))}` : '';
  return (
    <li className={`cause ${lines[0]?.tone ?? 'plain'}`}>
      <p>{lines.map(({ text }) => text).join(' ') || event.type}</p>
      <p className="hint">
        Event {event.n}, by {event.by}
        {from}
      </p>
      {rolls.map(({ total, dice, purpose, from }, at) => (
        <p key={at} className="roll">
          <b className="die">{total}</b> {purpose} roll on {dice}, {ORIGINS[from ?? 'seed']}
        </p>
      ))}
      {choices.map(({ side, purpose, answer, options }, at) => (
        <p key={at} className="roll">
          Side {side} chooses {purpose} <b>{answer}</b>
          {options && ` out of ${listed(options.map(String))}`}
        </p>
      ))}
      <Working reckonings={reckonings} />
      {illustrationsOf(state, event).map(
        (each, at) => each.kind === 'steps' && <Steps key={at} {...each} />,
      )}
    </li>
  );
}
