import type { ReactNode } from 'preact/compat';
import { pluginsInWords } from './plugins.ts';

/** Says that the page holds somebody's code besides Enfilade's, if it does. */
export function Homebrew(): ReactNode {
  if (!pluginsInWords) return null;
  const { text, failed } = pluginsInWords;
  return <footer className={failed ? 'homebrew bad' : 'homebrew'}>{text}</footer>;
}
