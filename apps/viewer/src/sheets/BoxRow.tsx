import type { Boxes } from 'enfilade/combat';
import type { ReactNode } from 'react';
import type { Lost } from '../story/past.ts';
import type { Strength } from '../map/board.ts';

/** A longer row is drawn as a bar. */
const MOST_BOXES = 48;

export type AskAbout = (lost: Lost) => void;

export function Bar({ left, of }: Strength): ReactNode {
  return (
    <span className="bar">
      <span style={{ width: `${(100 * left) / (of || 1)}%` }} />
    </span>
  );
}

/** A strength as a bar. Once some is lost, choosing it asks about the latest loss. */
export function Gauge({
  name,
  left,
  of,
  onAsk,
}: Strength & { name: string; onAsk: AskAbout }): ReactNode {
  return (
    <button
      className="gauge"
      disabled={left >= of}
      aria-label={`${name}: ${left}/${of}${left < of ? '. Why?' : ''}`}
      onClick={() => onAsk({ kind: 'row', name })}
    >
      <Bar left={left} of={of} />
      <span className="figure">
        <b>{left}</b>/{of}
      </span>
    </button>
  );
}

/** A system's boxes, crossed off from the right. Choosing a lost one asks what took it. */
export function BoxRow({ row, onAsk }: { row: Boxes; onAsk: AskAbout }): ReactNode {
  const { label: name, left, of, reads, note } = row;
  return (
    <li className={left ? 'system' : 'system gone'}>
      <span className="name" title={note}>
        {name}
        {reads !== undefined && <b> {reads}</b>}
        <span className="unseen">
          , {left} of {of} left
        </span>
      </span>
      {of > MOST_BOXES ? (
        <Gauge name={name} left={left} of={of} onAsk={onAsk} />
      ) : (
        <span className="boxes">
          {Array.from({ length: of }, (_, at) =>
            at < left ? (
              <span key={at} className="box" />
            ) : (
              <button
                key={at}
                className="box lost"
                title="Why was this lost?"
                aria-label={`Why was ${name} box ${at + 1} lost?`}
                onClick={() => onAsk({ kind: 'row', name, back: at - left })}
              />
            ),
          )}
        </span>
      )}
    </li>
  );
}
