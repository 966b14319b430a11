import type { Replay } from 'enfilade/engine';
import { Narrator, tellQuestion } from 'enfilade/scenario';
import type { ReactNode } from 'preact/compat';

interface Props {
  readonly replay: Replay;
  readonly position: number;
}

/** A command that waits for an answer, as far as it has got. Nothing of it is in force yet. */
export function Question({ replay, position }: Props): ReactNode {
  const soFar = new Narrator(replay).waiting(position).filter(({ tone }) => tone !== 'heading');
  const asked = tellQuestion(replay, position).map((line) => ({ ...line, tone: 'question' }));
  if (!asked.length) return null;
  return (
    <div className="passage now waiting">
      {[...soFar, ...asked].map(({ text, tone }, at) => (
        <p key={at} className={`line ${tone}`}>
          <span className="number" />
          <span className="text">{text}</span>
        </p>
      ))}
    </div>
  );
}
