import { Clock, type Vessel } from 'enfilade/combat';
import type { Rulebook, Snapshot } from 'enfilade/engine';
import { useEffect, useState, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { Sheet } from './Sheet.tsx';

interface Props {
  readonly title: string;
  readonly rulebook: Rulebook;
  readonly state: Snapshot;
  readonly vessels: readonly Vessel[];
}

/** The sheets that stand in for the page on paper. They exist only while it is printed. */
export function Printed({ title, rulebook, state, vessels }: Props): ReactNode {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const ended = new AbortController();
    const { signal } = ended;
    addEventListener('beforeprint', () => flushSync(() => setPrinting(true)), { signal });
    addEventListener('afterprint', () => setPrinting(false), { signal });
    return () => ended.abort();
  }, []);
  if (!printing) return null;
  return createPortal(
    <div className="printed">
      <h2>
        {title} <span className="about">{state.get(Clock, undefined)?.label}</span>
      </h2>
      {vessels.map((vessel) => (
        <Sheet key={vessel.id} state={state} vessel={vessel} rulebook={rulebook} onPaper />
      ))}
    </div>,
    document.body,
  );
}
