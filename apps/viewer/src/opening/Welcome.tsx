import type { ReactNode } from 'preact/compat';
import { showAddress } from '../shell/address.ts';
import { Notice } from '../shell/Notice.tsx';
import { hasEmbedded } from './embedded.ts';
import { GAMES } from './listed.ts';
import { RecentFiles } from './RecentFiles.tsx';
import { Worked } from './Worked.tsx';

interface Props {
  /** What is wrong with the file that was last tried. */
  readonly trouble: readonly string[];
  onBrowse(): void;
}

/** The page with no battle open. */
export function Welcome({ trouble, onBrowse }: Props): ReactNode {
  return (
    <main className="welcome">
      <h1>Take command of a starship.</h1>
      <p className="lead">
        Play against the computer, with every roll explained. Nothing leaves this page.
      </p>
      <Notice lines={trouble} bad />
      <ul className="examples games" aria-label="Games">
        {GAMES.map(({ example, title, kind, about }) => (
          <li key={example}>
            <a href={showAddress({ play: example })}>
              <span className="about">{kind}</span>
              <strong>{title}</strong>
              <span>{about}</span>
              <span className="button">Play</span>
            </a>
          </li>
        ))}
      </ul>
      <div className="own">
        <a className="drop" href="#build">
          <strong>Set up a new battle</strong>
          <span className="hint">
            Play it here, or just track the damage of a game on your table.
          </span>
        </a>
        <button className="drop" onClick={onBrowse}>
          <strong>Drop a log or a scenario here, or choose one</strong>
          <span className="hint">
            A scenario's ship files go with it, in the same drop or folder.
          </span>
        </button>
      </div>
      {hasEmbedded() && (
        <p>
          <a href="#">Back to this page's own battle</a>
        </p>
      )}
      <RecentFiles />
      <Worked />
    </main>
  );
}
