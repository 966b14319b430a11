import type { ReactNode } from 'preact/compat';
import { Icon } from '../shell/Icon.tsx';
import { Notice } from '../shell/Notice.tsx';
import { hasEmbedded } from './embedded.ts';
import { examples } from './examples.ts';
import { RecentFiles } from './RecentFiles.tsx';

interface Props {
  /** What is wrong with the file that was last tried. */
  readonly trouble: readonly string[];
  onBrowse(): void;
}

/** The page with no battle open. */
export function Welcome({ trouble, onBrowse }: Props): ReactNode {
  return (
    <main className="welcome">
      <h1>Watch a battle. Ask why. Take command.</h1>
      <p className="lead">
        Every roll and modifier of a saved battle, and a way to play on from any point of it.
        Nothing leaves this page.
      </p>
      <Notice lines={trouble} bad />
      <button className="drop" onClick={onBrowse}>
        <Icon name="open" />
        <strong>Drop a log or a scenario here, or choose one</strong>
        <span className="hint">
          A scenario's ship files go with it, in the same drop or folder.
        </span>
      </button>
      <p className="anew">
        <a className="button" href="#build">
          Set up a new battle
        </a>
        <span className="hint">
          Play it here, or just track the damage of a game on your table.
        </span>
      </p>
      {hasEmbedded() && (
        <p>
          <a href="#">Back to this page's own battle</a>
        </p>
      )}
      <RecentFiles />
      <h2>Examples</h2>
      <ul className="examples">
        {examples().map(({ name, title, about, rules }) => (
          <li key={name}>
            <a href={`#example=${name}`}>
              <strong>{title}</strong>
              <span className="about">{about}</span>
              <span className="tags">
                {rules.map((rule) => (
                  <span key={rule} className="tag">
                    {rule}
                  </span>
                ))}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </main>
  );
}
