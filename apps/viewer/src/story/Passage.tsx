import { memo, type ReactNode } from 'preact/compat';
import type { Session } from '../shell/session.ts';
import type * as excerpt from './excerpt.ts';

interface Props {
  readonly session: Session;
  readonly passage: excerpt.Passage;
  readonly tense: 'past' | 'now' | 'ahead';
  readonly asked: number | undefined;
  readonly undone: boolean;
  /** Whether a branch parts from its original here. */
  readonly branches: boolean;
}

/** One entry of the log: its order, which seeks, and its events, which ask why. */
export const Passage = memo(function Passage(props: Props): ReactNode {
  const { session, passage, tense, asked, undone, branches } = props;
  const { n, heading, lines } = passage;
  return (
    <>
      {branches && <p className="parting">You take command</p>}
      {heading && <h3>{heading}</h3>}
      {lines.length > 0 && (
        <div className={`passage ${tense}${undone ? ' undone' : ''}`}>
          {lines.map(({ text, tone, event, aside }, at) => (
            <button
              key={at}
              className={`line ${tone}${event !== undefined && event === asked ? ' asked' : ''}`}
              aria-current={tone === 'order' && tense === 'now' ? 'step' : undefined}
              tabIndex={tense === 'now' ? 0 : -1}
              onClick={() => (event === undefined ? session.seek(n) : session.ask(event))}
            >
              <span className="number">{tone === 'order' ? n : ''}</span>
              <span className="text">{text}</span>
              {aside && <span className="tag">{aside}</span>}
              {undone && tone === 'order' && <span className="tag">undone</span>}
            </button>
          ))}
        </div>
      )}
    </>
  );
});
