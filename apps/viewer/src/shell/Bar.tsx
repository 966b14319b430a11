import type { ReactNode } from 'preact/compat';
import { SafeStorage } from '../browser/storage.ts';
import { IconButton } from './buttons.tsx';

const THEME = 'enfilade theme';
const storage = new SafeStorage();

/** The theme follows the system's until the user chooses one, which is kept if the browser allows. */
export function applyTheme(): void {
  document.documentElement.dataset.theme = storage.readText(THEME);
}

function switchTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const shown = document.documentElement.dataset.theme || system;
  storage.writeText(THEME, shown === 'dark' ? 'light' : 'dark');
  applyTheme();
}

const BRAND = (
  <>
    <svg viewBox="0 0 24 24" aria-hidden>
      <path d="M1 7l7 5-7 5 2-5zM8.5 7l7 5-7 5 2-5zM16 7l7 5-7 5 2-5z" />
    </svg>
    <span>Enfilade</span>
  </>
);

interface Props {
  readonly children?: ReactNode;
  /** Absent on a page that shows one battle and no other. */
  readonly onBrowse?: () => void;
}

/** The top of every screen. */
export function Bar({ children, onBrowse }: Props): ReactNode {
  return (
    <header className="top">
      {onBrowse ? (
        <a
          className="brand"
          href="#start"
          aria-label="Enfilade: the first page"
          title="The first page"
        >
          {BRAND}
        </a>
      ) : (
        <span className="brand">{BRAND}</span>
      )}
      {children ?? <span className="spacer" />}
      {onBrowse && <IconButton icon="open" label="Open a log or a scenario" onClick={onBrowse} />}
      <IconButton icon="theme" label="Switch between dark and light" onClick={switchTheme} />
    </header>
  );
}
