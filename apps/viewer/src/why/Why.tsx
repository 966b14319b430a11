import { counted } from 'enfilade/combat';
import { explain } from 'enfilade/engine';
import { Fragment, memo, useMemo, useState, type ReactNode } from 'preact/compat';
import { IconButton } from '../shell/buttons.tsx';
import type { Session } from '../shell/session.ts';
import { undoneIn, type Story } from '../story/story.ts';
import { Cause } from './Cause.tsx';

const AT_A_TIME = 50;

interface Props {
  readonly session: Session;
  readonly story: Story;
  readonly event: number;
}

/** An event, and then its causes back to the orders that began it. */
export const Why = memo(function Why({ session, story, event }: Props): ReactNode {
  const { replay } = story;
  const isUndone = useMemo(() => undoneIn(story), [story]);
  const links = useMemo(() => explain(replay, event).reverse(), [story, event]);
  const [shown, setShown] = useState(AT_A_TIME);
  return (
    <section className="panel why" aria-label="Why">
      <header>
        <h2>Why</h2>
        <span className="hint">From the effect back to its causes</span>
        <IconButton icon="close" label="Close (Esc)" onClick={() => session.ask(undefined)} />
      </header>
      <div className="scroller" tabIndex={0}>
        <ol className="chain">
          {links.slice(0, shown).map((link, at) => {
            const { command } = link;
            return (
              <Fragment key={link.event.n}>
                <Cause link={link} state={replay.at(command.n)} />
                {links[at + 1]?.command.n !== command.n && (
                  <li className="cause order">
                    <p>{replay.tellOrder(command)}</p>
                    <p className="hint">
                      Command {command.n}
                      {isUndone(command.n) && ', later taken back'}
                    </p>
                  </li>
                )}
              </Fragment>
            );
          })}
        </ol>
        {links.length > shown && (
          <button className="leaf" onClick={() => setShown(shown + AT_A_TIME)}>
            {counted(links.length - shown, 'earlier cause')}
          </button>
        )}
      </div>
    </section>
  );
});
