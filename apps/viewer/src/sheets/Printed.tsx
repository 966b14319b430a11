import { Clock, IsExpendable, vesselsShown, type Vessel } from 'enfilade/combat';
import type { Snapshot } from 'enfilade/engine';
import { createPortal, flushSync, useState, type ReactNode } from 'preact/compat';
import { useWindowEvent } from '../browser/use-window-event.ts';
import type { Session } from '../shell/session.ts';
import { PaperSheet } from './PaperSheet.tsx';

interface Props {
  readonly session: Session;
  readonly state: Snapshot;
  /** Left out, all of them. */
  readonly vessels?: readonly Vessel[];
}

/** The sheets that stand in for the page on paper. They exist only while it is printed. */
export function Printed({ session, state, vessels }: Props): ReactNode {
  const [printing, setPrinting] = useState(false);
  useWindowEvent('beforeprint', () => flushSync(() => setPrinting(true)));
  useWindowEvent('afterprint', () => setPrinting(false));
  if (!printing) return null;
  const { rulebook } = session.view.story.replay;
  const ships = (vessels ?? vesselsShown(state)).filter((each) => !state.get(IsExpendable, each));
  return createPortal(
    <div className="printed">
      <h2>
        {session.opened.title} <span className="about">{state.get(Clock, undefined)?.label}</span>
      </h2>
      {ships.map((vessel) => (
        <PaperSheet key={vessel.id} state={state} vessel={vessel} rulebook={rulebook} />
      ))}
    </div>,
    document.body,
  );
}
