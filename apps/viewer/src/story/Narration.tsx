import { counted } from 'enfilade/combat';
import { tellOpening } from 'enfilade/scenario';
import { memo, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'preact/compat';
import type { Session } from '../shell/session.ts';
import { undoneIn, type Story } from './story.ts';
import { excerptAround, pageOf, type Passage as Told } from './excerpt.ts';
import { Passage } from './Passage.tsx';
import { Question } from './Question.tsx';

interface Props {
  readonly session: Session;
  readonly story: Story;
  readonly position: number;
  readonly event: number | undefined;
  /** In a branch, the last entry that is not the player's own. */
  readonly branchedAt: number | undefined;
}

/** The battle in words. It follows the timeline, and holds only the lines near it. */
export const Narration = memo(function Narration(props: Props): ReactNode {
  const { session, story, position, event, branchedAt } = props;
  const followed = useMemo(() => pageOf(story, position, event), [story, position, event]);
  const [paged, setPaged] = useState({ position, event, by: 0 });
  if (paged.by && (paged.position !== position || paged.event !== event)) {
    setPaged({ position, event, by: 0 });
  }
  const { by } = paged;
  const page = followed + by;
  const { passages, earlier, later } = useMemo(() => excerptAround(story, page), [story, page]);
  const isUndone = useMemo(() => undoneIn(story), [story]);
  const opening = useMemo(
    () => tellOpening(story.replay).filter(({ depth, tone }) => !depth && tone === 'note'),
    [story],
  );

  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box) return;
    if (by) return box.scrollTo({ top: (box.scrollHeight - box.clientHeight) / 2 });
    const mark = box.querySelector<HTMLElement>('.asked') ?? box.querySelector<HTMLElement>('.now');
    const [top, height] = [mark?.offsetTop ?? 0, mark?.offsetHeight ?? 0];
    if (top >= box.scrollTop && top + height <= box.scrollTop + box.clientHeight) return;
    box.scrollTo({ top: top - Math.max(8, (box.clientHeight - height) / 3) });
  }, [story, position, event, by]);

  const pageButton = (step: number, lines: number, way: string): ReactNode =>
    lines > 0 && (
      <button className="leaf" onClick={() => setPaged({ position, event, by: by + step })}>
        {counted(lines, `${way} line`)}
      </button>
    );

  const tell = (passage: Told): ReactNode => (
    <Passage
      key={passage.n}
      session={session}
      passage={passage}
      tense={passage.n === position ? 'now' : passage.n < position ? 'past' : 'ahead'}
      asked={passage.n === position ? event : undefined}
      undone={isUndone(passage.n)}
      branches={passage.n - 1 === branchedAt}
    />
  );

  return (
    <section className="panel narration" aria-label="Narration">
      <header>
        <h2>Narration</h2>
        <span className="hint">Choose a line to ask why</span>
      </header>
      <div className="scroller" ref={scroller} tabIndex={0}>
        {!earlier && <p className="opening">{opening.map(({ text }) => text).join(' ')}</p>}
        {pageButton(-1, earlier, 'earlier')}
        {passages.filter(({ n }) => n <= position).map(tell)}
        {!by && <Question replay={story.replay} position={position} />}
        {passages.filter(({ n }) => n > position).map(tell)}
        {pageButton(1, later, 'later')}
        {!story.index.length && <p className="opening">No order has been given yet.</p>}
      </div>
    </section>
  );
});
